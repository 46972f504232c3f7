#pragma once

#include "games/mind/rules.hpp"

namespace parlour::mind {

// Refuses a spectator what only the host and the players may do.
Verdict check_not_watching(const Turn<Mind>& turn);

// Between games, gives the free seats to the spectators who were sent here to play.
void seat_the_queue(Turn<Mind>& turn);

}  // namespace parlour::mind
