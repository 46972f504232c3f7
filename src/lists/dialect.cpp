#include "lists/dialect.hpp"

#include <map>
#include <tuple>

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/csv.hpp"
#include "lists/header.hpp"
#include "lists/limits.hpp"
#include "lists/markers.hpp"
#include "lists/scan.hpp"
#include "lists/sections.hpp"
#include "lists/shapes.hpp"

namespace parlour::lists {
namespace {

// From the weakest to the strongest.
enum class Evidence { none, hint, one_column, few_tabs, shape, labels, tabs };

// The first records, as one separator would cut them. Each has its row in the grid.
struct Sample {
  std::vector<Record> records;
  Grid grid;
};

struct Judgement {
  Evidence evidence = Evidence::none;
  // The share of records that have the table's width.
  double steadiness = 0;
  Dialect dialect;
};

Sample take_sample(std::string_view text, const Dialect& dialect, bool has_sections) {
  Sample sample;
  CsvReader reader{text, dialect.separator};
  for (std::size_t count = 0; count < sample_rows; ++count) {
    std::optional<Record> record = reader.next();
    if (!record) break;
    if (record->row < dialect.first_row) continue;
    const bool is_lone = has_sections && record->used() == 1;
    if (is_lone && looks_like_a_title(text::tidy(record->fields[0].text))) continue;
    record->fields.resize(std::min(record->fields.size(), max_columns));
    for (std::size_t column = 0; column < record->fields.size(); ++column) {
      // A sample is too small to pass the limits.
      std::ignore = sample.grid.put(record->row, column, record->fields[column].text);
    }
    if (sample.grid.rows().size() > sample.records.size()) {
      sample.records.push_back(std::move(*record));
    }
  }
  return sample;
}

bool is_split(const Record& record) { return record.fields.size() > 1; }

// Neither "tea, not coffee" nor "1,000 stamps".
bool looks_machine_made(const Record& record) {
  const auto splits_a_number = [](const Field& left, const Field& right) {
    return !left.text.empty() && is_digit(left.text.back()) && !right.is_quoted &&
           !right.text.empty() && is_digit(right.text[0]);
  };
  return record.is_unspaced() &&
         std::ranges::adjacent_find(record.fields, splits_a_number) == record.fields.end();
}

bool has_quoted_field(const Record& record) {
  return record.used() > 1 && std::ranges::any_of(record.fields, &Field::is_quoted);
}

bool has_open_quote(const Record& record) { return record.unclosed_quote_line.has_value(); }

bool has_column_of(Rows rows, bool (*test)(std::string_view)) {
  for (std::size_t column = 0, width = width_of(rows); column < width; ++column) {
    const auto passes = [&](const Row& row) {
      return row.cells.size() > 1 && test(row.cell(column));
    };
    if (share_of(rows, passes) >= nearly_all) return true;
  }
  return false;
}

std::size_t usual_width(std::span<const Record> records) {
  std::map<std::size_t, std::size_t> counts;
  for (const Record& record : records) counts[record.fields.size()] += is_split(record) ? 1 : 0;
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })
      ->first;
}

// A tab after a bullet, or one that indents, makes no table.
bool tabs_part_cells(Rows rows) {
  const auto is_parted = [](const Row& row) {
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    return row.filled() > (is_marker(*first) ? 2U : 1U);
  };
  return rows.size() > 1 && share_of(rows, is_parted) > 0.5;
}

Evidence under_header(const Header& header, std::span<const Record> records, double steadiness) {
  const std::span<const Record> body = records.subspan(1);
  const bool is_tight = records[0].is_unspaced();
  // One line is a list of words, unless it is a form's header with no answers under it.
  if (body.empty()) {
    const bool is_form = is_tight && header.labels > 1 && header.labels + 1 >= records[0].used();
    return is_form && starts_with_capital(records[0].fields[0].text) ? Evidence::labels
                                                                     : Evidence::none;
  }
  if (header.labels >= (is_tight ? 1U : 2U) && share_of(body, is_split) >= 0.5) {
    return Evidence::labels;
  }
  return is_tight && steadiness >= nearly_all ? Evidence::shape : Evidence::none;
}

