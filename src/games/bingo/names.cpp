#include "games/bingo/names.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "games/bingo/capitals.hpp"
#include "games/bingo/reasons.hpp"

namespace parlour::bingo {
namespace {

using Word = std::u32string;
using Words = std::vector<Word>;

constexpr std::u32string_view joiners = U"\u200C\u200D";

// Unicode counts a few emoji and blanks as letters.
bool is_letter(char32_t character) {
  const auto point = static_cast<UChar32>(character);
  return u_isalpha(point) && !u_hasBinaryProperty(point, UCHAR_EXTENDED_PICTOGRAPHIC) &&
         !u_hasBinaryProperty(point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool is_mark(char32_t character) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & U_GC_M_MASK) != 0;
}

bool is_spelt_in_letters(const Word& word) {
  return std::ranges::any_of(word, is_letter) && std::ranges::all_of(word, [](char32_t each) {
           return is_letter(each) || is_mark(each) || is_among(apostrophes, each) ||
                  is_among(dividers, each) || is_among(joiners, each);
         });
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

// Korean has spaces, but not between a family name and a given one.
bool needs_no_space(std::u32string_view word) {
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(word.front()), &status);
  return word.size() > 1 && (uscript_breaksBetweenLetters(script) || script == USCRIPT_HANGUL);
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
