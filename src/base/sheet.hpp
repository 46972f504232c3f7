#pragma once

#include <string>
#include <variant>
#include <vector>

namespace parlour {

// Rows for a spreadsheet, the headings first.
using SheetCell = std::variant<std::string, int>;
using Sheet = std::vector<std::vector<SheetCell>>;

// UTF-8 with a BOM. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string to_csv(const Sheet& sheet);

}  // namespace parlour
