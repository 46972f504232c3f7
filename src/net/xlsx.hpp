#pragma once

#include <string>

#include "base/result.hpp"
#include "base/sheet.hpp"

namespace parlour::net {

// An Excel workbook of one sheet, in which text stays text and numbers are numbers. It goes through
// temporary files, so it is not for the rooms' thread.
Result<std::string> to_xlsx(const Sheet& sheet);

Problem workbook_not_written();

}  // namespace parlour::net
