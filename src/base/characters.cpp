#include "base/characters.hpp"

#include <utf8proc.h>

#include <array>

namespace parlour::text {
namespace {

utf8proc_int32_t code_of(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

bool is_in(char32_t character, utf8proc_category_t first, utf8proc_category_t last) {
  const utf8proc_category_t category = utf8proc_category(code_of(character));
  return category >= first && category <= last;
}

}  // namespace

bool is_letter(char32_t character) {
  return is_in(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool is_mark(char32_t character) {
  return is_in(character, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME);
}

bool is_digit(char32_t character) {
  return utf8proc_category(code_of(character)) == UTF8PROC_CATEGORY_ND;
}

bool is_space(char32_t character) {
  return (character >= U'\t' && character <= U'\r') || character == U'\x85' ||
         is_in(character, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool is_ignorable(char32_t character) {
  if (utf8proc_category(code_of(character)) != UTF8PROC_CATEGORY_CN) {
    return utf8proc_get_property(code_of(character))->ignorable != 0;
  }
  // Unicode keeps these for ignorable characters to come, which utf8proc does not record.
  return character == U'\u2065' || (character >= U'\uFFF0' && character <= U'\uFFF8') ||
         (character >= U'\U000E0000' && character <= U'\U000E0FFF');
}

char32_t to_upper(char32_t character) {
  if (character == U'ß') return character;
  return static_cast<char32_t>(utf8proc_toupper(code_of(character)));
}

char32_t to_lower(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(code_of(character)));
}

char32_t to_title(char32_t character) {
  if (character == U'ß') return character;
  return static_cast<char32_t>(utf8proc_totitle(code_of(character)));
}

bool is_capital(char32_t character) { return to_lower(character) != character; }

bool is_small(char32_t character) {
  return to_upper(character) != character && !is_capital(character);
}

std::u32string parts_of(char32_t character) {
  std::array<utf8proc_int32_t, 8> parts{};
  const utf8proc_ssize_t count = utf8proc_decompose_char(code_of(character), parts.data(),
                                                         parts.size(), UTF8PROC_DECOMPOSE, nullptr);
  if (count <= 0) return {character};
  return {parts.begin(), parts.begin() + count};
}

}  // namespace parlour::text
