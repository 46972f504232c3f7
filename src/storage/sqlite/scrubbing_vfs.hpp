#pragma once

#include <cstddef>

namespace parlour::sqlite {

constexpr std::size_t smallest_page = 512;
constexpr std::size_t largest_page = 65536;

// `secure_delete` zeroes a row where it lies. But when SQLite rebalances a B-tree it leaves old
// copies of the rows that it moved in the unused middle of their pages, and those outlive the
// row. This VFS is the default one, except that it zeroes that gap in each page on its way to
// the database file. Gives the name to open a database with. See docs/storage.md.
const char* scrubbing_vfs();

// Overflow and free-list pages start with a page number. Up to this one its first byte is 0 or 1,
// which no B-tree page starts with, so a database must not have more pages.
constexpr int most_pages = (2 << 24) - 1;

}  // namespace parlour::sqlite
