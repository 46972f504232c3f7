#include "games/mind/pauses.hpp"

#include <algorithm>

#include "games/mind/team.hpp"
#include "games/mind/vote.hpp"

namespace parlour::mind {
namespace {

void show_gestures(Turn<Mind>& turn) {
  for (const SeatId seat : turn.shared().team) {
    if (!turn.seat_of(seat).gesture) continue;
    Player& player = turn.edit_seat(seat);
    player.hesitating = *player.gesture && !player.hand.empty();
    player.gesture.reset();
  }
}

void stop_awaiting_answers(Turn<Mind>& turn) {
  for (const SeatId seat : turn.shared().team) {
    if (turn.seat_of(seat).must_answer_by) turn.edit_seat(seat).must_answer_by.reset();
  }
}

void answer_calls(Turn<Mind>& turn) {
  const auto call_of = [&](SeatId seat) { return std::optional<Event>{turn.seat_of(seat).call}; };
  const SeatId caller = std::ranges::max(turn.shared().team, {}, call_of);
  const Event reason = *call_of(caller);

  // If a mistake has stopped play already, that remains the news.
  if (turn.shared().phase == Phase::playing) turn.edit_shared().report(reason, caller);
  pause(turn);

  for (const SeatId seat : turn.shared().team) {
    Player& player = turn.edit_seat(seat);
    player.agreed = reason == Event::asked && call_of(seat) == reason;
    player.call.reset();
  }
  if (reason == Event::asked) open_vote(turn);
}

}  // namespace

void pause(Turn<Mind>& turn) {
  Shared& shared = turn.edit_shared();
  shared.phase = Phase::focusing;
  shared.until.reset();
  for (const SeatId seat : shared.team) {
    Player& player = turn.edit_seat(seat);
    player.holds.clear();
    player.must_answer_by.reset();
    player.gesture.reset();
    player.ready = player.hesitating = player.agreed = false;
  }
  count_down_if_ready(turn);
}

void count_down_if_ready(Turn<Mind>& turn) {
  if (turn.shared().until || !everyone(turn, &Player::ready)) return;
  turn.edit_shared().until = turn.now() + countdown;
}

void resume(Turn<Mind>& turn) {
  Shared& shared = turn.edit_shared();
  shared.phase = Phase::playing;
  shared.until.reset();
  shared.quiet_since = turn.now();
  ++shared.run;
}

void gesture(Turn<Mind>& turn, SeatId seat, bool hesitating) {
  turn.edit_seat(seat).gesture = hesitating;
  heed_players(turn);
}

void call(Turn<Mind>& turn, SeatId seat, Event reason) {
  Player& player = turn.edit_seat(seat);
  player.call = std::max(reason, player.call.value_or(reason));
  heed_players(turn);
}

void heed_players(Turn<Mind>& turn) {
  if (is_any_card_held(turn)) return;
  stop_awaiting_answers(turn);
  show_gestures(turn);
  if (is_stopping(turn)) answer_calls(turn);
}

bool is_stopping(const Table<Mind>& table) {
  return std::ranges::any_of(table.shared().team,
                             [&](SeatId seat) { return table.seat_of(seat).call.has_value(); });
}

}  // namespace parlour::mind
