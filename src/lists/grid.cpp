#include "lists/grid.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"

namespace parlour::lists {

std::string_view Row::cell(std::size_t column) const {
  return column < cells.size() ? std::string_view{cells[column]} : std::string_view{};
}

std::size_t Row::filled() const { return cells.size() - std::ranges::count(cells, std::string{}); }

Verdict Grid::put(std::size_t row, std::size_t column, std::string_view untidy) {
  if (untidy.empty()) return accept();
  bytes_ += untidy.size();
  if (bytes_ > max_text_bytes) return failure::table_too_large();
  std::string tidy = text::tidy(untidy);
  if (is_filler(tidy)) return accept();

  if (rows_.empty() || rows_.back().number != row) rows_.push_back({row});
  if (rows_.size() > max_rows) return failure::too_many_items();
  std::vector<std::string>& cells = rows_.back().cells;
  if (column >= cells.size()) {
    cells_ += column + 1 - cells.size();
    if (column >= max_columns || cells_ > max_cells) return failure::table_too_large();
    cells.resize(column + 1);
  }
  cells[column] = std::move(tidy);
  return accept();
}

std::size_t width_of(Rows rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.cells.size());
  return width;
}

std::size_t count_lone_cells(Rows rows) {
  return std::ranges::find_if(rows, [](const Row& row) { return row.filled() > 1; }) - rows.begin();
}

bool is_one_column(Rows rows) { return count_lone_cells(rows) == rows.size(); }

std::vector<std::string_view> sample_of(Rows rows, std::size_t column) {
  std::vector<std::string_view> sample;
  for (const Row& row : rows) {
    if (sample.size() == sample_rows) break;
    if (!row.cell(column).empty()) sample.push_back(row.cell(column));
  }
  return sample;
}

}  // namespace parlour::lists
