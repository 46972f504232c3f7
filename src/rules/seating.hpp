#pragma once

#include "base/result.hpp"
#include "rules/roster.hpp"
#include "rules/traits.hpp"

namespace parlour {

// The seats that are not removed.
std::size_t count_players(const Roster& roster);

// Refuses with room_full if the roster, with `extra` more players, is past the game's limit.
Verdict check_space(const Roster& roster, const Traits& traits, std::size_t extra = 0);

}  // namespace parlour
