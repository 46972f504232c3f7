#include "lists/failures.hpp"

#include "base/text.hpp"
#include "lists/encodings.hpp"
#include "lists/limits.hpp"

namespace parlour::lists::failure {
namespace {

Problem bad_list(ListReason reason, std::string message, Details details = {}) {
  return refuse(Code::bad_list, std::move(message)).because(reason, std::move(details));
}

}  // namespace

Problem empty_list() {
  return bad_list(ListReason::empty_list,
                  "The list is empty. Give one item a line, or another file.");
}

Problem file_too_large() {
  const std::string limit = std::to_string(max_file_bytes / mebibyte);
  return bad_list(ListReason::file_too_large,
                  "The file is over " + limit + " MiB. Copy just the list and paste it.",
                  {{"limit", limit}});
}

Problem old_workbook() {
  return bad_list(ListReason::old_workbook,
                  "This is an old Excel file (.xls). Save it as .xlsx or CSV, or paste its cells.");
}

Problem locked_workbook() {
  return bad_list(ListReason::locked_workbook,
                  "This file has a password. Save a copy without one, or paste its cells.");
}

Problem other_spreadsheet() {
  return bad_list(ListReason::other_spreadsheet,
                  "This spreadsheet is an .ods, .numbers or .xlsb file. Save it as .xlsx or CSV, "
                  "or paste its cells.");
}

Problem damaged_workbook() {
  return bad_list(ListReason::damaged_workbook,
                  "This workbook is damaged or incomplete. Save or download it again, or paste "
                  "its cells.");
}

Problem workbook_too_large() {
  return bad_list(ListReason::workbook_too_large,
                  "This workbook is too large once unpacked. Copy the list to a new workbook, or "
                  "paste its cells.");
}

Problem pdf() {
  return bad_list(ListReason::pdf, "This is a PDF. Open it, copy the list and paste it.");
}

Problem document() {
  return bad_list(ListReason::document,
                  "This is a Word file or another kind of document. Open it, copy the list and "
                  "paste it, or save it as plain text.");
}

Problem web_page() {
  return bad_list(ListReason::web_page,
                  "This is a web page or XML. Open it, copy the list and paste it, or save it as "
                  "CSV.");
}

Problem picture() {
  return bad_list(ListReason::picture, "This is a picture. Type or paste the list as text.");
}

Problem archive() {
  return bad_list(ListReason::archive, "This is an archive. Unpack it and choose the list inside.");
}

Problem not_text() {
  return bad_list(ListReason::not_text,
                  "This file is neither text nor a workbook. Save the list as CSV or .xlsx, or "
                  "paste it.");
}

Problem bad_json() {
  return bad_list(ListReason::bad_json,
                  R"(This JSON is not an array of strings. Write it like ["otter", "heron"], or )"
                  "give one item a line.");
}

Problem unclosed_quote(std::size_t line) {
  const std::string number = std::to_string(line);
  return bad_list(ListReason::unclosed_quote,
                  "A quote on line " + number + " is never closed. Close it or remove it.",
                  {{"line", number}});
}

Problem ragged_row(std::size_t line) {
  const std::string number = std::to_string(line);
  return bad_list(ListReason::ragged_row,
                  "There are more cells on line " + number +
                      " than the table has columns. Put quotes round any cell that holds a comma "
                      "or a semicolon.",
                  {{"line", number}});
}

Problem table_too_large() {
  return bad_list(ListReason::table_too_large,
                  "This table has too many rows, columns or characters. Copy just the list's "
                  "column and paste it.");
}

Problem header_only() {
  return bad_list(ListReason::header_only,
                  "This table has a header and no rows. Export it again once it has answers.");
}

Problem no_text_column() {
  return bad_list(ListReason::no_text_column,
                  "This table holds only times, ids or e-mail addresses. Add a column of items, "
                  "or paste just the column that you want.");
}

Problem no_such_column(std::string_view wanted, std::span<const std::string> columns) {
  constexpr std::size_t most_named = 20;
  std::string names;
  for (const std::string& name : columns.first(std::min(columns.size(), most_named))) {
    names += (names.empty() ? "" : ", ") + text::quote(name);
  }
  if (columns.size() > most_named) names += ", …";
  const std::string way_out = columns.empty() ? "This list is not a table, so name no column."
                                              : "Choose one of " + names + ".";
  return bad_list(ListReason::no_such_column,
                  "There is no column " + text::quote(wanted) + ". " + way_out,
                  {{"column", text::quote(wanted)}, {"columns", names}});
}

Problem empty_column(std::string_view column) {
  return bad_list(ListReason::empty_column,
                  "The column " + text::quote(column) + " is empty. Choose another.",
                  {{"column", text::quote(column)}});
}

Problem row_too_long(std::size_t row, std::string_view text) {
  const std::string number = std::to_string(row);
  const std::string limit = std::to_string(longest_item);
  return bad_list(ListReason::row_too_long,
                  "The text in row " + number + " is over " + limit +
                      " characters: " + text::quote(text) + ". Shorten it.",
                  {{"row", number}, {"limit", limit}, {"entry", text::quote(text)}});
}

Problem too_many_items() {
  const std::string limit = std::to_string(most_items);
  return bad_list(ListReason::too_many_items,
                  "The list has too many items: the limit is " + limit + ". Shorten or split it.",
                  {{"limit", limit}});
}

Problem no_such_encoding(std::string_view wanted) {
  std::string names;
  for (const std::string& name : encoding_names()) names += (names.empty() ? "" : ", ") + name;
  return bad_list(ListReason::no_such_encoding,
                  "There is no encoding " + text::quote(wanted) + ". Choose one of " + names + ".",
                  {{"encoding", text::quote(wanted)}});
}

Problem bad_groups() {
  return bad_list(ListReason::bad_groups,
                  R"(This JSON is not an array of groups. Write it like [["lemon", "melon"]].)");
}

Problem not_a_group(std::size_t group) {
  const std::string number = std::to_string(group);
  return bad_list(ListReason::not_a_group,
                  "Group " + number + R"( is not an array of words, such as ["lemon", "melon"].)",
                  {{"group", number}});
}

}  // namespace parlour::lists::failure