Evidence without_header(const Sample& sample, double steadiness, bool column_is_named) {
  const Rows rows = sample.grid.rows();
  const std::size_t titles = count_lone_cells(rows);
  const Rows body = 2 * titles < rows.size() ? rows.subspan(titles) : rows;
  if (has_column_of(body, is_time) || has_column_of(body, is_email)) {
    return rows.size() > 1 || sample.records[0].is_unspaced() ? Evidence::shape : Evidence::none;
  }
  if (rows.size() < 2 || steadiness < nearly_all) return Evidence::none;
  if (share_of(sample.records, looks_machine_made) < nearly_all) return Evidence::none;
  const bool is_borne_out = column_is_named || has_column_of(rows, is_like_a_full_name) ||
                            has_column_of(rows, is_number) ||
                            std::ranges::any_of(sample.records, has_quoted_field);
  return is_borne_out ? Evidence::shape : Evidence::hint;
}

Judgement judge_sample(const Sample& sample, Dialect dialect, std::string_view wanted) {
  const Rows rows = sample.grid.rows();
  std::span<const Record> records = sample.records;
  if (std::ranges::none_of(records, is_split)) return {.dialect = dialect};
  const bool is_tab = dialect.separator == '\t';
  if (is_one_column(rows)) {
    // A spreadsheet pads a lone column with its empty neighbours.
    const bool is_padded = !is_tab && share_of(records, is_split) >= 0.5;
    dialect.width = usual_width(records);
    return {is_padded ? Evidence::one_column : Evidence::none, 1, dialect};
  }

  const std::optional<Header> header = find_header(rows, wanted);
  if (header) records = records.subspan(header->index);
  const std::size_t width = header ? records[0].fields.size() : usual_width(records);
  const double steadiness =
      share_of(records, [&](const Record& record) { return record.fields.size() == width; });
  Evidence evidence = header ? under_header(*header, records, steadiness) : Evidence::none;
  if (is_tab) {
    const bool is_table = evidence == Evidence::labels || tabs_part_cells(rows);
    return {is_table ? Evidence::tabs : Evidence::none, steadiness, dialect};
  }
  if (evidence == Evidence::none) evidence = without_header(sample, steadiness, !wanted.empty());
  dialect.header_row = header ? records[0].row : 0;
  dialect.width = width;
  return {evidence, steadiness, dialect};
}

Judgement judge(std::string_view text, const Dialect& dialect, const ListRequest& request) {
  const Sample sample = take_sample(text, dialect, request.as.has_value());
  Judgement judgement = judge_sample(sample, dialect, request.column);
  // The tabs may be inside the quoted cells of a file with another separator.
  if (judgement.evidence == Evidence::tabs && std::ranges::any_of(sample.records, has_open_quote)) {
    return {Evidence::few_tabs, judgement.steadiness, judgement.dialect};
  }
  const Rows rows = sample.grid.rows();
  if (!request.as || is_one_column(rows)) return judgement;

  const bool is_tab = dialect.separator == '\t';
  const Shape shape = shape_for(*request.as, dialect.separator, sample.records, rows);
  if (shape == Shape::lines && (is_tab || request.column.empty())) {
    judgement.evidence = Evidence::none;
  }
  if (shape == Shape::table || shape == Shape::pairs) {
    const Evidence of_tabs = tabs_part_cells(rows) ? Evidence::tabs : Evidence::few_tabs;
    judgement.evidence = std::max(judgement.evidence, is_tab ? of_tabs : Evidence::shape);
  }
  if (shape == Shape::pairs) judgement.dialect = {dialect.separator, dialect.first_row, 0, 2};
  return judgement;
}

}  // namespace

std::optional<char> declared_separator(std::string_view text) {
  std::string_view line = take_until(text, "\n");
  take(line, "\"");
  if (!(take(line, "sep=") || take(line, "SEP=")) || line.empty()) return std::nullopt;
  const bool is_alone = line.find_first_not_of("\",;\t ", 1) == std::string_view::npos;
  return is_alone && has(",;\t|:", line.substr(0, 1)) ? std::optional{line[0]} : std::nullopt;
}

std::optional<Dialect> find_dialect(std::string_view text, const ListRequest& request,
                                    Notes& notes) {
  if (const std::optional<char> separator = declared_separator(text)) {
    return judge(text, {.separator = *separator, .first_row = 2}, request).dialect;
  }
  Judgement best;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (text.find(separator) == std::string_view::npos) continue;
    const Judgement next = judge(text, {separator}, request);
    if (std::tie(next.evidence, next.steadiness) > std::tie(best.evidence, best.steadiness)) {
      best = next;
    }
  }
  if (best.evidence == Evidence::hint) notes.maybe_table();
  return best.evidence > Evidence::hint ? std::optional{best.dialect} : std::nullopt;
}

}  // namespace parlour::lists
