#include "base/sheet.hpp"

#include <string_view>

#include "base/overloaded.hpp"

namespace parlour {
namespace {

std::string csv_text(std::string text) {
  constexpr std::string_view formula_starts = "=+-@\t\r";
  if (!text.empty() && formula_starts.find(text[0]) != std::string_view::npos) text.insert(0, "'");
  // Spreadsheets in many countries split at semicolons, so those are quoted too.
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos) return text;

  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

}  // namespace

void write_csv(const Write& out, const Sheet& sheet) {
  const Overloaded written{[](const std::string& text) { return csv_text(text); },
                           [](int number) { return std::to_string(number); }};
  out("\xEF\xBB\xBF");
  std::string line;
  sheet.for_each([&](const SheetRow& row) {
    line.clear();
    for (const SheetCell& cell : row) {
      if (&cell != row.data()) line += ',';
      line += std::visit(written, cell);
    }
    out(line += "\r\n");
  });
}

}  // namespace parlour
