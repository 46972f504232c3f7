#pragma once

#include "rules/match.hpp"

namespace parlour::groups {

// It goes among the games that Rooms is given.
const Game& game();

}  // namespace parlour::groups
