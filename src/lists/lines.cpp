#include "lists/lines.hpp"

#include "base/text.hpp"
#include "lists/card.hpp"
#include "lists/cells.hpp"
#include "lists/csv.hpp"
#include "lists/failures.hpp"
#include "lists/headings.hpp"
#include "lists/labels.hpp"
#include "lists/limits.hpp"
#include "lists/markers.hpp"
#include "lists/names.hpp"
#include "lists/scan.hpp"
#include "lists/sections.hpp"
#include "lists/word_lines.hpp"

namespace parlour::lists {
namespace {

using Entries = std::vector<Entry>;

struct TypedLines {
  Entries entries;
  // The last line as it was typed, unless it was in a spreadsheet's quotes.
  std::string last_unquoted;
};

Result<TypedLines> cut_into_lines(std::string_view text, Notes& notes) {
  TypedLines lines;
  std::optional<std::size_t> unclosed;
  std::optional<std::size_t> joined;
  bool is_from_spreadsheet = false;
  CsvReader reader{text, '\n'};
  while (std::optional<Record> record = reader.next()) {
    Field& field = record->fields[0];
    if (!unclosed) unclosed = record->unclosed_quote_line;
    if (!joined && has(field.text, "\n")) joined = record->row;
    is_from_spreadsheet = is_from_spreadsheet || field.is_quoted;
    // Word's second level of bullets is a letter o.
    if (field.text.starts_with("o\t")) field.text[0] = '-';
    std::string tidy = text::tidy(field.text);
    if (is_filler(tidy)) continue;
    if (lines.entries.size() == max_rows) return failure::too_many_items();
    lines.entries.push_back(
        {.row = record->row, .text = std::move(tidy), .is_a_cell = field.is_quoted});
    lines.last_unquoted = field.is_quoted ? "" : std::move(field.text);
  }
  if (unclosed && is_from_spreadsheet) return failure::unclosed_quote(*unclosed);
  if (joined) notes.lines_joined(*joined);
  return lines;
}

// "Words: cat, dog".
void take_label(std::string_view& line, Notes& notes) {
  std::string_view rest = line;
  const std::string label = text::tidy(take_until(rest, ":,;"));
  if (!take(rest, ":") || !mentions_items(label)) return;
  notes.heading_dropped(label);
  line = rest;
}

Result<Entries> split_line(std::string_view line, std::size_t row, Notes& notes) {
  take_label(line, notes);
  std::vector<Field> fields;
  for (const char separator : {'\t', ';', ','}) {
    std::optional<Record> record = CsvReader{line, separator}.next();
    if (!record) return Entries{};
    if (record->fields.size() > max_rows) return failure::too_many_items();
    fields = std::move(record->fields);
    if (std::ranges::count_if(fields, [](const Field& field) { return !field.text.empty(); }) > 1)
      break;
  }
  Entries entries;
  for (const Field& field : fields) {
    std::string tidy = text::tidy(field.text);
    if (!tidy.empty()) entries.push_back({.row = row, .text = std::move(tidy), .is_a_cell = true});
  }
  if (entries.size() > 1) notes.line_split();
  return entries;
}

// Such a line is no heading, and its commas are for words_of_lines to judge.
bool starts_with_words(const Entries& entries, std::optional<ListPurpose> as) {
  return as == ListPurpose::words && !entries.empty() &&
         (has_a_clue(entries[0].text) || is_a_section_on_one_line(entries[0].text));
}

std::size_t drop_headings(Entries& entries, std::optional<ListPurpose> as, Notes& notes) {
  if (as == ListPurpose::facts) drop_bingo_line(entries, notes);
  if (as) take_sections(entries, notes);
  if (starts_with_words(entries, as)) return 0;
  const std::size_t count = count_headings(entries, notes);
  entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(count));
  return count;
}

// "otter," on every line.
void trim_closing_commas(Entries& entries) {
  const auto has_one = [](const Entry& entry) {
    return entry.text.ends_with(',') || entry.text.ends_with(';');
  };
  if (share_of(entries, has_one) < nearly_all) return;
  for (Entry& entry : entries) entry.text.erase(entry.text.find_last_not_of(",; ") + 1);
}

Result<Entries> as_items(Entries entries, std::optional<ListPurpose> as, Notes& notes) {
  if (strip_markers(entries)) notes.markers_dropped();
  if (as == ListPurpose::words) return words_of_lines(std::move(entries), notes);
  if (as == ListPurpose::names) return names_of_lines(std::move(entries), notes);
  return entries;
}

}  // namespace

Result<Entries> entries_of_lines(std::string_view text, std::optional<ListPurpose> as,
                                 Notes& notes) {
  Result<TypedLines> lines = cut_into_lines(text, notes);
  if (!lines) return lines.problem();
  Entries& entries = lines->entries;
  const std::size_t last_row = entries.empty() ? 0 : entries.back().row;
  const bool had_heading = drop_headings(entries, as, notes) > 0;

  // Under a heading, a line with one comma is more likely a fact than two words.
  const std::string& last = lines->last_unquoted;
  const auto separators =
      std::ranges::count_if(last, [](char byte) { return has(",;\t", {&byte, 1}); });
  const bool is_one_line = entries.size() == 1 && entries[0].row == last_row;
  if (is_one_line && !starts_with_words(entries, as) && separators > (had_heading ? 1 : 0)) {
    Result<Entries> parts = split_line(last, entries[0].row, notes);
    if (!parts) return parts;
    entries = std::move(*parts);
  }
  trim_closing_commas(entries);
  return as_items(std::move(entries), as, notes);
}

Result<Entries> entries_of_one_column(Rows rows, std::optional<ListPurpose> as, Notes& notes) {
  Entries entries;
  for (const Row& row : rows) {
    entries.push_back({.row = row.number, .text = row.cells.back(), .is_a_cell = true});
  }
  drop_headings(entries, as, notes);
  return as_items(std::move(entries), as, notes);
}

}  // namespace parlour::lists
