#include "games/mind/bots.hpp"

#include <algorithm>

#include "games/mind/hold.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

constexpr Millis fastest_pace = 60ms;
constexpr Millis slowest_pace = 1500ms;
constexpr Millis long_wait = 4s;
constexpr Millis hesitation = 1200ms;

int gap_to(const Shared& shared, Card card) {
  const bool has_top = !shared.blind && !shared.pile.empty();
  const int top = has_top ? value_of(shared.pile.back()) : shared.lowest_card - 1;
  return value_of(card) - top;
}

bool has_cards_alone(const Table<Mind>& table, SeatId seat) {
  return std::ranges::all_of(table.shared().team, [&](SeatId other) {
    return other == seat || table.seat_of(other).hand.empty();
  });
}

// Once no person has a card left, there is nobody to keep waiting.
Millis pace_for(const Table<Mind>& table, SeatId bot) {
  if (has_cards_alone(table, bot)) return 0ms;
  const bool people_have_cards = std::ranges::any_of(table.shared().team, [&](SeatId seat) {
    return !is_bot(table, seat) && !table.seat_of(seat).hand.empty();
  });
  return people_have_cards ? table.shared().pace : fastest_pace;
}

std::optional<BotMove> move_of(const Table<Mind>& table, SeatId bot) {
  const Player& player = table.seat_of(bot);
  const Shared& shared = table.shared();
  const std::optional<Card> card = player.next_card();
  // Blind, its own held card is no sign that it was early, so it counts on.
  const bool awaits_landing = !player.holds.empty() && !shared.blind;
  if (!card || awaits_landing || comes_too_late(table, *card)) return std::nullopt;

  const Millis to_count = gap_to(shared, *card) * pace_for(table, bot) - shared.counted;
  const Millis wait = reaction + std::max(to_count, 0ms);
  const Time due = shared.quiet_since + wait;
  const bool has_lifted = player.gesture.value_or(player.hesitating);
  if (wait >= long_wait && !has_lifted) return BotMove{due - hesitation, bot, true};
  return BotMove{due, bot};
}

// Moves the pace toward that of someone who took so long to reach this card. A wide gap says
// more than a narrow one, and no single card counts for more than half.
void learn(Turn<Mind>& turn, Card card, Millis taken) {
  constexpr int telling_gap = 25;
  Shared& shared = turn.edit_shared();
  const int gap = gap_to(shared, card);
  const Millis seen = std::clamp((taken - reaction) / gap, shared.pace / 3, shared.pace * 3);
  const Millis step = (seen - shared.pace) * std::min(gap, telling_gap) / (2 * telling_gap);
  shared.pace = std::clamp(shared.pace + step, fastest_pace, slowest_pace);
}

Millis quiet_for(const Turn<Mind>& turn) { return turn.now() - turn.shared().quiet_since; }

bool shows_a_pace(const Table<Mind>& table, SeatId seat) {
  return !is_bot(table, seat) && !has_cards_alone(table, seat);
}

}  // namespace

std::optional<BotMove> next_bot_move(const Table<Mind>& table) {
  std::optional<BotMove> next;
  for (const SeatId seat : table.shared().team) {
    const auto move = is_bot(table, seat) ? move_of(table, seat) : std::nullopt;
    if (move && (!next || move->at < next->at)) next = move;
  }
  return next;
}

void restart_count(Turn<Mind>& turn) {
  if (turn.shared().blind) turn.edit_shared().counted += quiet_for(turn);
  turn.edit_shared().quiet_since = turn.now();
}

void learn_from_card(Turn<Mind>& turn, const OwnedCard& laid) {
  if (shows_a_pace(turn, laid.seat)) learn(turn, laid.card, quiet_for(turn));
}

// A person who jumped ahead is that fast, and one whom a bot overtook is at least that slow.
void learn_from_mistake(Turn<Mind>& turn, const OwnedCard& laid, const OwnedCard& skipped) {
  learn(turn, is_bot(turn, laid.seat) ? skipped.card : laid.card, quiet_for(turn));
}

IfAny<Millis> telling_count(const Table<Mind>& table, SeatId seat) {
  return shows_a_pace(table, seat) ? IfAny<Millis>{table.shared().counted} : IfAny<Millis>{};
}

void learn_from_turning(Turn<Mind>& turn, const FaceDown& card) {
  if (card.counted) learn(turn, card.owned.card, *card.counted);
}

}  // namespace parlour::mind
