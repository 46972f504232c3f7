#include "games/mind/hold.hpp"

#include <algorithm>
#include <tuple>

#include "games/mind/bots.hpp"
#include "games/mind/levels.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

constexpr Millis safety_margin = 50ms;

bool is_held(const Table<Mind>& table, const OwnedCard& owned) {
  const auto next = table.seat_of(owned.seat).next_card();
  return !next || owned.card < *next;
}

// Held cards land for as long as the lowest card of all is one of them.
void land_cards(Turn<Mind>& turn) {
  OwnedCards landing = cards_in_hands(turn);
  const auto is_played = [&](const OwnedCard& owned) { return is_held(turn, owned); };
  landing.erase(std::ranges::find_if_not(landing, is_played), landing.end());
  if (landing.empty()) return;

  learn_from_card(turn, landing.front());
  turn.edit_shared().quiet_since = turn.now();
  move_cards(turn, Event::played, landing, {});
  heed_players(turn);
}

bool is_skipped_by(const Player& player, Card card) {
  return player.next_card() && *player.next_card() < card;
}

// They are asked as the hold begins, so that over a good link it lasts no longer.
void ask_holders_below(Turn<Mind>& turn, Card card) {
  for (const SeatId seat : turn.shared().team) {
    const Player& player = turn.seat_of(seat);
    if (!is_skipped_by(player, card) || player.must_answer_by || !turn.member(seat).linked)
      continue;
    turn.edit_seat(seat).must_answer_by = turn.now() + time_to_answer;
    turn.ask_for_sign_of_life(seat);
  }
}

std::optional<SeatId> silent_holder_below(const Table<Mind>& table, Card card) {
  for (const SeatId seat : table.shared().team) {
    const Player& player = table.seat_of(seat);
    if (player.must_answer_by && is_skipped_by(player, card)) return seat;
  }
  return std::nullopt;
}

void make_mistake(Turn<Mind>& turn, Card card) {
  OwnedCards laid;
  OwnedCards skipped;
  for (const OwnedCard& owned : cards_in_hands(turn)) {
    if (owned.card <= card) (is_held(turn, owned) ? laid : skipped).push_back(owned);
  }

  learn_from_mistake(turn, laid.back(), skipped.front());
  --turn.edit_shared().lives;
  pause(turn);
  move_cards(turn, Event::mistake, laid, skipped);
  heed_players(turn);
}

void give_back_cards_above(Turn<Mind>& turn, Card card) {
  for (const OwnedCard& owned : cards_in_hands(turn)) {
    if (owned.card <= card || !is_held(turn, owned)) continue;
    Player& player = turn.edit_seat(owned.seat);
    player.holds.resize(std::ranges::find(player.hand, owned.card) - player.hand.begin());
  }
}

}  // namespace

Millis hold_for(const Table<Mind>& table, SeatId player) {
  Millis hold = shortest_hold;
  for (const SeatId other : table.shared().team) {
    if (other == player || is_bot(table, other) || table.seat_of(other).hand.empty()) continue;
    if (const auto& trip = table.member(other).round_trip) {
      hold = std::max(hold, trip->mean / 2 + 2 * trip->deviation + safety_margin);
    }
  }
  return std::min(hold, longest_hold);
}

std::optional<Hold> first_hold_to_end(const Table<Mind>& table) {
  std::optional<Hold> first;
  for (const SeatId seat : table.shared().team) {
    const Player& player = table.seat_of(seat);
    for (std::size_t at = 0; at < player.holds.size(); ++at) {
      Hold hold{player.holds[at], player.hand[at]};
      if (const auto silent = silent_holder_below(table, hold.card)) {
        hold.until = std::max(hold.until, *table.seat_of(*silent).must_answer_by);
      }
      if (!first || std::tie(hold.until, hold.card) < std::tie(first->until, first->card)) {
        first = hold;
      }
    }
  }
  return first;
}

bool comes_too_late(const Table<Mind>& table, Card card) {
  const auto waits_for_it = [&](const OwnedCard& owned) {
    return owned.card > card && is_held(table, owned);
  };
  return is_stopping(table) && std::ranges::none_of(cards_in_hands(table), waits_for_it);
}

void play_next_card(Turn<Mind>& turn, SeatId seat) {
  Player& player = turn.edit_seat(seat);
  const Card card = player.next_card().value();
  if (player.stood_in) {
    player.stand_ins_card = card;
  } else if (player.stand_ins_card == card) {
    player.stand_ins_card.reset();
  }
  player.holds.push_back(turn.now() + hold_for(turn, seat));
  player.gesture.reset();
  ask_holders_below(turn, card);
  land_cards(turn);
}

void end_hold(Turn<Mind>& turn, Card card) {
  if (const auto silent = silent_holder_below(turn, card)) return stop_for_lost_link(turn, *silent);
  make_mistake(turn, card);
}

void stop_for_lost_link(Turn<Mind>& turn, SeatId seat) {
  give_back_cards_above(turn, turn.seat_of(seat).next_card().value());
  call(turn, seat, Event::dropped);
}

}  // namespace parlour::mind
