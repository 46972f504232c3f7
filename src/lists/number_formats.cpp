#include "lists/number_formats.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <ctime>
#include <map>

#include "lists/scan.hpp"
#include "lists/xml_part.hpp"

namespace parlour::lists {
namespace {

using Kind = NumberFormats::Kind;

// The ids that ECMA-376 builds in, with its East Asian dates.
Kind built_in_kind(std::size_t id) {
  if (id == 9 || id == 10) return Kind::percentage;
  const bool is_date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                       (id >= 50 && id <= 58);
  return is_date ? Kind::date : Kind::plain;
}

Kind kind_of_code(std::string_view code) {
  while (!code.empty()) {
    const char sign = code[0];
    code.remove_prefix(1);
    if (has("dmyhsDMYHS", {&sign, 1})) return Kind::date;
    if (sign == '%') return Kind::percentage;
    // Quoted, bracketed and escaped letters are not part of the pattern.
    if (sign == '"') take_until(code, "\"");
    if (sign == '[') take_until(code, "]");
    if (has("\"[\\_*", {&sign, 1}) && !code.empty()) code.remove_prefix(1);
  }
  return Kind::plain;
}

// To the 15 digits that Excel shows, so that 0.1 + 0.2 is 0.3.
std::string show_plain(double number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number,
                                     std::chars_format::general, 15)
                           .ptr};
}

std::string show_date(double days, bool counts_from_1904) {
  using namespace std::chrono;
  const sys_days epoch = counts_from_1904 ? 1904y / January / 1 : 1899y / December / 30;
  const seconds since{std::llround(days * 86'400)};
  const std::time_t moment = (epoch + since).time_since_epoch().count();
  const bool is_whole_day = since % 24h == 0s;
  const char* pattern = days < 1 ? "%H:%M" : is_whole_day ? "%Y-%m-%d" : "%Y-%m-%d %H:%M";
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), pattern, gmtime_r(&moment, &parts))};
}

}  // namespace

NumberFormats::NumberFormats(pugi::xml_node style_sheet, bool counts_from_1904)
    : counts_from_1904_(counts_from_1904) {
  std::map<std::string_view, Kind> custom;
  for (const pugi::xml_node format : children(child(style_sheet, "numFmts"), "numFmt")) {
    custom[attribute(format, "numFmtId")] = kind_of_code(attribute(format, "formatCode"));
  }
  for (const pugi::xml_node style : children(child(style_sheet, "cellXfs"), "xf")) {
    const std::string_view id = attribute(style, "numFmtId");
    kinds_.push_back(custom.contains(id) ? custom[id] : built_in_kind(number_in(id).value_or(0)));
  }
}

std::string NumberFormats::show(double number, std::size_t style) const {
  constexpr double year_10000 = 2'958'466;
  const Kind kind = style < kinds_.size() ? kinds_[style] : Kind::plain;
  if (kind == Kind::date && number >= 0 && number < year_10000) {
    return show_date(number, counts_from_1904_);
  }
  return kind == Kind::percentage ? show_plain(number * 100) + '%' : show_plain(number);
}

}  // namespace parlour::lists
