#include "games/bingo/names.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "games/bingo/reasons.hpp"

namespace parlour::bingo {
namespace {

using Word = std::u32string;
using Words = std::vector<Word>;

constexpr std::u32string_view apostrophes = U"'’‘׳";
// Hyphens and the full stop, and their like in Hebrew, Chinese, Japanese and Tibetan.
constexpr std::u32string_view dividers = U"-‐‑.־·・་";
constexpr std::u32string_view joiners = U"\u200C\u200D";
constexpr std::array<std::u32string_view, 11> particles{
    U"van", U"von", U"der", U"den", U"de", U"del", U"da", U"di", U"la", U"bin", U"al"};

bool is_among(std::u32string_view set, char32_t character) {
  return set.find(character) != std::u32string_view::npos;
}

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

// Korean has spaces, but not between a family name and a given one.
bool needs_no_space(const Word& word) {
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(static_cast<UChar32>(word.front()), &status);
  return word.size() > 1 && (uscript_breaksBetweenLetters(script) || script == USCRIPT_HANGUL);
}

template <UChar32 (*convert)(UChar32)>
char32_t in_case(char32_t character) {
  return static_cast<char32_t>(convert(static_cast<UChar32>(character)));
}

bool has_capital(const Word& word) {
  return std::ranges::any_of(word, [](char32_t each) { return in_case<u_tolower>(each) != each; });
}

// ß has no capital of its own on most keyboards, so it does not count.
bool has_small_letter(const Word& word) {
  return std::ranges::any_of(word, [](char32_t each) { return in_case<u_toupper>(each) != each; });
}

Word in_small_letters(Word word) {
  const bool ends_in_sigma = word.back() == U'Σ';
  std::ranges::transform(word, word.begin(), in_case<u_tolower>);
  if (ends_in_sigma) word.back() = U'ς';
  return word;
}

bool is_prefix(const Word& part) {
  const bool elided =
      part.size() == 2 && is_among(U"od", part[0]) && is_among(apostrophes, part[1]);
  return elided || part == U"mc";
}

Word capitalised(const Word& typed) {
  Word word = in_small_letters(typed);
  Word part;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (is_prefix(part)) part.clear();
    const bool starts_part = std::ranges::none_of(part, is_letter);
    part += word[at];
    if (is_among(dividers, word[at])) part.clear();
    // From what was typed, since İ does not come back from its small letter.
    if (starts_part) word[at] = in_case<u_totitle>(typed[at]);
  }
  return word;
}

void capitalise_all(Words& words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Word small = in_small_letters(words[at]);
    const bool is_between = at > 0 && at + 1 < words.size();
    const bool stays_small = is_between && std::ranges::count(particles, small) > 0;
    words[at] = stays_small ? small : capitalised(words[at]);
  }
}

void capitalise_ends(Words& words) {
  for (Word* end : {&words.front(), &words.back()}) {
    if (!has_capital(*end)) *end = capitalised(*end);
  }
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

// Without case, accents or punctuation.
Words bare_words(std::string_view name) {
  Word bare;
  for (const char32_t character : text::decode(text::fold(name))) {
    if (is_letter(character) || is_mark(character) || u_isdigit(static_cast<UChar32>(character))) {
      const std::optional<char> plain = text::plain_letter(character);
      bare += plain ? static_cast<char32_t>(*plain) : character;
    } else if (!is_among(apostrophes, character)) {
      bare += U' ';
    }
  }
  return split(bare);
}

// Where no space parts the names, 山田 is still a part of 山田太郎.
bool is_part_of(const Words& part, const Words& whole) {
  return !part.empty() && std::ranges::all_of(part, [&](const Word& word) {
    return std::ranges::any_of(whole, [&](const Word& other) {
      return needs_no_space(word) ? other.find(word) != Word::npos : other == word;
    });
  });
}

}  // namespace

Result<std::string> spell_name(std::string_view typed, bool single_names) {
  const Word whole = text::decode(typed);
  Words words = split(whole);
  if (words.empty() || !std::ranges::all_of(words, is_spelt_in_letters)) {
    return refuse(Code::bad_name, "Write your name in letters, without digits or symbols.")
        .because(Reason::not_letters);
  }
  if (words.size() == 1 && !single_names && !needs_no_space(words.front())) {
    return refuse(Code::bad_name, "Give your first and last name, like Ada Example.")
        .because(Reason::one_word);
  }

  const bool is_mixed_case = has_capital(whole) && has_small_letter(whole);
  is_mixed_case ? capitalise_ends(words) : capitalise_all(words);

  std::string name;
  for (const Word& word : words) name += (name.empty() ? "" : " ") + text::encode(word);
  // In its new case a letter may compose with its accent.
  return text::tidy(name);
}

bool same_person(std::string_view one, std::string_view other) {
  const Words ones = bare_words(one);
  const Words others = bare_words(other);
  return is_part_of(ones, others) || is_part_of(others, ones);
}

}  // namespace parlour::bingo
