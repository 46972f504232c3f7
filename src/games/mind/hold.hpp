#pragma once

#include "games/mind/rules.hpp"

// The network must not cost a life. A card that is not the lowest of all is held, unseen, for as
// long as a lower one could still be on its way, and until its holder has shown a sign of life.
// In a blind game every card is held alike, so that nothing that happens depends on a number.
namespace parlour::mind {

inline constexpr Millis shortest_hold = 150ms;
inline constexpr Millis longest_hold = 500ms;
inline constexpr Millis time_to_answer = 2s;

struct Hold {
  Time until{};
  OwnedCard owned;
};

Millis hold_for(const Table<Mind>& table, SeatId player);
std::optional<Hold> first_hold_to_end(const Table<Mind>& table);

// Once someone has called for play to stop, only the cards that a held one waits for are taken.
// Blind, that could be any card.
bool comes_too_late(const Table<Mind>& table, Card card);

void play_next_card(Turn<Mind>& turn, SeatId seat);
// The hold has run out. Unless a link is dead, its card is a mistake, or lands face down.
void end_hold(Turn<Mind>& turn, const Hold& hold);
// Stops play for a player who cannot reach it, and gives back the cards held above theirs.
void stop_for_lost_link(Turn<Mind>& turn, SeatId seat);

}  // namespace parlour::mind
