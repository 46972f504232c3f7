#pragma once

#include "games/mind/rules.hpp"

// The network must not cost a life. A card that is not the lowest of all is held, unseen, for as
// long as a lower one could still be on its way.
namespace parlour::mind {

inline constexpr Millis shortest_hold = 150ms;
inline constexpr Millis longest_hold = 500ms;

struct Hold {
  Time until{};
  Card card{};
};

Millis hold_for(const Table<Mind>& table, SeatId player);
std::optional<Hold> first_hold_to_end(const Table<Mind>& table);

// Once someone has called for play to stop, only the cards that a held one waits for are taken.
bool comes_too_late(const Table<Mind>& table, Card card);

void play_next_card(Turn<Mind>& turn, SeatId seat);
// The hold on this card has run out, and someone still has a lower one.
void make_mistake(Turn<Mind>& turn, Card card);
void give_back_cards_above(Turn<Mind>& turn, Card card);

}  // namespace parlour::mind
