#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/language.hpp"

// What CLDR says of each language's letters, and which language a list seems to be in.
namespace parlour::rose {

// In small letters and in the language's order. There are none if it has too many signs.
std::string usual_keys(const Language& language, std::span<const std::string_view> entries);

// The tag of the likeliest language that has the most of the entries' letters.
std::string guess_language(std::span<const std::string_view> entries);

// Of a script such as Chinese or Hangul, which has too many for a keyboard.
bool is_one_of_many_signs(char32_t letter);

bool is_right_to_left(char32_t letter);

}  // namespace parlour::rose
