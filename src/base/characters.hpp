#pragma once

#include <string>
#include <string_view>

// What Unicode says of one character.
namespace parlour::text {

bool is_letter(char32_t character);
// An accent, a vowel sign or the like, which is written on the letter before it.
bool is_mark(char32_t character);
// In any script.
bool is_digit(char32_t character);
bool is_space(char32_t character);
// Drawn as nothing, like a joiner or a filler.
bool is_ignorable(char32_t character);

inline bool is_among(std::u32string_view set, char32_t character) {
  return set.find(character) != std::u32string_view::npos;
}

// One character for one, so ß stays as it is. Whole words go through base/language.hpp.
char32_t to_upper(char32_t character);
char32_t to_lower(char32_t character);
char32_t to_title(char32_t character);

// No character is both: ǅ has a capital form, but starts a word as a capital does. ß is neither,
// since most keyboards have no capital for it.
bool is_capital(char32_t character);
bool is_small(char32_t character);

// The letter and then its marks (NFD): É gives E and an acute accent.
std::u32string parts_of(char32_t character);

}  // namespace parlour::text
