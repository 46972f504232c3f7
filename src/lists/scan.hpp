#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small steps for reading through text, which no locale affects.
namespace parlour::lists {

inline constexpr std::string_view digits = "0123456789";

inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

inline unsigned byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Takes from the front of `text` the run of bytes that are among `wanted`.
inline std::string_view take_while(std::string_view& text, std::string_view wanted) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(wanted));
  text.remove_prefix(taken.size());
  return taken;
}

// Takes from the front of `text` all that comes before any of `stops`.
inline std::string_view take_until(std::string_view& text, std::string_view stops) {
  const std::string_view taken = text.substr(0, text.find_first_of(stops));
  text.remove_prefix(taken.size());
  return taken;
}

inline bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

inline bool take_last(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

// The number that the whole of `text` spells.
template <class Number = std::size_t>
std::optional<Number> number_in(std::string_view text, auto... base) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number, base...);
  return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

// Whether `word` is in `list`, which has a space before and after each of its words.
inline bool is_among(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (auto at = list.find(word, 1); at != std::string_view::npos; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

inline bool any_among(const std::vector<std::string>& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_among(word, list); });
}

// The part of `values`, from 0 to 1, that passes `test`.
double share_of(const auto& values, auto test) {
  if (values.empty()) return 0;
  return static_cast<double>(std::ranges::count_if(values, test)) /
         static_cast<double>(values.size());
}

// The share that makes a rule, leaving room for a stray row.
inline constexpr double nearly_all = 0.75;

}  // namespace parlour::lists
