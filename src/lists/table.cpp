#include "lists/table.hpp"

#include "lists/cells.hpp"
#include "lists/columns.hpp"
#include "lists/failures.hpp"
#include "lists/header.hpp"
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

std::string join_cells(const std::vector<std::size_t>& columns, std::string_view glue, auto cell) {
  std::string joined;
  for (const std::size_t column : columns) {
    const std::string_view part = cell(column);
    if (!joined.empty() && !part.empty()) joined += glue;
    joined += part;
  }
  return joined;
}

}  // namespace

Result<std::vector<Entry>> entries_of_table(Rows rows, std::string_view wanted,
                                            ListPreview& preview) {
  Notes notes{preview};
  const std::optional<Header> found = find_header(rows, wanted);
  const std::size_t titles = found ? found->index : count_titles(rows);
  const Row header = found ? rows[titles] : Row{};
  const Rows body = rows.subspan(found ? titles + 1 : titles);
  if (body.empty()) return failure::header_only();

  const std::vector<Column> columns = describe_columns(header, body);
  for (const Column& column : columns) preview.columns.push_back(column.name);
  const auto chosen = wanted.empty() ? choose_item_column(columns) : find_column(columns, wanted);
  if (!chosen) {
    return wanted.empty() ? failure::no_text_column()
                          : failure::no_such_column(wanted, preview.columns);
  }
  preview.column = columns[*chosen].name;
  if (wanted.empty()) notes.column_chosen(*preview.column);
  for (const Row& title : rows.first(titles)) {
    notes.heading_dropped(*std::ranges::find_if_not(title.cells, &std::string::empty));
  }

  const std::vector<std::size_t> owners = choose_owner_columns(columns, *chosen);
  if (!owners.empty()) {
    preview.owner_column = join_cells(
        owners, " + ", [&](std::size_t at) -> std::string_view { return columns[at].name; });
  }
  std::vector<Entry> entries;
  for (const Row& row : body) {
    // Two exports pasted together repeat their header.
    const std::string_view text = row.cells == header.cells ? "" : row.cell(*chosen);
    entries.push_back({row.number, std::string{text},
                       join_cells(owners, " ", [&](std::size_t at) { return row.cell(at); })});
  }
  return entries;
}

}  // namespace parlour::lists
