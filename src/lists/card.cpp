#include "lists/card.hpp"

#include <numeric>

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/scan.hpp"
#include "lists/table.hpp"

namespace parlour::lists {
namespace {

// The columns under B, I, N, G and O. None if the row lacks one of them.
std::vector<std::size_t> columns_under_bingo(const Row& row) {
  std::vector<std::size_t> columns;
  for (const char* letter : {"b", "i", "n", "g", "o"}) {
    const auto found = std::ranges::find_if(row.cells, [&](const std::string& cell) {
      return cell.size() == 1 && text::lower(cell) == letter;
    });
    if (found == row.cells.end()) return {};
    columns.push_back(found - row.cells.begin());
  }
  return columns;
}

// People's names, times, numbers or teams, beside columns that hold none.
bool has_a_column_apart(Rows rows) {
  std::vector<Column> columns = describe_columns({}, rows);
  std::erase_if(columns, [](const Column& column) { return column.sample.empty(); });
  for (const auto test : {is_like_a_name, is_time, is_email, is_number}) {
    const auto is_full = [&](const Column& column) { return holds(column, test); };
    const auto is_bare = [&](const Column& column) { return share_of(column.sample, test) < 0.3; };
    if (std::ranges::any_of(columns, is_full) && std::ranges::any_of(columns, is_bare)) return true;
  }
  return std::ranges::any_of(columns, repeats_itself);
}

}  // namespace

std::optional<Header> find_bingo_header(Rows rows) {
  for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows + 1); ++index) {
    if (!columns_under_bingo(rows[index]).empty()) return Header{index};
  }
  return std::nullopt;
}

bool is_like_a_card(Rows rows) {
  const Rows boxes = rows.subspan(count_lone_cells(rows));
  if (boxes.size() < 3 || 2 * boxes.size() < rows.size()) return false;
  const std::size_t width = boxes[0].filled();
  // The free box in the middle may be blank.
  const auto is_full = [&](const Row& row) { return row.filled() + 1 >= width; };
  if (width < 3 || share_of(boxes, is_full) < nearly_all) return false;
  // A box may happen to read like a header, but a header would spoil the square.
  const std::optional<Header> header = find_header(rows, {});
  if (header && (header->labels > 1 || boxes.size() != width)) return false;
  const bool has_free_box =
      boxes.size() == width && width % 2 == 1 && boxes[width / 2].cell(width / 2).empty();
  return has_free_box || !has_a_column_apart(boxes);
}

std::optional<std::vector<Entry>> boxes_of_card(Rows rows, ListPreview& preview) {
  const std::optional<Header> header = find_bingo_header(rows);
  if (!header && !is_like_a_card(rows)) return std::nullopt;
  const Table table{rows, header ? header->index : count_lone_cells(rows), header.has_value()};
  std::vector<std::size_t> columns = columns_under_bingo(table.header);
  if (!header) {
    columns.resize(table.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
  }
  for (const Column& column : table.columns) preview.columns.push_back(column.name);
  report_titles(table, preview);
  Notes{preview}.card_read();

  std::vector<Entry> boxes;
  for (const Row& row : table.body) {
    // A sheet of several cards has the header over each.
    if (row.cells == table.header.cells) continue;
    for (const std::size_t column : columns) {
      if (row.cell(column).empty()) continue;
      boxes.push_back(table.entry_of(row, std::string{row.cell(column)}));
    }
  }
  return boxes;
}

void drop_bingo_line(std::vector<Entry>& lines, Notes& notes) {
  if (lines.size() < 2) return;
  const std::vector<std::string> words = words_in(lines[0].text);
  if (std::accumulate(words.begin(), words.end(), std::string{}) != "bingo") return;
  notes.heading_dropped(lines[0].text);
  lines.erase(lines.begin());
}

}  // namespace parlour::lists
