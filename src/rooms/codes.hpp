#pragma once

#include <string>
#include <string_view>

#include "base/named.hpp"
#include "base/random.hpp"

namespace parlour {

// A room's code as it is properly written: in capitals, without spaces or hyphens.
using RoomCode = Named<struct RoomCodeMeaning>;

// Six consonants that suggest no rude word.
RoomCode draw_code(Random& random);

bool suggests_rude_word(std::string_view code);

// Empty if what was typed cannot be a code.
RoomCode tidy_code(std::string_view typed);

}  // namespace parlour
