#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/columns.hpp"
#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/header.hpp"
#include "lists/preview.hpp"

namespace parlour::lists {

// A table's rows, told apart. They must outlive it.
struct Table {
  Table(Rows rows, std::optional<Header> found);
  Table(Rows rows, std::size_t title_count, bool has_header);

  // Blank if the row repeats the header, as where two exports were pasted together.
  Entry entry_of(const Row& row, std::string text) const;

  Rows titles;
  // It has no cells if the table has no header.
  Row header;
  Rows body;
  std::vector<Column> columns;
};

// Those cells, with a space between.
std::string join_cells(const Row& row, std::span<const std::size_t> columns);

void report_titles(const Table& table, ListPreview& preview);

// Finds the wanted column, or else takes the likeliest, and names it and the others in the preview.
Result<std::size_t> use_column(const Table& table, std::string_view wanted,
                               std::optional<std::size_t> likeliest, ListPreview& preview);

// The same for items that are made of several columns.
void use_columns(const Table& table, std::span<const std::size_t> chosen, ListPreview& preview);

// The entries of the wanted column, or of the likeliest, with their owners.
Result<std::vector<Entry>> entries_of_table(const Table& table, std::string_view wanted,
                                            ListPreview& preview);

}  // namespace parlour::lists
