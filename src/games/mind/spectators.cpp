#include "games/mind/spectators.hpp"

#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

void sit_down(Turn<Mind>& turn, SeatId seat) {
  turn.sit(seat);
  turn.edit_seat(seat).queued = false;
}

}  // namespace

Verdict check_not_watching(const Turn<Mind>& turn) {
  const std::optional<SeatId> seat = turn.actor().seat;
  if (!seat || !turn.member(*seat).spectator) return accept();
  return refuse(Code::no_seat, "You are watching. Take a seat between games to play.");
}

void seat_the_queue(Turn<Mind>& turn) {
  if (turn.shared().is_under_way()) return;
  for (const Member& member : turn.roster()) {
    const bool is_waiting = turn.seat_of(member.seat).queued && !member.removed;
    if (is_waiting && free_seats(turn) > 0) sit_down(turn, member.seat);
  }
}

Verdict act(Turn<Mind>& turn, const Sit&) {
  if (!turn.member(turn.seat_id()).spectator) return accept();
  if (turn.shared().is_under_way()) return already_started();
  sit_down(turn, turn.seat_id());
  return accept();
}

void notice(Turn<Mind>& turn, const WantsToPlay& news) {
  turn.edit_seat(news.seat).queued = true;
  seat_the_queue(turn);
}

}  // namespace parlour::mind
