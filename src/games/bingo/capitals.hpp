#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlour::bingo {

// Hyphens and the full stop, and their like in Hebrew, Chinese, Japanese and Tibetan.
inline constexpr std::u32string_view dividers = U"-‐‑.־·・་";
inline constexpr std::u32string_view apostrophes = U"'’‘׳";

inline bool is_among(std::u32string_view set, char32_t character) {
  return set.find(character) != std::u32string_view::npos;
}

// Whether a word in small letters is one like "van" or "de", which links the others of a name.
bool is_particle(std::u32string_view word);

// Mends the capitals of each word of a name, and leaves those that look meant, as in DeShawn or AJ.
void mend_capitals(std::vector<std::u32string>& words);

}  // namespace parlour::bingo
