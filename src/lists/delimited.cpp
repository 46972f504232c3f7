#include "lists/delimited.hpp"

#include "lists/csv.hpp"
#include "lists/dialect.hpp"
#include "lists/failures.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// In a table typed by hand, a sentence's own commas are the ones with a space after them.
void rejoin_sentences(Record& record, const Dialect& dialect) {
  record.fields.resize(record.used());
  const bool all_spaced =
      std::ranges::all_of(std::span{record.fields}.subspan(1), &Field::is_spaced);
  std::vector<Field> joined;
  for (Field& field : record.fields) {
    const bool continues = all_spaced ? joined.size() == dialect.width : field.is_spaced;
    if (continues && !field.is_quoted && !joined.back().is_quoted) {
      joined.back().text.append({dialect.separator, ' '}).append(field.text);
    } else {
      joined.push_back(std::move(field));
    }
  }
  record.fields = std::move(joined);
}

Result<std::optional<Grid>> read_records(std::string_view text, const Dialect& dialect) {
  Grid grid;
  CsvReader reader{text, dialect.separator};
  while (std::optional<Record> record = reader.next()) {
    if (record->row < dialect.first_row) continue;
    if (record->unclosed_quote_line) return failure::unclosed_quote(*record->unclosed_quote_line);
    if (dialect.width && record->row > dialect.header_row && record->used() > *dialect.width) {
      rejoin_sentences(*record, dialect);
      if (record->used() > *dialect.width) return failure::ragged_row(record->line);
    }
    for (std::size_t column = 0; column < record->fields.size(); ++column) {
      const Verdict fits = grid.put(record->row, column, record->fields[column].text);
      if (!fits) return fits.problem();
    }
  }
  return std::optional{std::move(grid)};
}

}  // namespace

Result<std::optional<Grid>> read_delimited(std::string_view text, const ListRequest& request,
                                           Notes& notes) {
  const std::optional<Dialect> dialect = find_dialect(text, request, notes);
  if (!dialect) return std::optional<Grid>{};
  return read_records(text, *dialect);
}

}  // namespace parlour::lists
