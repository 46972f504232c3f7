#include "games/mind/hold.hpp"

#include <algorithm>

#include "games/mind/bots.hpp"
#include "games/mind/levels.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

constexpr Millis safety_margin = 50ms;

// Held cards land for as long as the lowest card of all is one of them.
void land_cards(Turn<Mind>& turn) {
  OwnedCards landing = cards_in_hands(turn);
  const auto is_played = [&](const OwnedCard& owned) { return is_held(turn, owned); };
  landing.erase(std::ranges::find_if_not(landing, is_played), landing.end());
  if (landing.empty()) return;

  learn_from_card(turn, landing.front());
  restart_count(turn);
  move_cards(turn, Event::played, landing, {});
  heed_players(turn);
}

bool may_hold_below(const Table<Mind>& table, SeatId seat, const OwnedCard& played) {
  const std::optional<Card> next = table.seat_of(seat).next_card();
  return next && seat != played.seat && (table.shared().blind || *next < played.card);
}

// They are asked as the hold begins, so that over a good link it lasts no longer.
void ask_holders_below(Turn<Mind>& turn, const OwnedCard& played) {
  for (const SeatId seat : turn.shared().team) {
    const bool can_be_asked = turn.member(seat).linked && !turn.seat_of(seat).must_answer_by;
    if (!can_be_asked || !may_hold_below(turn, seat, played)) continue;
    turn.edit_seat(seat).must_answer_by = turn.now() + time_to_answer;
    turn.ask_for_sign_of_life(seat);
  }
}

std::optional<SeatId> silent_holder_below(const Table<Mind>& table, const OwnedCard& played) {
  for (const SeatId seat : table.shared().team) {
    if (table.seat_of(seat).must_answer_by && may_hold_below(table, seat, played)) return seat;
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

// Held cards that may be higher than this one go back to their hands.
void give_back_cards_above(Turn<Mind>& turn, Card card) {
  for (const OwnedCard& owned : cards_in_hands(turn)) {
    if (!is_held(turn, owned) || (owned.card <= card && !turn.shared().blind)) continue;
    Player& player = turn.edit_seat(owned.seat);
    player.holds.resize(std::ranges::find(player.hand, owned.card) - player.hand.begin());
  }
}

bool ends_before(const Table<Mind>& table, const Hold& one, const Hold& other) {
  if (one.until != other.until) return one.until < other.until;
  return !table.shared().blind && one.owned.card < other.owned.card;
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
      Hold hold{player.holds[at], {player.hand[at], seat}};
      if (const auto silent = silent_holder_below(table, hold.owned)) {
        hold.until = std::max(hold.until, *table.seat_of(*silent).must_answer_by);
      }
      if (!first || ends_before(table, hold, *first)) first = hold;
      // Each hand lands from its low end.
      if (table.shared().blind) break;
    }
  }
  return first;
}

bool comes_too_late(const Table<Mind>& table, Card card) {
  const auto waits_for_it = [&](const OwnedCard& owned) {
    return owned.card > card && is_held(table, owned);
  };
  return !table.shared().blind && is_stopping(table) &&
         std::ranges::none_of(cards_in_hands(table), waits_for_it);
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
  ask_holders_below(turn, {card, seat});
  if (!turn.shared().blind) land_cards(turn);
}

void end_hold(Turn<Mind>& turn, const Hold& hold) {
  if (const auto silent = silent_holder_below(turn, hold.owned))
    return stop_for_lost_link(turn, *silent);
  if (!turn.shared().blind) return make_mistake(turn, hold.owned.card);
  lay_face_down(turn, hold.owned.seat);
  heed_players(turn);
}

void stop_for_lost_link(Turn<Mind>& turn, SeatId seat) {
  give_back_cards_above(turn, turn.seat_of(seat).next_card().value());
  call(turn, seat, Event::dropped);
}

}  // namespace parlour::mind
