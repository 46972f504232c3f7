#pragma once

#include <algorithm>
#include <vector>

#include "base/json_write.hpp"
#include "rules/game.hpp"
#include "rules/round_clock.hpp"

// Timed rounds in which everyone races through questions. A game that has them
//
// - names a `Setting`: what the host chooses for a round, with `seconds` among its fields;
// - derives its Shared and Seat from the two below, and logs rounds::Entry;
// - has Finish and ShowLeaders among its commands, and `not_playing` and `stale` among its
//   refusals;
// - takes `join`, `notice`, `deadline` and `goal` from here with using-declarations, and lists them
//   and `forget_in_log`, with DeadlinePassed, CameOnline and LeftBehind among its notices.
//
// Only a round's start and end touch every seat. An answer changes one, and the leaders are
// derived.
namespace parlour::rounds {

inline constexpr std::size_t max_bests = 100;

template <class Setting>
struct Shared {
  bool solo = false;
  bool shows_leaders = true;
  // Of the latest round. They count from 1.
  int round = 0;
  std::optional<Setting> setting;
  Clock clock;
  // Its start by the wall clock. Release 1.0 had only the one in `clock`.
  std::optional<Time> date;

  // A game whose round can have a last question says so, because `finish` then cuts it short.
  bool has_last_question() const { return false; }

  BOOST_DESCRIBE_CLASS(Shared, (), (solo, shows_leaders, round, setting, clock, date), (), ())
};

template <class Setting>
struct Best {
  Setting setting;
  int score = 0;

  BOOST_DESCRIBE_CLASS(Best, (), (setting, score), (), ())
};

// A game's own Player adds to `enter` and `leave`, and has `Played played(const Shared&) const`:
// the words or facts of the round that has just ended.
template <class Setting>
struct Player {
  // False for someone who arrived after the latest round.
  bool in_round = false;
  // Has a seat in the round, but has neither been online nor made a move in it.
  bool absent = false;
  // When the open question came up.
  std::optional<Time> opened_at;
  int score = 0;
  // The best with this round's setting, as it was when the round began.
  int to_beat = 0;
  // The most recently set comes last.
  std::vector<Best<Setting>> bests;

  void enter(const Shared<Setting>& shared) {
    const auto best = std::ranges::find(bests, *shared.setting, &Best<Setting>::setting);
    in_round = true;
    absent = true;
    opened_at = shared.clock.starts_at;
    score = 0;
    to_beat = best == bests.end() ? 0 : best->score;
  }

  // Nobody is timed on a question that they have not seen.
  void show_up(Time now) {
    if (absent) opened_at = std::max(now, opened_at.value_or(now));
    absent = false;
  }

  // `cut_off` means that they are offline, so they may have made moves that never arrived.
  void leave(const Shared<Setting>& shared, Time /*bell*/, bool /*cut_off*/) {
    if (score <= to_beat) return;
    std::erase_if(bests, [&](const Best<Setting>& best) { return best.setting == shared.setting; });
    if (bests.size() == max_bests) bests.erase(bests.begin());
    bests.push_back({*shared.setting, score});
  }

  BOOST_DESCRIBE_CLASS(Player, (), (in_round, absent, opened_at, score, to_beat, bests), (), ())
};

// A round, for the exports.
template <class Setting>
struct Entry {
  int round = 0;
  Time started_at;
  Setting setting;
  // One for each seat that the room had by the end, in order.
  std::vector<int> scores;
  std::vector<SeatId> absent;

