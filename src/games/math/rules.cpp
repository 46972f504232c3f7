#include "games/math/rules.hpp"

#include <algorithm>

#include "games/math/dealer.hpp"
#include "games/math/ladder.hpp"
#include "rules/seating.hpp"

namespace parlour::math {
namespace {

Verdict check_open(Turn<Math>& turn, std::optional<int> round, int index) {
  if (Verdict playing = rounds::begin_move(turn, round); !playing) return playing;
  const Player& player = turn.seat();
  if (index == player.open_index() && !player.has_finished(turn.shared())) return accept();
  return refuse(Refusal::stale, "That is not the open problem.");
}

std::optional<Millis> time_taken(std::optional<double> ms) {
  if (!ms) return std::nullopt;
  return Millis{static_cast<int>(std::clamp<double>(*ms, 0, longest_time.count()))};
}

void plan_lesson(Turn<Math>& turn, const Member& member) {
  const Shared& shared = turn.shared();
  Player& player = turn.edit_seat(member.seat);
  const Grasps grasps =
      grasps_of(player.paces, player.troubles, player.last_played, member.past.get());
  player.lesson = Lesson::plan(choose_facts(shared.deck, *shared.setting, grasps), turn.random());
}

bool is_taking_part(const Table<Math>& table, const Member& member) {
  const Player& player = table.seat_of(member.seat);
  return !member.removed && player.in_round && !player.absent;
}

// When the member's open problem runs out of time, if it can.
std::optional<Time> time_up_for(const Table<Math>& table, const Member& member) {
  const Player& player = table.seat_of(member.seat);
  if (!is_taking_part(table, member) || player.has_finished(table.shared())) return std::nullopt;
  return *player.opened_at + std::chrono::seconds{*table.shared().setting->seconds_each} +
         rounds::grace;
}

bool times_each_problem(const Shared& shared) {
  return shared.clock.is_running() && shared.setting->seconds_each;
}

// A round of so many problems ends once everyone who is there has reached the last.
void end_if_all_finished(Turn<Math>& turn) {
  const std::optional<Finishers> all = finishers(turn);
  if (all && all->done > 0 && all->done == all->of) {
    rounds::end_round(turn, rounds::Ending::played_out);
  }
}

Verdict end_move(Turn<Math>& turn) {
  if (turn.seat().has_finished(turn.shared())) end_if_all_finished(turn);
  return accept();
}

}  // namespace

Result<Shared> open(const Opening<Math>& opening) {
  return Shared{{.solo = opening.kind == RoomKind::solo}};
}

Verdict act(Turn<Math>& turn, const Start& start) {
  const Result<Setting> chosen = setting_of(start);
  if (!chosen) return chosen.problem();
  const Setting& setting = *chosen;
  if (Verdict begun = rounds::begin_round(turn, setting); !begun) return begun;
  if (setting.practise && (!turn.actor().seat || count_players(turn.roster()) != 1)) {
    return refuse(Code::out_of_range,
                  "Slow facts are one player's own. Play alone to practise them.")
        .because(Reason::not_alone);
  }

  if (setting.personal) {
    turn.edit_shared().deck = ladder_of(setting, turn.random());
    for (const Member& member : turn.roster()) {
      if (!member.erased) plan_lesson(turn, member);
    }
    return accept();
  }
  const Player learner = setting.practise ? turn.seat() : Player{};
  turn.edit_shared().deck = deal(setting, learner.paces, learner.troubles, turn.random());
  return accept();
}

Verdict act(Turn<Math>& turn, const Answer& answer) {
  if (Verdict is_open = check_open(turn, answer.round, answer.index); !is_open) return is_open;
  if (answer.value != turn.seat().problem(turn.shared(), answer.index).result()) {
    return refuse(Refusal::wrong, "That is not the answer.");
  }
  turn.seat().solve(turn.shared(), turn.now(), time_taken(answer.ms), turn.random());
  return end_move(turn);
}

Verdict act(Turn<Math>& turn, const Miss& miss) {
  if (Verdict is_open = check_open(turn, miss.round, miss.index); !is_open) return is_open;
  if (miss.value == turn.seat().problem(turn.shared(), miss.index).result()) {
    return refuse(Code::out_of_range, "That value is right. Send it as an answer.");
  }
  turn.seat().miss(turn.shared(), turn.now(), time_taken(miss.ms), miss.value, turn.random());
  return accept();
}

Verdict act(Turn<Math>& turn, const PassProblem& pass) {
  if (Verdict is_open = check_open(turn, pass.round, pass.index); !is_open) return is_open;
  turn.seat().pass(turn.shared(), turn.now(), time_taken(pass.ms), turn.random());
  return end_move(turn);
}

std::optional<Finishers> finishers(const Table<Math>& table) {
  const Shared& shared = table.shared();
  if (!shared.clock.is_running() || !shared.has_last_question()) return std::nullopt;
  Finishers all;
  for (const Member& member : table.roster()) {
    if (!is_taking_part(table, member)) continue;
    ++all.of;
    if (table.seat_of(member.seat).has_finished(shared)) ++all.done;
  }
  return all;
}

Verdict join(Turn<Math>& turn) {
  Verdict joined = rounds::join(turn);
  if (joined && turn.shared().clock.is_running() && turn.shared().setting->personal) {
    plan_lesson(turn, turn.member(turn.seat_id()));
  }
  return joined;
}

std::optional<Time> deadline(const Table<Math>& table) {
  std::optional<Time> due = rounds::deadline(table);
  if (!times_each_problem(table.shared())) return due;
  for (const Member& member : table.roster()) {
    const std::optional<Time> own = time_up_for(table, member);
    if (own && (!due || own < due)) due = own;
  }
  return due;
}

void notice(Turn<Math>& turn, const DeadlinePassed& news) {
  if (rounds::deadline(turn).value_or(Time::max()) <= turn.now()) rounds::notice(turn, news);
  if (!times_each_problem(turn.shared())) return;
  for (const Member& member : turn.roster()) {
    if (time_up_for(turn, member).value_or(Time::max()) > turn.now()) continue;
    turn.edit_seat(member.seat).run_out(turn.shared(), turn.now(), !member.online, turn.random());
  }
  end_if_all_finished(turn);
}

void notice(Turn<Math>& turn, const SeatRemoved& news) {
  if (turn.shared().clock.is_running() && !turn.member(news.seat).erased) {
    Player& player = turn.edit_seat(news.seat);
    player.removed_at = player.open_index();
  }
  end_if_all_finished(turn);
}

}  // namespace parlour::math
