#include <algorithm>

#include "games/mind/bots.hpp"
#include "games/mind/hold.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/spectators.hpp"
#include "games/mind/team.hpp"
#include "games/mind/vote.hpp"
#include "rules/seating.hpp"

namespace parlour::mind {
namespace {

bool is_person_in_game(const Table<Mind>& table, SeatId seat) {
  return is_in_game(table, seat) && !is_bot(table, seat);
}

void wait_for(Turn<Mind>& turn, SeatId seat) {
  turn.edit_seat(seat).ready = false;
  if (turn.shared().until) turn.edit_shared().until.reset();
}

// For when a player has just been excused, who may be the last that the others waited for.
void stop_waiting(Turn<Mind>& turn) {
  if (turn.shared().phase == Phase::focusing) return count_down_if_ready(turn);
  if (turn.shared().phase == Phase::voting) throw_if_agreed(turn);
}

void stand_in(Turn<Mind>& turn, SeatId seat) {
  turn.edit_seat(seat).stood_in = true;
  stop_waiting(turn);
  // Or the bot might find its card long overdue, and throw it down at once.
  if (turn.shared().phase == Phase::playing && turn.seat_of(seat).next_card()) {
    restart_count(turn);
  }
}

// Whoever comes back to cards gets a moment to look at them.
void take_back(Turn<Mind>& turn, SeatId seat) {
  if (!turn.seat_of(seat).stood_in || turn.member(seat).removed) return;
  turn.edit_seat(seat).stood_in = false;
  if (!is_in_game(turn, seat) || !turn.seat_of(seat).next_card()) return;
  if (turn.shared().phase == Phase::focusing) wait_for(turn, seat);
  if (turn.shared().phase == Phase::playing) call(turn, seat, Event::returned);
}

}  // namespace

Verdict act(Turn<Mind>& turn, const HandToBot& hand) {
  if (Verdict allowed = check_not_watching(turn); !allowed) return allowed;
  if (Verdict known = check_seat(turn.roster(), hand.seat); !known) return known;
  if (!is_person_in_game(turn, hand.seat) || turn.member(hand.seat).online) {
    return refuse(Refusal::not_absent, "Only a seat whose player has left a game goes to a bot.");
  }
  const Millis away = turn.now() - turn.seat_of(hand.seat).away_since.value_or(turn.now());
  if (!turn.actor().host && away < long_absence) {
    return refuse(Code::host_only, "For the first 30 seconds, only the host can do that.");
  }
  stand_in(turn, hand.seat);
  return accept();
}

void notice(Turn<Mind>& turn, const WentOffline& news) {
  if (turn.member(news.seat).erased) return;
  turn.edit_seat(news.seat).away_since = turn.now();
  if (!is_person_in_game(turn, news.seat)) return;
  if (!turn.seat_of(news.seat).next_card()) return stop_waiting(turn);

  if (turn.shared().phase == Phase::focusing) return wait_for(turn, news.seat);
  if (turn.shared().phase == Phase::voting) return cancel_vote(turn, Event::dropped, news.seat);
  stop_for_lost_link(turn, news.seat);
}

void notice(Turn<Mind>& turn, const HeardFrom& news) {
  if (turn.seat_of(news.seat).must_answer_by) turn.edit_seat(news.seat).must_answer_by.reset();
}

void notice(Turn<Mind>& turn, const CameOnline& news) {
  if (turn.seat_of(news.seat).away_since) turn.edit_seat(news.seat).away_since.reset();
  take_back(turn, news.seat);
}

void notice(Turn<Mind>& turn, const SeatRemoved& news) {
  if (is_person_in_game(turn, news.seat)) stand_in(turn, news.seat);
  seat_the_queue(turn);
}

void notice(Turn<Mind>& turn, const SeatRestored& news) {
  if (turn.member(news.seat).online) take_back(turn, news.seat);
  seat_the_queue(turn);
}

void notice(Turn<Mind>& turn, const Restarted&) {
  const Shared& shared = turn.shared();
  if (!shared.is_under_way()) return;

  for (const SeatId seat : shared.team) {
    const Player& player = turn.seat_of(seat);
    if (player.call) turn.edit_seat(seat).call.reset();
    const bool is_away = !is_bot(turn, seat) && !turn.member(seat).online;
    if (is_away && player.away_since.value_or(Time::max()) > turn.now()) {
      turn.edit_seat(seat).away_since = turn.now();
    }
  }

  const auto is_ready = [&](SeatId seat) { return turn.seat_of(seat).ready; };
  if (shared.phase != Phase::focusing) turn.edit_shared().report(Event::restarted);
  if (shared.phase != Phase::focusing || std::ranges::any_of(shared.team, is_ready)) pause(turn);
}

}  // namespace parlour::mind
