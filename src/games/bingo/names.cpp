#include "games/bingo/names.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/bare_text.hpp"
#include "base/characters.hpp"
#include "base/text.hpp"
#include "games/bingo/capitals.hpp"
#include "games/bingo/reasons.hpp"

namespace parlour::bingo {
namespace {

using Word = std::u32string;
using Words = std::vector<Word>;

constexpr std::u32string_view joiners = U"\u200C\u200D";

// The blocks of the scripts without spaces. Korean has them, but not within a name.
constexpr std::array<std::pair<char32_t, char32_t>, 16> unspaced_scripts{{
    {0x0E00, 0x0EFF},    // Thai, Lao
    {0x1000, 0x109F},    // Myanmar
    {0x1100, 0x11FF},    // Hangul
    {0x1780, 0x17FF},    // Khmer
    {0x1950, 0x19DF},    // Tai Le, New Tai Lue
    {0x1A20, 0x1AAF},    // Tai Tham
    {0x3005, 0xA4CF},    // Kana, Bopomofo, Han, Yi
    {0xA960, 0xA97F},    // Hangul
    {0xA9E0, 0xA9FF},    // Myanmar
    {0xAA60, 0xAADF},    // Myanmar, Tai Viet
    {0xAC00, 0xFAFF},    // Hangul, Han
    {0xFF66, 0xFFDC},    // Half-width Katakana and Hangul
    {0x11700, 0x1174F},  // Ahom
    {0x11F00, 0x11F5F},  // Kawi
    {0x16FE0, 0x1B2FF},  // Tangut, Kana, Nushu
    {0x20000, 0x3FFFF},  // Han
}};

// Unicode counts one emoji and a few blanks as letters.
bool is_letter(char32_t character) {
  return text::is_letter(character) && character != U'\u2139' && !text::is_ignorable(character);
}

bool may_be_in_a_name(char32_t character) {
  return is_letter(character) || text::is_mark(character) || is_among(apostrophes, character) ||
         is_among(dividers, character) || is_among(joiners, character);
}

// The ʻ of Kaʻiulani is a letter too, but a word of such signs alone could match no guess.
bool is_spelt_in_letters(const Word& word) {
  return std::ranges::any_of(word, is_letter) && std::ranges::all_of(word, may_be_in_a_name) &&
         !text::bare_words(text::encode(word)).empty();
}

Words split(std::u32string_view name) {
  Words words;
  while (!name.empty()) {
    const std::size_t end = std::min(name.find(U' '), name.size());
    if (end > 0) words.emplace_back(name.substr(0, end));
    name.remove_prefix(std::min(end + 1, name.size()));
  }
  return words;
}

}  // namespace

bool needs_no_space(std::u32string_view word) {
  return word.size() > 1 && std::ranges::any_of(unspaced_scripts, [&](const auto& block) {
           return word.front() >= block.first && word.front() <= block.second;
         });
}

Result<std::string> spell_name(std::string_view typed, bool single_names) {
  Words words = split(text::decode(typed));
  if (words.empty() || !std::ranges::all_of(words, is_spelt_in_letters)) {
    return refuse(Code::bad_name, "Write your name in letters, without digits or symbols.")
        .because(Reason::not_letters);
  }
  if (words.size() == 1 && !single_names && !needs_no_space(words.front())) {
    return refuse(Code::bad_name, "Give your first and last name, like Ada Example.")
        .because(Reason::one_word);
  }

  mend_capitals(words);

  std::string name;
  for (const Word& word : words) name += (name.empty() ? "" : " ") + text::encode(word);
  // In its new case a letter may compose with its accent.
  return text::tidy(name);
}

}  // namespace parlour::bingo
