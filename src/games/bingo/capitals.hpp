#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/characters.hpp"

namespace parlour::bingo {

// Hyphens and the full stop, and their like in Hebrew, Chinese, Japanese and Tibetan.
inline constexpr std::u32string_view dividers = U"-‐‑.־·・་";
inline constexpr std::u32string_view apostrophes = U"'’‘׳";

using text::is_among;

// Whether a word in small letters is one like "van" or "de", which links the others of a name.
bool is_particle(std::u32string_view word);

// Mends the capitals of each word of a name, and leaves those that look meant, as in DeShawn or AJ.
void mend_capitals(std::vector<std::u32string>& words);

}  // namespace parlour::bingo
