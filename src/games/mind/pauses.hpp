#pragma once

#include "games/mind/rules.hpp"

// Stopping play, and taking it up again.
namespace parlour::mind {

inline constexpr Millis countdown = 1500ms;

// Play stops until everyone is ready. Any held card goes back to its hand.
void pause(Turn<Mind>& turn);
void count_down_if_ready(Turn<Mind>& turn);
void resume(Turn<Mind>& turn);

// What a player shows, and a player's call to stop play, each take effect once no card is held.
void gesture(Turn<Mind>& turn, SeatId seat, bool hesitating);
void call(Turn<Mind>& turn, SeatId seat, Event reason);
void heed_players(Turn<Mind>& turn);

bool is_stopping(const Table<Mind>& table);

}  // namespace parlour::mind
