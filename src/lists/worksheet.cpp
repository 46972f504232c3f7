#include "lists/worksheet.hpp"

#include "lists/encodings.hpp"
#include "lists/failures.hpp"
#include "lists/scan.hpp"
#include "lists/xml_part.hpp"

namespace parlour::lists {
namespace {

// The edges of an Excel sheet.
constexpr std::size_t last_row = 1'048'576;
constexpr std::size_t last_column = 16'384;

// Excel writes a character that XML cannot hold as _x000D_.
std::optional<char16_t> take_escape(std::string_view& escaped) {
  constexpr std::size_t size = 7;
  if (escaped.size() < size || !escaped.starts_with("_x") || escaped[size - 1] != '_') return {};
  const std::optional<unsigned> unit = number_in<unsigned>(escaped.substr(2, 4), 16);
  if (!unit) return {};
  escaped.remove_prefix(size);
  return static_cast<char16_t>(*unit);
}

std::string unescape(std::string_view escaped) {
  std::string plain;
  while (!escaped.empty()) {
    plain += take_until(escaped, "_");
    // An emoji takes two in a row.
    std::u16string units;
    while (const std::optional<char16_t> unit = take_escape(escaped)) units += *unit;
    plain += from_utf16(units);
    if (units.empty() && take(escaped, "_")) plain += '_';
  }
  return plain;
}

// From 1: "AB7" is in column 28.
std::size_t column_in(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : take_while(reference, "ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(0, 4)) {
    column = column * 26 + (letter - 'A' + 1);
  }
  return column;
}

Result<std::string> shown_in(pugi::xml_node cell, const SharedParts& shared) {
  const std::string_view type = attribute(cell, "t");
  const std::string_view value = child(cell, "v").text().get();
  if (type == "inlineStr") return string_in(child(cell, "is"));
  if (value.empty() || type == "e") return std::string{};
  if (type == "b") return std::string{value == "0" ? "FALSE" : "TRUE"};
  if (type == "s") {
    const std::optional<std::size_t> index = number_in(value);
    if (!index || *index >= shared.strings.size()) return failure::damaged_workbook();
    return shared.strings[*index];
  }
  const std::optional<double> number = type == "str" ? std::nullopt : number_in<double>(value);
  if (!number) return unescape(value);
  return shared.formats.show(*number, number_in(attribute(cell, "s")).value_or(0));
}

Verdict read_row(pugi::xml_node row, std::size_t number, const SharedParts& shared, Grid& grid) {
  std::size_t column = 0;
  for (const pugi::xml_node cell : children(row, "c")) {
    const std::size_t stated = column_in(attribute(cell, "r"));
    column = stated > 0 ? stated : column + 1;
    if (column > last_column) return failure::table_too_large();
    const Result<std::string> shown = shown_in(cell, shared);
    if (!shown) return shown.problem();
    if (Verdict fits = grid.put(number, column - 1, *shown); !fits) return fits;
  }
  return accept();
}

}  // namespace

std::string string_in(pugi::xml_node holder) {
  std::string escaped = child(holder, "t").text().get();
  for (const pugi::xml_node run : children(holder, "r")) escaped += child(run, "t").text().get();
  return unescape(escaped);
}

Verdict read_worksheet(pugi::xml_node sheet, const SharedParts& shared, Grid& grid, Notes& notes) {
  std::size_t number = 0;
  std::size_t hidden = 0;
  for (const pugi::xml_node row : children(child(sheet, "sheetData"), "row")) {
    const std::string_view stated = attribute(row, "r");
    number = stated.empty() ? number + 1 : number_in(stated).value_or(last_row + 1);
    if (number > last_row) return failure::table_too_large();
    const std::size_t before = grid.rows().size();
    if (const Verdict fits = read_row(row, number, shared, grid); !fits) return fits.problem();
    if (is_set(row, "hidden")) hidden += grid.rows().size() - before;
  }
  notes.hidden_rows(hidden);
  return accept();
}

}  // namespace parlour::lists
