#pragma once

#include "games/mind/rules.hpp"

// Questions about who is playing, and what they hold.
namespace parlour::mind {

// The team of the game under way, or else those who would be dealt into the next.
std::vector<SeatId> seats_at(const Table<Mind>& table);

bool is_in_game(const Table<Mind>& table, SeatId seat);
bool is_bot(const Table<Mind>& table, SeatId seat);

// Whether every player has this flag set. Bots are always ready, and always agree.
bool everyone(const Table<Mind>& table, bool Player::*flag);

bool is_any_card_held(const Table<Mind>& table);

// Held cards included.
OwnedCards cards_in_hands(const Table<Mind>& table);

}  // namespace parlour::mind
