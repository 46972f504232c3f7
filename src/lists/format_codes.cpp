#include "lists/format_codes.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <vector>

#include "base/text.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// A piece of a code: text to show as it is, or a pattern such as "yyyy", "[h]" or "#,##0.00".
struct Token {
  std::string text;
  bool is_pattern = false;
};

using Tokens = std::vector<Token>;

constexpr std::string_view digit_places = "0#?";

// [$€-407] is a currency and [h] counts hours past 24. Colours and conditions show nothing.
Token token_in_brackets(std::string_view inside) {
  if (take(inside, "$")) return {std::string{take_until(inside, "-")}};
  const std::string unit = text::lower(inside);
  return is_among(unit, " h hh m mm s ss ") ? Token{'[' + unit + ']', true} : Token{};
}

Token take_token(std::string_view& code) {
  if (take(code, "General")) return {"General", true};
  if (take(code, "AM/PM") || take(code, "am/pm")) return {"AM/PM", true};
  const std::string_view sign = code.substr(0, 1);
  if (has("dmyhsDMYHS", sign)) return {text::lower(take_while(code, sign)), true};
  if (has(digit_places, sign) || code.starts_with(".0") || code.starts_with(".#")) {
    return {std::string{take_while(code, "0#?,.")}, true};
  }
  code.remove_prefix(1);
  if (sign == "\"" || sign == "[") {
    const std::string_view close = sign == "[" ? "]" : "\"";
    const std::string_view inside = take_until(code, close);
    take(code, close);
    return sign == "[" ? token_in_brackets(inside) : Token{std::string{inside}};
  }
  if (!has("\\_*", sign)) return {std::string{sign}, has("%/@;Ee", sign)};
  // The next character is shown, or else only takes up room.
  std::size_t size = std::min<std::size_t>(1, code.size());
  while (size < code.size() && (byte_at(code, size) & 0xC0) == 0x80) ++size;
  const std::string_view next = code.substr(0, size);
  code.remove_prefix(size);
  return {sign == "\\" ? std::string{next} : " "};
}

// A code has up to four parts: for positive numbers, negative ones, zero and text.
std::vector<Tokens> parts_of_code(std::string_view code) {
  std::vector<Tokens> parts(1);
  while (!code.empty()) {
    Token token = take_token(code);
    if (token.is_pattern && token.text == ";") {
      parts.emplace_back();
    } else {
      parts.back().push_back(std::move(token));
    }
  }
  return parts;
}

bool is_time_unit(const Token& token) {
  return token.is_pattern && has("dmyhs[", token.text.substr(0, 1));
}

bool is_digit_pattern(const Token& token) {
  return token.is_pattern && token.text.find_first_of(digit_places) != std::string::npos;
}

std::size_t find_pattern(const Tokens& tokens, std::string_view wanted) {
  const auto is_it = [&](const Token& token) { return token.is_pattern && token.text == wanted; };
  return std::ranges::find_if(tokens, is_it) - tokens.begin();
}

bool has_pattern(const Tokens& tokens, std::string_view wanted) {
  return find_pattern(tokens, wanted) < tokens.size();
}

std::string padded(long long number, std::size_t size) {
  const std::string figures = std::to_string(number);
  return std::string(size - std::min(size, figures.size()), '0') + figures;
}

std::string nth_name(std::string_view names, unsigned index, std::size_t letters) {
  for (; index > 0; --index) names.remove_prefix(names.find(' ') + 1);
  return std::string{take_until(names, " ").substr(0, letters == 3 ? 3 : names.npos)};
}

// "m" is minutes after hours or before seconds, and months elsewhere.
bool means_minutes(const Tokens& tokens, std::size_t at) {
  const auto place = tokens.begin() + static_cast<std::ptrdiff_t>(at);
  const auto before = std::find_if(std::reverse_iterator{place}, tokens.rend(), is_time_unit);
  const auto after = std::find_if(place + 1, tokens.end(), is_time_unit);
  return (before != tokens.rend() && has(before->text, "h")) ||
         (after != tokens.end() && has(after->text, "s"));
}

