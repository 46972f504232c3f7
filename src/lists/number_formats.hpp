#pragma once

#include <cstddef>
#include <pugixml.hpp>
#include <string>
#include <vector>

namespace parlour::lists {

// `plain` has every digit of a number, and dates as 2026-03-01. `as_shown` is what the sheet shows.
enum class Numbers { plain, as_shown };

// A workbook stores dates and percentages as bare numbers; only a cell's style tells them apart.
class NumberFormats {
 public:
  NumberFormats() = default;
  NumberFormats(pugi::xml_node style_sheet, bool counts_from_1904, Numbers numbers);

  std::string show(double number, std::size_t style) const;

 private:
  struct Format {
    // Blank where it depends on the reader's country.
    std::string code;
    bool is_date = false;
  };

  std::string show_date(double days, const Format& format) const;

  std::vector<Format> formats_;
  bool counts_from_1904_ = false;
  Numbers numbers_ = Numbers::plain;
};

}  // namespace parlour::lists
