#include "games/mind/rules.hpp"

#include "games/mind/bots.hpp"
#include "games/mind/hold.hpp"
#include "games/mind/levels.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/team.hpp"
#include "games/mind/vote.hpp"

namespace parlour::mind {
namespace {

bool is_now(const Turn<Mind>& turn, Phase phase) {
  return turn.shared().phase == phase && is_in_game(turn, turn.seat_id());
}

Problem not_playing() { return refuse(Refusal::not_playing, "Play is not running just now."); }

Verdict vote(Turn<Mind>& turn, bool agree) {
  if (agree) {
    turn.seat().agreed = true;
    throw_if_agreed(turn);
  } else {
    cancel_vote(turn, Event::declined, turn.seat_id());
  }
  return accept();
}

void meet_deadline(Turn<Mind>& turn, Time due) {
  if (turn.shared().phase == Phase::focusing) return resume(turn);
  if (turn.shared().phase == Phase::voting) return cancel_vote(turn, Event::lapsed);

  const auto move = next_bot_move(turn);
  if (!move || move->at > due) return end_hold(turn, first_hold_to_end(turn).value());
  if (move->only_hesitates) return gesture(turn, move->seat, true);
  play_next_card(turn, move->seat);
}

}  // namespace

Verdict act(Turn<Mind>& turn, const Ready&) {
  if (!is_now(turn, Phase::focusing)) {
    return refuse(Refusal::not_focusing, "Nobody is waiting for you to be ready.");
  }
  take_part(turn, turn.seat_id());
  turn.seat().ready = true;
  count_down_if_ready(turn);
  return accept();
}

Verdict act(Turn<Mind>& turn, const Play& play) {
  const auto stale = [] { return refuse(Refusal::stale, "Play stopped before that card came."); };
  if (!is_now(turn, Phase::playing) || play.run != turn.shared().run) return stale();
  if (play.card != turn.seat().next_card()) {
    return refuse(Refusal::not_your_lowest, "You can only play your lowest card.");
  }
  if (comes_too_late(turn, play.card)) return stale();

  play_next_card(turn, turn.seat_id());
  return accept();
}

Verdict act(Turn<Mind>& turn, const Hesitate& hesitate) {
  if (!is_now(turn, Phase::playing)) return not_playing();
  gesture(turn, turn.seat_id(), hesitate.on);
  return accept();
}

Verdict act(Turn<Mind>& turn, const Stop&) {
  if (!is_now(turn, Phase::playing)) return not_playing();
  call(turn, turn.seat_id(), Event::stopped);
  return accept();
}

Verdict act(Turn<Mind>& turn, const Shuriken& shuriken) {
  if (is_now(turn, Phase::voting)) return vote(turn, shuriken.agree);
  if (!is_now(turn, Phase::playing)) return not_playing();
  if (!shuriken.agree) return refuse(Refusal::not_playing, "Nobody has asked for a shuriken.");
  if (turn.shared().shurikens == 0) {
    return refuse(Refusal::no_shuriken, "The team has no shuriken left.");
  }
  call(turn, turn.seat_id(), Event::asked);
  return accept();
}

std::optional<Time> deadline(const Table<Mind>& table) {
  if (table.shared().phase != Phase::playing) return table.shared().until;
  const auto hold = first_hold_to_end(table);
  const auto move = next_bot_move(table);
  if (move && (!hold || move->at <= hold->until)) return move->at;
  return hold ? std::optional{hold->until} : std::nullopt;
}

void notice(Turn<Mind>& turn, const DeadlinePassed&) {
  for (auto due = deadline(turn); due && *due <= turn.now(); due = deadline(turn)) {
    meet_deadline(turn, *due);
  }
}

}  // namespace parlour::mind
