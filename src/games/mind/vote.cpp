#include "games/mind/vote.hpp"

#include <algorithm>

#include "games/mind/levels.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {

void open_vote(Turn<Mind>& turn) {
  Shared& shared = turn.edit_shared();
  shared.phase = Phase::voting;
  shared.until = turn.now() + time_to_vote;
  throw_if_agreed(turn);
}

void throw_if_agreed(Turn<Mind>& turn) {
  if (!everyone(turn, &Player::agreed)) return;

  OwnedCards lowest;
  for (const SeatId seat : turn.shared().team) {
    if (const auto card = turn.seat_of(seat).next_card()) lowest.push_back({*card, seat});
  }
  std::ranges::sort(lowest, {}, &OwnedCard::card);

  --turn.edit_shared().shurikens;
  pause(turn);
  move_cards(turn, Event::shuriken, {}, lowest);
}

void cancel_vote(Turn<Mind>& turn, Event reason, IfAny<SeatId> seat) {
  turn.edit_shared().report(reason, seat);
  pause(turn);
}

}  // namespace parlour::mind
