#pragma once

#include <string>
#include <string_view>
#include <vector>

// Tells whom a name means. Case, accents and the order of the words never count.
namespace parlour::bingo {

// Whether one name is the other or a short form of it, as "sean" and "Sean O." are of
// "Seán O'Neill".
bool same_person(std::string_view one, std::string_view other);

// Whether a note names one or more of these people, and nobody else.
bool names_an_owner(std::string_view note, const std::vector<std::string>& owners);

}  // namespace parlour::bingo
