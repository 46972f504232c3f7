#pragma once

#include <vector>

#include "base/result.hpp"
#include "rules/roster.hpp"
#include "rules/traits.hpp"

namespace parlour {

// The players are the seats that are not removed.
std::vector<SeatId> players_of(const Roster& roster);
std::size_t count_players(const Roster& roster);

// Refuses with out_of_range if a command names a seat that the room has never had, or has erased.
Verdict check_seat(const Roster& roster, SeatId seat);

// Refuses with room_full if the roster, with `extra` more players, is past the game's limit.
Verdict check_space(const Roster& roster, const Traits& traits, std::size_t extra = 0);

}  // namespace parlour
