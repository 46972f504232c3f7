#pragma once

namespace parlour::sqlite {

// `secure_delete` zeroes a row where it lies. But when SQLite rebalances a B-tree it leaves old
// copies of the rows that it moved in the unused middle of their pages, and those outlive the
// row. This VFS is the default one, except that it zeroes that gap in each page on its way to
// the database file. Gives the name to open a database with.
const char* scrubbing_vfs();

// The scrubber knows a B-tree page by its first byte, which is 2 or more. Other pages start with
// a page number, so a database must not have more pages than this.
constexpr int most_pages = (2 << 24) - 1;

}  // namespace parlour::sqlite
