#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/series.hpp"

namespace parlour {

using SheetCell = std::variant<std::string, int>;
using SheetRow = std::vector<SheetCell>;
// Rows for a spreadsheet, the headings first.
using Sheet = Series<SheetRow>;

// UTF-8 with a BOM. Text that a spreadsheet would run as a formula gets a leading apostrophe.
void write_csv(const Write& out, const Sheet& sheet);

}  // namespace parlour
