#include "games/bingo/capitals.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/characters.hpp"

namespace parlour::bingo {
namespace {

using Word = std::u32string;
using Letters = std::u32string_view;
using text::is_capital;
using text::is_small;

bool is_one_of(Letters word, std::initializer_list<Letters> words) {
  return std::ranges::count(words, word) > 0;
}

bool has_capital(Letters word) { return std::ranges::any_of(word, is_capital); }
bool has_small_letter(Letters word) { return std::ranges::any_of(word, is_small); }

Word in_small_letters(Word word) {
  const bool ends_in_sigma = word.back() == U'Σ';
  std::ranges::transform(word, word.begin(), text::to_lower);
  if (ends_in_sigma) word.back() = U'ς';
  return word;
}

// These are also names, as in Nguyen Le Anh, so they stay small only where that looks meant.
bool may_be_particle(Letters word) {
  return is_one_of(word,
                   {U"af",  U"ap",  U"ben", U"bint", U"binti", U"das", U"dei", U"della", U"des",
                    U"do",  U"dos", U"du",  U"e",    U"el",    U"het", U"i",   U"ibn",   U"le",
                    U"los", U"op",  U"'t",  U"te",   U"ten",   U"ter", U"y",   U"zu"});
}

// The O', D' or Mc after which a capital comes.
bool is_prefix(Letters part) {
  const bool elided =
      part.size() == 2 && is_among(U"od", part[0]) && is_among(apostrophes, part[1]);
  return elided || part == U"mc";
}

// Puts the first letter of each part, and the one after a prefix, as `typed` has it but a capital.
// From what was typed, since İ does not come back from its small letter.
Word with_capitals(Word word, const Word& typed, bool after_dividers) {
  const Word small = in_small_letters(typed);
  Word part;
  bool is_due = true;
  for (std::size_t at = 0; at < word.size(); ++at) {
    // Unicode counts these two apostrophes as letters, but in ʻAkana the capital comes after.
    if (is_due && text::is_letter(typed[at]) && !is_among(U"ʻʼ", typed[at])) {
      word[at] = text::to_title(typed[at]);
      is_due = false;
    }
    part += small[at];
    const bool divides = is_among(dividers, typed[at]);
    if (divides || is_prefix(part)) {
      is_due = !divides || after_dividers;
      part.clear();
    }
  }
  return word;
}

// AJ and JFK are initials. JO, NG and JR are words.
bool are_initials(const Word& small) {
  const auto is_consonant = [](char32_t each) { return is_among(U"bcdfghjklmnpqrstvwxz", each); };
  if (is_one_of(small, {U"ah", U"al", U"an",  U"dr", U"ed", U"el", U"em", U"im", U"in", U"jr",
                        U"mc", U"mr", U"mrs", U"ms", U"ng", U"oh", U"oz", U"sr", U"st", U"un"})) {
    return false;
  }
  if (small.size() == 2) return small[0] <= U'z' && is_consonant(small[1]);
  return small.size() == 3 && std::ranges::all_of(small, is_consonant);
}

// A capital that was meant starts a syllable: it follows no other, and is not the last letter.
bool has_stray_capital(Letters word) {
  if (word.starts_with(U"IJ")) word.remove_prefix(1);
  const auto both = [](char32_t one, char32_t next) { return is_capital(one) && is_capital(next); };
  const bool ends_in_one = word.size() > 1 && is_capital(word.back()) && is_small(word.end()[-2]);
  return ends_in_one || std::ranges::adjacent_find(word, both) != word.end();
}

// As d'Artagnan, al-Rashid and deGrasse do.
bool starts_with_particle(Letters word) {
  const Letters start{word.begin(), std::ranges::find_if_not(word, is_small)};
  const bool is_elided = start.size() == 1 && word.size() > 1 && is_among(apostrophes, word[1]);
  return is_elided ? is_among(U"dl", start[0])
                   : start.size() > 1 && (is_particle(start) || may_be_particle(start));
}

struct Place {
  bool is_first = false;
  bool is_last = false;
  bool name_has_capitals = false;
};

Word mended(const Word& typed, Place place) {
  Word small = in_small_letters(typed);
  const bool is_between = !place.is_first && !place.is_last;
  if (!has_capital(typed) || !has_small_letter(typed)) {
    if (is_between && is_particle(small)) return small;
    if (is_between && place.name_has_capitals && typed == small && may_be_particle(small)) {
      return small;
    }
    const bool is_numeral = !place.is_first && is_one_of(small, {U"ii", U"iii", U"iv"});
    if (is_numeral || (has_capital(typed) && are_initials(small))) {
      std::ranges::transform(small, small.begin(), text::to_upper);
      return small;
    }
  } else if (!has_stray_capital(typed)) {
    if (!is_small(typed.front())) return with_capitals(typed, typed, false);
    if (starts_with_particle(typed)) return typed;
  }
  return with_capitals(small, typed, true);
}

}  // namespace

bool is_particle(Letters word) {
  return is_one_of(
      word, {U"van", U"von", U"der", U"den", U"de", U"del", U"da", U"di", U"la", U"bin", U"al"});
}

void mend_capitals(std::vector<Word>& words) {
  const bool has_capitals = std::ranges::any_of(words, has_capital);
  for (std::size_t at = 0; at < words.size(); ++at) {
    words[at] = mended(words[at], {at == 0, at + 1 == words.size(), has_capitals});
  }
}

}  // namespace parlour::bingo
