#pragma once

#include "base/sheet.hpp"
#include "net/temporary_file.hpp"

namespace parlour::net {

inline constexpr std::uint32_t excel_rows = 1 << 20;

// An Excel workbook in which text stays text and numbers are numbers. Rows that one sheet cannot
// hold go on in the next, under the same headings. It throws if any could not be written.
TemporaryFile to_xlsx(const Sheet& sheet, std::uint32_t rows_per_sheet = excel_rows);

}  // namespace parlour::net
