#pragma once

#include <utf8proc.h>

// What kind a character is, in any script.
namespace parlour::lists {

inline utf8proc_category_t category_of(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

inline bool is_letter(char32_t character) {
  const utf8proc_category_t category = category_of(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

inline bool is_capital(char32_t character) {
  return category_of(character) == UTF8PROC_CATEGORY_LU;
}

inline bool is_small(char32_t character) { return category_of(character) == UTF8PROC_CATEGORY_LL; }

inline bool is_figure(char32_t character) { return category_of(character) == UTF8PROC_CATEGORY_ND; }

inline char32_t to_small(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
}

}  // namespace parlour::lists
