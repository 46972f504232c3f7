#pragma once

#include <vector>

#include "base/result.hpp"
#include "rules/roster.hpp"

namespace parlour {

// The players are the seats that are neither removed nor spectators.
std::vector<SeatId> players_of(const Roster& roster);
std::size_t count_players(const Roster& roster);

// Refuses with out_of_range if a command names a seat that the room has never had, or has erased.
Verdict check_seat(const Roster& roster, SeatId seat);

// These refuse with room_full if `extra` more players, or spectators, would be too many.
Verdict check_space(const Roster& roster, std::size_t seats, std::size_t extra = 0);
Verdict check_space_to_watch(const Roster& roster, std::size_t extra = 0);

}  // namespace parlour
