#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::bingo {

// A tidied name as it will stand over the card. Refuses with bad_name, and the reason
// not_letters or one_word.
Result<std::string> spell_name(std::string_view typed, bool single_names);

// Whether one name is the other or a part of it, as "sean" is of "Seán O'Neill". Case, accents
// and the order of the words do not count.
bool same_person(std::string_view one, std::string_view other);

}  // namespace parlour::bingo
