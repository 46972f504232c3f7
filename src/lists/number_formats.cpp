#include "lists/number_formats.hpp"

#include <array>
#include <cmath>
#include <map>

#include "lists/format_codes.hpp"
#include "lists/scan.hpp"
#include "lists/xml_part.hpp"

namespace parlour::lists {
namespace {

// Excel's own limit is 255, but no code in use comes near this one.
constexpr std::size_t longest_code = 120;
constexpr std::size_t most_styles = 65'536;

// The ids that ECMA-376 builds in, with its East Asian dates.
bool is_built_in_date(std::size_t id) {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
         (id >= 50 && id <= 58);
}

std::string_view built_in_code(std::size_t id) {
  constexpr auto codes =
      std::to_array<std::pair<std::size_t, std::string_view>>({{1, "0"},
                                                               {2, "0.00"},
                                                               {3, "#,##0"},
                                                               {4, "#,##0.00"},
                                                               {9, "0%"},
                                                               {10, "0.00%"},
                                                               {12, "# ?/?"},
                                                               {13, "# ?\?/??"},
                                                               {15, "d-mmm-yy"},
                                                               {16, "d-mmm"},
                                                               {17, "mmm-yy"},
                                                               {18, "h:mm AM/PM"},
                                                               {19, "h:mm:ss AM/PM"},
                                                               {20, "hh:mm"},
                                                               {21, "hh:mm:ss"},
                                                               {37, "#,##0;(#,##0)"},
                                                               {38, "#,##0;(#,##0)"},
                                                               {39, "#,##0.00;(#,##0.00)"},
                                                               {40, "#,##0.00;(#,##0.00)"},
                                                               {45, "mm:ss"},
                                                               {46, "[h]:mm:ss"},
                                                               {47, "mm:ss.0"}});
  for (const auto& [known, code] : codes) {
    if (known == id) return code;
  }
  return {};
}

}  // namespace

NumberFormats::NumberFormats(pugi::xml_node style_sheet, bool counts_from_1904, Numbers numbers)
    : counts_from_1904_(counts_from_1904), numbers_(numbers) {
  std::map<std::string_view, Format> custom;
  for (const pugi::xml_node format : children(child(style_sheet, "numFmts"), "numFmt")) {
    const std::string_view code = attribute(format, "formatCode");
    if (code.size() > longest_code) continue;
    custom[attribute(format, "numFmtId")] = {std::string{code}, is_date_code(code)};
  }
  for (const pugi::xml_node style : children(child(style_sheet, "cellXfs"), "xf")) {
    if (formats_.size() == most_styles) break;
    const std::string_view id = attribute(style, "numFmtId");
    const std::size_t number = number_in(id).value_or(0);
    formats_.push_back(custom.contains(id)
                           ? custom[id]
                           : Format{std::string{built_in_code(number)}, is_built_in_date(number)});
  }
}

std::string NumberFormats::show(double number, std::size_t style) const {
  constexpr double year_10000 = 2'958'466;
  if (style >= formats_.size()) return show_plain(number);
  const Format& format = formats_[style];
  if (format.is_date) {
    return number >= 0 && number < year_10000 ? show_date(number, format) : show_plain(number);
  }
  if (numbers_ == Numbers::as_shown && !format.code.empty()) {
    return show_number_as(format.code, number);
  }
  return is_percent_code(format.code) ? show_plain(number * 100) + '%' : show_plain(number);
}

std::string NumberFormats::show_date(double days, const Format& format) const {
  constexpr double days_to_1904 = 1462;
  const bool is_whole_day = std::llround(days * 86'400) % 86'400 == 0;
  std::string_view code = days < 1 ? "hh:mm" : is_whole_day ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm";
  if (numbers_ == Numbers::as_shown && !format.code.empty()) code = format.code;
  // [h]:mm is a length of time, which no epoch moves.
  const bool is_moved =
      counts_from_1904_ && !has(code, "[h") && !has(code, "[m") && !has(code, "[s");
  return show_date_as(code, is_moved ? days + days_to_1904 : days);
}

}  // namespace parlour::lists
