#include "lists/table.hpp"

#include "lists/cells.hpp"
#include "lists/failures.hpp"
#include "lists/notes.hpp"

namespace parlour::lists {
namespace {

// With no header to end them, titles are lone cells above a blank row or a column of times.
std::size_t count_titles(Rows rows) {
  const std::size_t count = count_lone_cells(rows);
  if (count == 0 || 2 * count > rows.size()) return 0;
  const Row& first = rows[count];
  return first.number > rows[count - 1].number + 1 || is_time(first.cell(0)) ? count : 0;
}

std::string join_parts(std::span<const std::size_t> columns, std::string_view glue, auto cell) {
  std::string joined;
  for (const std::size_t column : columns) {
    const std::string_view part = cell(column);
    if (!joined.empty() && !part.empty()) joined += glue;
    joined += part;
  }
  return joined;
}

std::string join_headers(const Table& table, std::span<const std::size_t> columns) {
  return join_parts(columns, " + ",
                    [&](std::size_t at) -> std::string_view { return table.columns[at].name; });
}

void name_columns(const Table& table, ListPreview& preview) {
  for (const Column& column : table.columns) preview.columns.push_back(column.name);
}

}  // namespace

Table::Table(Rows rows, std::optional<Header> found)
    : Table(rows, found ? found->index : count_titles(rows), found.has_value()) {}

Table::Table(Rows rows, std::size_t title_count, bool has_header)
    : titles(rows.first(title_count)),
      header(has_header ? rows[title_count] : Row{}),
      body(rows.subspan(has_header ? title_count + 1 : title_count)),
      columns(describe_columns(header, body)) {}

Entry Table::entry_of(const Row& row, std::string text) const {
  if (row.cells == header.cells) text.clear();
  return {.row = row.number, .text = std::move(text), .section = row.section};
}

std::string join_cells(const Row& row, std::span<const std::size_t> columns) {
  return join_parts(columns, " ", [&](std::size_t at) { return row.cell(at); });
}

void report_titles(const Table& table, ListPreview& preview) {
  for (const Row& title : table.titles) {
    Notes{preview}.heading_dropped(*std::ranges::find_if_not(title.cells, &std::string::empty));
  }
}

Result<std::size_t> use_column(const Table& table, std::string_view wanted,
                               std::optional<std::size_t> likeliest, ListPreview& preview) {
  if (table.body.empty()) return failure::header_only();
  name_columns(table, preview);
  const auto chosen = wanted.empty() ? likeliest : find_column(table.columns, wanted);
  if (!chosen) {
    return wanted.empty() ? failure::no_text_column()
                          : failure::no_such_column(wanted, preview.columns);
  }
  preview.column = table.columns[*chosen].name;
  if (wanted.empty()) Notes{preview}.column_chosen(*preview.column);
  report_titles(table, preview);
  return *chosen;
}

void use_columns(const Table& table, std::span<const std::size_t> chosen, ListPreview& preview) {
  name_columns(table, preview);
  preview.column = join_headers(table, chosen);
  Notes{preview}.column_chosen(*preview.column);
  report_titles(table, preview);
}

Result<std::vector<Entry>> entries_of_table(const Table& table, std::string_view wanted,
                                            ListPreview& preview) {
  const Result<std::size_t> chosen =
      use_column(table, wanted, choose_item_column(table.columns), preview);
  if (!chosen) return chosen.problem();
  const std::vector<std::size_t> owners = choose_owner_columns(table.columns, *chosen);
  if (!owners.empty()) preview.owner_column = join_headers(table, owners);

  std::vector<Entry> entries;
  for (const Row& row : table.body) {
    entries.push_back(table.entry_of(row, std::string{row.cell(*chosen)}));
    entries.back().owner = join_cells(row, owners);
  }
  return entries;
}

}  // namespace parlour::lists
