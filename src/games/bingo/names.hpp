#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::bingo {

// A tidied name as it will stand over the card. Refuses with bad_name, and the reason
// not_letters or one_word.
Result<std::string> spell_name(std::string_view typed, bool single_names);

// Whether a word is in a script that writes a whole name without spaces.
bool needs_no_space(std::u32string_view word);

}  // namespace parlour::bingo