std::string show_time_unit(const Tokens& tokens, std::size_t at, long long elapsed) {
  using namespace std::chrono;
  const sys_days day = sys_days{1899y / December / 30} + days{elapsed / 86'400};
  const year_month_day date{day};
  const std::string& unit = tokens[at].text;
  const std::size_t size = unit.size();
  const long long hour = elapsed / 3600 % 24;
  switch (unit[0]) {
    case '[':
      return padded(elapsed / (unit[1] == 'h' ? 3600 : unit[1] == 'm' ? 60 : 1), size - 2);
    case 'y':
      return size > 2 ? padded(int{date.year()}, 4) : padded(int{date.year()} % 100, 2);
    case 'd':
      if (size < 3) return padded(unsigned{date.day()}, size);
      return nth_name("Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
                      weekday{day}.c_encoding(), size);
    case 'h':
      return padded(has_pattern(tokens, "AM/PM") ? (hour + 11) % 12 + 1 : hour, size);
    case 's':
      return padded(elapsed % 60, size);
    default:
      if (size < 3 && means_minutes(tokens, at)) return padded(elapsed / 60 % 60, size);
      if (size < 3) return padded(unsigned{date.month()}, size);
      return nth_name(
          "January February March April May June July August September October November December",
          unsigned{date.month()} - 1, size);
  }
}

// `number` is not negative, and has at most 15 digits with the pattern's decimals.
std::string show_digits(std::string_view pattern, double number) {
  std::string_view whole_places = take_until(pattern, ".");
  while (take_last(whole_places, ",")) number /= 1000;
  const std::size_t decimals = pattern.empty() ? 0 : pattern.find_last_of("0#?.");
  const double scale = std::pow(10, decimals);
  // Through 15 digits, so that 1.005 rounds up as it does in Excel.
  const long long scaled = std::llround(number_in<double>(show_plain(number * scale)).value_or(0));
  const std::size_t fewest = std::ranges::count(whole_places, '0');
  std::string shown =
      scaled == 0 ? std::string(fewest + decimals, '0') : padded(scaled, fewest + decimals);
  std::string fraction = shown.substr(shown.size() - decimals);
  shown.resize(shown.size() - decimals);
  while (fraction.ends_with('0') && pattern[fraction.size()] != '0') fraction.pop_back();
  for (std::size_t end = shown.size(); has(whole_places, ",") && end > 3; end -= 3) {
    shown.insert(end - 3, ",");
  }
  return fraction.empty() ? shown : shown + '.' + fraction;
}

// "000-0000": the digits fill the places from the right.
void spread_digits(Tokens& tokens, double number) {
  std::string figures = std::to_string(std::llround(number));
  const auto first = std::ranges::find_if(tokens, is_digit_pattern);
  for (auto token = tokens.end(); token-- != first + 1;) {
    if (!is_digit_pattern(*token)) continue;
    const std::size_t count = std::min(figures.size(), token->text.size());
    const std::size_t fewest = std::ranges::count(token->text, '0');
    *token = {std::string(fewest - std::min(fewest, count), '0') +
              figures.substr(figures.size() - count)};
    figures.resize(figures.size() - count);
  }
  *first = {show_digits(first->text, number_in<double>(figures).value_or(0))};
}

// "# ?/?" is the nearest fraction with one digit below the line, and "# ?/8" is in eighths.
std::string show_fraction(const Tokens& tokens, double number) {
  const auto slash = tokens.begin() + static_cast<std::ptrdiff_t>(find_pattern(tokens, "/"));
  std::string below;
  for (auto token = slash + 1; token != tokens.end(); ++token) below += token->text;
  std::string_view places = below;
  const long long fixed = number_in<short>(take_while(places, digits)).value_or(0);
  const bool has_whole = std::count_if(tokens.begin(), slash, is_digit_pattern) > 1;

  const auto error = [&](long long parts) {
    const double scaled = number * static_cast<double>(parts);
    return std::abs(scaled - std::round(scaled)) / static_cast<double>(parts);
  };
  const std::size_t size = take_while(places, digit_places).size();
  const long long most = fixed > 0 ? fixed : size < 2 ? 9 : size == 2 ? 99 : 999;
  long long parts = std::max(fixed, 1LL);
  for (long long other = parts + 1; other <= most && error(parts) > 1e-12; ++other) {
    if (error(other) < error(parts) - 1e-12) parts = other;
  }
  const long long count = std::llround(number * static_cast<double>(parts));
  if (has_whole && count % parts == 0) return std::to_string(count / parts);
  const std::string whole = has_whole && count > parts ? std::to_string(count / parts) + ' ' : "";
  return whole + std::to_string(has_whole ? count % parts : count) + '/' + std::to_string(parts);
}

std::string show_unsigned(Tokens tokens, double number) {
  if (has_pattern(tokens, "%")) number *= 100;
  const auto first = std::ranges::find_if(tokens, is_digit_pattern);
  const std::size_t point = first == tokens.end() ? std::string::npos : first->text.find('.');
  const std::size_t decimals = point == std::string::npos ? 0 : first->text.size() - point - 1;
  const bool is_scientific =
      first != tokens.end() && (has_pattern(tokens, "E") || has_pattern(tokens, "e"));
  if (is_scientific || decimals > 15 || number * std::pow(10, decimals) >= 1e14) {
    return show_plain(number) + (has_pattern(tokens, "%") ? "%" : "");
  }
  if (first != tokens.end() && has_pattern(tokens, "/")) return show_fraction(tokens, number);
  if (std::ranges::count_if(tokens, is_digit_pattern) > 1 && decimals == 0) {
    spread_digits(tokens, number);
  }
  std::string shown;
  for (const Token& token : tokens) {
    if (token.is_pattern && (token.text == "General" || token.text == "@")) {
      shown += show_plain(number);
    } else if (!is_digit_pattern(token)) {
      shown += token.text;
    } else if (&token == &*first) {
      shown += show_digits(token.text, number);
    }
  }
  return shown;
}

}  // namespace

