#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace parlour::lists {

// A row that holds something. Its cells are tidy, and the last is not blank.
struct Row {
  // From 1, as a spreadsheet shows it.
  std::size_t number = 0;
  std::vector<std::string> cells;
  // The title that it stands under, once take_sections has found those.
  std::string section;

  std::string_view cell(std::size_t column) const;
  std::size_t filled() const;
};

using Rows = std::span<const Row>;

// The cells of a file, whatever its format, within the limits.
class Grid {
 public:
  // Rows come in order; `column` counts from 0.
  Verdict put(std::size_t row, std::size_t column, std::string_view untidy);

  Rows rows() const { return rows_; }

 private:
  std::vector<Row> rows_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

std::size_t width_of(Rows rows);

// How many rows at the top hold just one thing, as titles do.
std::size_t count_lone_cells(Rows rows);

// Whether no row holds more than one thing.
bool is_one_column(Rows rows);

// What a column holds in the first rows, without the blanks.
std::vector<std::string_view> sample_of(Rows rows, std::size_t column);

}  // namespace parlour::lists
