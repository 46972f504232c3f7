#pragma once

#include "games/mind/rules.hpp"

// A bot counts in silence from the top of the pile to its own card. It reads its own hand, and of
// the others only what their shared view shows. Blind, it counts from the start of the level.
namespace parlour::mind {

// The time that anyone takes to see a card land and to move.
inline constexpr Millis reaction = 500ms;

struct BotMove {
  Time at{};
  SeatId seat{};
  // After a long wait, a bot lifts its card a moment before playing it.
  bool only_hesitates = false;
};

std::optional<BotMove> next_bot_move(const Table<Mind>& table);

// For when a card lands, or a bot takes a seat over.
void restart_count(Turn<Mind>& turn);

// These are told of cards as they are shown, before they leave their hands.
void learn_from_card(Turn<Mind>& turn, const OwnedCard& laid);
void learn_from_mistake(Turn<Mind>& turn, const OwnedCard& laid, const OwnedCard& skipped);

// A face-down card teaches nothing until it is turned over, so the count as it lands is kept.
IfAny<Millis> telling_count(const Table<Mind>& table, SeatId seat);
void learn_from_turning(Turn<Mind>& turn, const FaceDown& card);

}  // namespace parlour::mind
