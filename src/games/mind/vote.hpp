#pragma once

#include "games/mind/rules.hpp"

// The vote on a shuriken.
namespace parlour::mind {

inline constexpr Millis time_to_vote = 15s;

void open_vote(Turn<Mind>& turn);
void throw_if_agreed(Turn<Mind>& turn);
void cancel_vote(Turn<Mind>& turn, Event reason, IfAny<SeatId> seat = {});

}  // namespace parlour::mind