std::string show_plain(double number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number,
                                     std::chars_format::general, 15)
                           .ptr};
}

bool is_date_code(std::string_view code) {
  return std::ranges::any_of(parts_of_code(code)[0], is_time_unit);
}

bool is_percent_code(std::string_view code) {
  return has(code, "%") && has_pattern(parts_of_code(code)[0], "%");
}

std::string show_date_as(std::string_view code, double days) {
  const Tokens tokens = parts_of_code(code)[0];
  const auto decimals = std::ranges::find_if(tokens, is_digit_pattern);
  const std::size_t places =
      decimals == tokens.end() ? 0 : std::min<std::size_t>(decimals->text.size() - 1, 3);
  const long long scale = std::llround(std::pow(10, places));
  const long long ticks = std::llround(days * 86'400 * static_cast<double>(scale));
  std::string shown;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (is_time_unit(token)) {
      shown += show_time_unit(tokens, at, ticks / scale);
    } else if (is_digit_pattern(token)) {
      shown += '.' + padded(ticks % scale, places);
    } else if (token.is_pattern && token.text == "AM/PM") {
      shown += ticks / scale / 3600 % 24 < 12 ? "AM" : "PM";
    } else {
      shown += token.text;
    }
  }
  return shown;
}

std::string show_number_as(std::string_view code, double number) {
  if (!std::isfinite(number)) return show_plain(number);
  const std::vector<Tokens> parts = parts_of_code(code);
  if (number < 0 && parts.size() > 1) return show_unsigned(parts[1], -number);
  if (number == 0 && parts.size() > 2) return show_unsigned(parts[2], 0);
  return (number < 0 ? "-" : "") + show_unsigned(parts[0], std::abs(number));
}

}  // namespace parlour::lists
