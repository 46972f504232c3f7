#include "storage/sqlite/scrubbing_vfs.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "storage/sqlite/vfs_layer.hpp"

namespace parlour::sqlite {
namespace {

constexpr std::size_t largest_page = 65536;

struct Gap {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// What lies between a B-tree page's cell pointers and its cells, by SQLite's file format. The
// first page starts with the file's header and holds only the schema, so it is passed over.
Gap gap_of(std::span<const unsigned char> page) {
  const bool is_interior = page[0] == 2 || page[0] == 5;
  const bool is_leaf = page[0] == 10 || page[0] == 13;
  if (!is_interior && !is_leaf) return {};

  const auto number_at = [&](std::size_t at) { return std::size_t{page[at]} << 8 | page[at + 1]; };
  const Gap gap{.begin = (is_leaf ? 8 : 12) + 2 * number_at(3), .end = number_at(5)};
  return gap.begin < gap.end && gap.end <= page.size() ? gap : Gap{};
}

int write_scrubbed(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  const auto write = layer_of<Layer>(file).inner->xWrite;
  // SQLite writes to a database file one whole page at a time.
  const std::span page(static_cast<const unsigned char*>(bytes), static_cast<std::size_t>(size));
  const Gap gap = gap_of(page);
  if (gap.begin == gap.end) return write(file, bytes, size, offset);

  std::array<unsigned char, largest_page> scrubbed;
  std::ranges::copy(page, scrubbed.begin());
  std::fill(scrubbed.begin() + gap.begin, scrubbed.begin() + gap.end, 0);
  return write(file, scrubbed.data(), size, offset);
}

struct Scrubber : Layer {
  static constexpr int kind = SQLITE_OPEN_MAIN_DB;

  explicit Scrubber(const sqlite3_io_methods* inner) : Layer(inner) { xWrite = write_scrubbed; }
};

}  // namespace

const char* scrubbing_vfs() {
  static const char* const name = register_layer<Scrubber>("scrubbing", nullptr);
  return name;
}

}  // namespace parlour::sqlite
