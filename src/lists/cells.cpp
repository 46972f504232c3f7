#include "lists/cells.hpp"

#include "base/text.hpp"
#include "lists/characters.hpp"
#include "lists/limits.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

constexpr std::string_view calendar_words =
    " am pm a p m h t z at gmt utc cet cest bst est edt cst cdt mst mdt pst pdt ist jst aest aedt"
    " eet eest st nd rd th er jan feb mar apr may jun jul aug sep sept oct nov dec january february"
    " march april june july august september october november december janv janvier fevr fevrier"
    " mars avr avril mai juin juil juillet aout septembre octobre novembre decembre mon tue wed thu"
    " fri sat sun monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi"
    " jeudi vendredi samedi dimanche 年 月 日 午前 午後 ";

// Small words that stand inside names.
constexpr std::string_view name_particles = " de du da del della di van von der den la le bin al ";

char32_t first_character(std::string_view cell) {
  return cell.empty() ? 0 : text::decode(cell.substr(0, 4))[0];
}

}  // namespace

std::vector<std::string> words_in(std::string_view cell) {
  // Enough to tell what a header is about.
  constexpr std::size_t most_bytes = 400;
  std::vector<std::u32string> words{{}};
  for (char32_t character : text::decode(text::fold(cell.substr(0, most_bytes)))) {
    const bool is_kept = is_letter(character) || is_figure(character);
    const bool was_figure = !words.back().empty() && is_figure(words.back()[0]);
    if (!is_kept || was_figure != is_figure(character)) words.emplace_back();
    const bool may_have_accent = character >= U'À' && character <= U'ž';
    if (const auto plain = may_have_accent ? text::plain_letter(character) : std::nullopt) {
      character = to_small(static_cast<char32_t>(*plain));
    }
    if (is_kept) words.back() += character;
  }
  std::vector<std::string> found;
  for (const std::u32string& word : words) {
    if (!word.empty()) found.push_back(text::encode(word));
  }
  return found;
}

std::vector<std::string> split_at(std::string_view cell,
                                  std::initializer_list<std::string_view> signs) {
  std::vector<std::string> parts;
  for (std::size_t at = 0; !cell.empty() && parts.size() <= max_rows;) {
    std::string_view rest = cell.substr(at);
    if (!rest.empty() && std::ranges::none_of(signs, [&](auto sign) { return take(rest, sign); })) {
      ++at;
      continue;
    }
    std::string part = text::tidy(cell.substr(0, at));
    if (!part.empty()) parts.push_back(std::move(part));
    cell = rest;
    at = 0;
  }
  return parts;
}

std::size_t count_words(std::string_view cell) {
  return cell.empty() ? 0 : std::ranges::count(cell, ' ') + 1;
}

bool starts_with_capital(std::string_view cell) { return is_capital(first_character(cell)); }

bool starts_with_small_letter(std::string_view cell) { return is_small(first_character(cell)); }

bool is_time(std::string_view cell) {
  constexpr std::size_t longest = 60;
  if (cell.size() > longest || std::ranges::count_if(cell, is_digit) < 3) return false;
  std::size_t numbers = 0;
  std::size_t others = 0;
  for (const std::string& word : words_in(cell)) {
    if (!is_digit(word[0]) && !is_among(word, calendar_words)) return false;
    ++(is_digit(word[0]) ? numbers : others);
  }
  return numbers >= 3 || (numbers == 2 && (others > 0 || has(cell, ":")));
}

bool is_email(std::string_view cell) {
  const std::size_t at = cell.find('@');
  return at != std::string_view::npos && at > 0 && has(cell.substr(at), ".") && !has(cell, " ");
}

bool is_number(std::string_view cell) {
  return std::ranges::any_of(cell, is_digit) &&
         cell.find_first_not_of("0123456789 .,+-/%#()") == std::string_view::npos;
}

bool is_like_a_name(std::string_view cell) {
  constexpr std::size_t most_words = 4;
  if (!starts_with_capital(cell) || count_words(cell) > most_words) return false;
  while (!cell.empty()) {
    const std::string_view word = take_until(cell, " ");
    if (!starts_with_capital(word) && !is_among(word, name_particles)) return false;
    take(cell, " ");
  }
  return true;
}

bool is_like_a_full_name(std::string_view cell) {
  return count_words(cell) > 1 && is_like_a_name(cell);
}

bool is_filler(std::string_view cell) {
  const auto is_all = [&](std::string_view signs) {
    return cell.find_first_not_of(signs) == std::string_view::npos;
  };
  return is_all(",; ") || (cell.size() >= 3 && is_all("-=_*: "));
}

}  // namespace parlour::lists
