#pragma once

#include <cstddef>
#include <pugixml.hpp>
#include <string>
#include <vector>

namespace parlour::lists {

// A workbook stores dates and percentages as bare numbers; only a cell's style tells them apart.
class NumberFormats {
 public:
  enum class Kind { plain, percentage, date };

  NumberFormats() = default;
  NumberFormats(pugi::xml_node style_sheet, bool counts_from_1904);

  std::string show(double number, std::size_t style) const;

 private:
  std::vector<Kind> kinds_;
  bool counts_from_1904_ = false;
};

}  // namespace parlour::lists
