#include "lists/shapes.hpp"

#include "lists/card.hpp"
#include "lists/cells.hpp"
#include "lists/columns.hpp"
#include "lists/header.hpp"
#include "lists/markers.hpp"
#include "lists/register.hpp"
#include "lists/scan.hpp"
#include "lists/word_lines.hpp"
#include "lists/word_table.hpp"

namespace parlour::lists {
namespace {

using Records = std::span<const Record>;

bool has_cells(const Record& record) { return record.used() > 1; }

bool is_headed(std::optional<Header> header, Records records) {
  return header && share_of(records.subspan(header->index), has_cells) > 0.5;
}

// As a program writes a table: all rows alike, with no space after the separators.
bool is_regular(Records records) {
  const auto is_like_the_last = [&](const Record& record) {
    return record.is_unspaced() && record.fields.size() == records.back().fields.size();
  };
  return has_cells(records.back()) && share_of(records, is_like_the_last) >= nearly_all;
}

bool any_column(Rows rows, auto test) {
  return std::ranges::any_of(describe_columns({}, rows), [&](const Column& column) {
    return 2 * column.sample.size() > rows.size() && test(column);
  });
}

// Numbers, times, addresses or categories, which no run of words or names has.
bool is_data(const Column& column) {
  const auto has_digits = [](std::string_view cell) { return std::ranges::any_of(cell, is_digit); };
  return holds(column, has_digits) || holds(column, is_email) || repeats_itself(column);
}

// "text;<tab>1": the tab only lines the cells up.
bool tabs_follow_a_separator(Rows rows) {
  return share_of(rows, [](const Row& row) {
           const std::string_view cell = row.cell(0);
           return row.filled() > 1 && !has(cell, "&") &&
                  (cell.ends_with(';') || cell.ends_with(','));
         }) >= 0.5;
}

// "brisk,lively", "brisk, lively" or "brisk,quick, lively", but not "otter, heron,".
bool is_word_and_clue(const Record& record) {
  const std::span<const Field> fields{record.fields.data(), record.used()};
  if (fields.size() < 2) return false;
  if (!fields[1].is_spaced) return std::ranges::all_of(fields.subspan(2), &Field::is_spaced);
  const bool runs_on = record.fields.size() > fields.size();
  return !runs_on && count_words(fields[0].text) <= 3 &&
         (fields.size() == 2 || count_words(fields[1].text) > 2);
}

Shape shape_of_words(char separator, Records records, Rows rows) {
  if (separator == '\t') {
    const auto has_clue = [](const Row& row) {
      return row.filled() > (is_marker(row.cell(0)) ? 2U : 1U);
    };
    return std::ranges::any_of(rows, has_clue) ? Shape::table : Shape::unsure;
  }
  const auto is_typed = [](const Row& row) {
    return has_a_clue(row.cell(0)) || has(row.cell(0), ": ");
  };
  if (is_headed(find_word_header(rows, {}), records)) return Shape::table;
  if (share_of(rows, is_typed) >= 0.5) return Shape::lines;

  // Where a program wrote them, some words may well have no clue.
  const bool is_tight = std::ranges::all_of(records, [](const Record& record) {
    return !has_cells(record) || !record.fields[1].is_spaced;
  });
  const double pairs = share_of(records, is_word_and_clue);
  if (pairs >= nearly_all * share_of(records, has_cells) && pairs >= (is_tight ? 0.5 : 0.7)) {
    return Shape::pairs;
  }
  const auto is_phrases = [](const Column& column) {
    return share_of(column.sample, [](std::string_view cell) { return count_words(cell) > 2; }) >
           0.5;
  };
  if (any_column(rows, is_data)) return is_regular(records) ? Shape::table : Shape::unsure;
  return is_regular(records) && any_column(rows, is_phrases) ? Shape::table : Shape::lines;
}

Shape shape_of_facts(Records records, Rows rows) {
  if (find_bingo_header(rows) || (is_regular(records) && is_like_a_card(rows))) return Shape::table;
  const std::optional<Header> header = find_header(rows, {});
  const auto is_numbers = [](const Column& column) { return holds(column, is_number); };
  const bool is_table = is_headed(header, records) && header->labels > 0 &&
                        any_column(rows.subspan(header->index + 1), is_numbers);
  return is_table ? Shape::table : Shape::unsure;
}

Shape shape_of_names(char separator, Records records, Rows rows) {
  if (is_headed(find_register_header(rows), records)) return Shape::table;
  if (separator == '\t') return Shape::unsure;
  if (any_column(rows, is_data)) return is_regular(records) ? Shape::table : Shape::unsure;
  const auto is_full_names = [](const Row& row) {
    return std::ranges::all_of(row.cells, is_like_a_full_name);
  };
  if (share_of(rows, is_full_names) >= nearly_all) return Shape::lines;
  return is_regular(records) && width_of(rows) == 2 ? Shape::table : Shape::unsure;
}

}  // namespace

Shape shape_for(ListPurpose purpose, char separator, Records records, Rows rows) {
  if (rows.size() < 2) return Shape::unsure;
  if (separator == '\t' && tabs_follow_a_separator(rows)) return Shape::lines;
  if (purpose == ListPurpose::words) return shape_of_words(separator, records, rows);
  if (purpose == ListPurpose::names) return shape_of_names(separator, records, rows);
  return shape_of_facts(records, rows);
}

}  // namespace parlour::lists