  BOOST_DESCRIBE_CLASS(Entry, (), (round, started_at, setting, scores, absent), (), ())
};

// Scores run beside the roster, so the seat keeps its place.
template <class Setting>
void forget_in_log(Entry<Setting>& entry, SeatId seat) {
  if (index_of(seat) < entry.scores.size()) entry.scores[index_of(seat)] = 0;
  std::erase(entry.absent, seat);
}

// Only a host may stop a clock.
struct Finish {
  static constexpr std::string_view type = "finish";
  static constexpr Sender sender = Sender::leader;
  std::optional<int> round;
};
BOOST_DESCRIBE_STRUCT(Finish, (), (round))

struct ShowLeaders {
  static constexpr std::string_view type = "show_leaders";
  static constexpr Sender sender = Sender::host;
  bool on = true;
};
BOOST_DESCRIBE_STRUCT(ShowLeaders, (), (on))

template <class G>
typename G::Entry latest_round(const Table<G>& table) {
  const auto& shared = table.shared();
  typename G::Entry entry{shared.round, shared.date.value_or(*shared.clock.starts_at),
                          *shared.setting};
  for (const Member& member : table.roster()) {
    const auto& player = table.seat_of(member.seat);
    if (!player.in_round && !member.erased) break;
    entry.scores.push_back(player.score);
    if (player.absent) entry.absent.push_back(member.seat);
  }
  return entry;
}

// The game then checks the rest of the setting, and deals.
template <class G>
Verdict begin_round(Turn<G>& turn, const typename G::Setting& setting) {
  if (turn.shared().clock.is_running()) {
    return refuse(Code::already_started, "A round is being played. Finish it first.");
  }
  if (Verdict good = check_seconds(setting.seconds); !good) return good;

  auto& shared = turn.edit_shared();
  ++shared.round;
  shared.setting = setting;
  const Millis wait = shared.solo ? 0ms : countdown;
  shared.clock = Clock::set(turn.now(), wait, setting.seconds);
  shared.date = turn.date() + wait;
  for (const Member& member : turn.roster()) {
    if (member.erased) continue;
    auto& player = turn.edit_seat(member.seat);
    player.enter(shared);
    if (member.online || member.seat == turn.actor().seat) player.show_up(turn.now());
  }
  return accept();
}

template <class G>
std::optional<std::string> goal(const Table<G>& table) {
  if (!table.shared().setting) return std::nullopt;
  return json::write(*table.shared().setting);
}

enum class Ending { played_out, cut_short };

// The one place where a player's round ends.
template <class G>
void end_round_for(Turn<G>& turn, const Member& member, Ending ending) {
  if (member.erased || turn.seat_of(member.seat).absent) return;
  auto& player = turn.edit_seat(member.seat);
  const Time bell = turn.shared().clock.ends_at.value_or(turn.now());
  player.leave(turn.shared(), bell, !member.online);

  Played played = player.played(turn.shared());
  if (played.words.empty() && played.facts.empty()) return;
  if (ending == Ending::played_out && player.score > 0) played.goal = goal(turn);
  turn.record(member.seat, std::move(played));
}

template <class G>
void end_round(Turn<G>& turn, Ending ending) {
  turn.edit_shared().clock.stop(turn.now());
  turn.log(latest_round(turn));
  for (const Member& member : turn.roster()) end_round_for(turn, member, ending);
}

// A command that waited out a lost network may be meant for an earlier round.
template <class G>
Verdict check_round(const Table<G>& table, std::optional<int> round) {
  if (!round || *round == table.shared().round) return accept();
  return refuse(G::Refusal::stale, "That was meant for another round.");
}

// Each of a player's commands starts here.
template <class G>
Verdict begin_move(Turn<G>& turn, std::optional<int> round) {
  if (Verdict current = check_round(turn, round); !current) return current;
  if (!turn.shared().clock.takes_answers(turn.now())) {
    return refuse(G::Refusal::not_playing, "No round is being played just now.");
  }
  turn.seat().show_up(turn.now());
  return accept();
}

template <class G>
Verdict join(Turn<G>& turn) {
  if (!turn.shared().clock.is_running()) return accept();
  turn.seat().enter(turn.shared());
  turn.seat().show_up(turn.now());
  return accept();
}

template <class G>
Verdict act(Turn<G>& turn, const Finish& finish) {
  if (Verdict current = check_round(turn, finish.round); !current) return current;
  if (!turn.shared().clock.is_running()) {
    return refuse(G::Refusal::not_playing, "There is no round to finish.");
  }
  const bool is_timed = turn.shared().clock.ends_at.has_value();
  if (is_timed && !turn.actor().host) {
    return refuse(Code::host_only, "Only the host can finish a round before its bell.");
  }
  const bool has_own_end = is_timed || turn.shared().has_last_question();
  end_round(turn, has_own_end ? Ending::cut_short : Ending::played_out);
  return accept();
}

template <class G>
Verdict act(Turn<G>& turn, const ShowLeaders& show) {
  turn.edit_shared().shows_leaders = show.on;
  return accept();
}

template <class G>
void notice(Turn<G>& turn, const DeadlinePassed&) {
  if (turn.shared().clock.has_run_out(turn.now())) return end_round(turn, Ending::played_out);
  turn.edit_shared().clock.phase = Phase::playing;
}

template <class G>
void notice(Turn<G>& turn, const CameOnline& news) {
  if (!turn.shared().clock.is_running() || !turn.seat_of(news.seat).absent) return;
  turn.edit_seat(news.seat).show_up(turn.now());
}

template <class G>
void notice(Turn<G>& turn, const LeftBehind&) {
  if (turn.shared().clock.is_running()) end_round(turn, Ending::cut_short);
}

template <class G>
std::optional<Time> deadline(const Table<G>& table) {
  return table.shared().clock.next_change();
}

}  // namespace parlour::rounds
