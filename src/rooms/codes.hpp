#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"

namespace parlour {

// Six consonants that suggest no rude word.
std::string draw_code(Random& random);

bool suggests_rude_word(std::string_view code);

// As a code is properly written: in capitals, without spaces or hyphens. Empty if what was typed
// cannot be a code.
std::string tidy_code(std::string_view typed);

}  // namespace parlour
