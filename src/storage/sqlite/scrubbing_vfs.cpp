#include "storage/sqlite/scrubbing_vfs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>

#include "storage/sqlite/vfs_layer.hpp"

namespace parlour::sqlite {
namespace {

// A B-tree page's first byte. Kind 5, the inside of a table's tree, holds nothing but row numbers.
constexpr unsigned char index_interior = 2;
constexpr unsigned char index_leaf = 10;
constexpr unsigned char table_leaf = 13;

struct Gap {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// What lies between a B-tree page's cell pointers and its cells, by SQLite's file format. The
// first page starts with the file's header and holds only the schema, so it is passed over.
Gap gap_of(std::span<const unsigned char> page) {
  const auto number_at = [&](std::size_t at) { return std::size_t{page[at]} << 8 | page[at + 1]; };
  const std::size_t cells = number_at(3);
  const bool is_leaf = page[0] == index_leaf || page[0] == table_leaf;
  // With `auto_vacuum` there are pointer maps, which start with 1 to 5. Four zeros follow a 2
  // there, whereas an interior page always has cells.
  const bool is_interior = page[0] == index_interior && cells > 0;
  if (!is_leaf && !is_interior) return {};

  const Gap gap{.begin = (is_leaf ? 8 : 12) + 2 * cells,
                .end = number_at(5) == 0 ? largest_page : number_at(5)};
  return gap.begin < gap.end && gap.end <= page.size() ? gap : Gap{};
}

// SQLite writes a database file page by page. Anything else would be left as it is.
bool is_whole_page(std::size_t size, sqlite3_int64 offset) {
  return size >= smallest_page && size <= largest_page && std::has_single_bit(size) &&
         static_cast<std::size_t>(offset) % size == 0;
}

int write_scrubbed(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  const auto write = layer_of<Layer>(file).inner->xWrite;
  const std::span page(static_cast<const unsigned char*>(bytes), static_cast<std::size_t>(size));
  const Gap gap = is_whole_page(page.size(), offset) ? gap_of(page) : Gap{};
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
