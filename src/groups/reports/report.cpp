#include "groups/reports/report.hpp"

#include <algorithm>
#include <span>

namespace parlour::groups {
namespace {

// After a longer pause, the next word starts another sitting.
constexpr Millis longest_pause = 30min;

struct Score {
  int right = 0;
  int wrong = 0;

  int answers() const { return right + wrong; }

  void add(const auto& results) {
    for (const auto& result : results) {
      right += result.right;
      wrong += result.wrong;
    }
  }

  void add_to(auto& total) const {
    total.right += right;
    total.wrong += wrong;
  }
};

void add_to_week(std::vector<Week>& weeks, Time start, Score score) {
  if (weeks.empty() || weeks.back().start != start) weeks.push_back({start});
  score.add_to(weeks.back());
}

}  // namespace

std::optional<Trend> trend_of(const std::vector<Week>& weeks) {
  constexpr int fewest_answers = 10;
  constexpr std::int64_t least_points = 5;
  const std::size_t count = std::min<std::size_t>(4, weeks.size() / 2);
  const std::span<const Week> compared = std::span{weeks}.last(2 * count);
  Score before;
  Score lately;
  before.add(compared.first(count));
  lately.add(compared.last(count));
  if (std::min(before.answers(), lately.answers()) < fewest_answers) return std::nullopt;

  // Both shares are put over one denominator, because fractions would round at exactly five points.
  const std::int64_t whole = std::int64_t{lately.answers()} * before.answers();
  const std::int64_t change =
      std::int64_t{lately.right} * before.answers() - std::int64_t{before.right} * lately.answers();
  if (100 * std::abs(change) < least_points * whole) return Trend::steady;
  return change > 0 ? Trend::up : Trend::down;
}

void Report::add(const ResultRow& row) {
  const auto [game, played] = decode_play(row.text);
  items_.add(row.member, played);
  Score score;
  score.add(played.words);
  score.add(played.facts);

  History& history = members_[SeatId{row.member}];
  const bool goes_on = !played.is_whole_sitting && history.open_assignment == row.assignment &&
                       history.sittings.back().game == game &&
                       row.at - history.last_played <= longest_pause;
  if (!goes_on) history.sittings.push_back({row.at, game});
  score.add_to(history.sittings.back());
  history.last_played = row.at;
  history.open_assignment = played.is_whole_sitting ? std::nullopt : std::optional{row.assignment};

  // A week without answers is a gap, and never a zero.
  if (score.answers() == 0) return;
  const Time week = zone_.start_of_week(row.at);
  add_to_week(history.weeks, week, score);
  add_to_week(weeks_, week, score);
}

GroupReport Report::for_group(const Roster& roster) const {
  GroupReport report{.weeks = weeks_, .words = items_.words(), .facts = items_.facts()};
  for (const Member& member : roster) {
    if (member.erased) continue;
    report.members.push_back({member.seat, member.name, member.removed});
    const auto found = members_.find(member.seat);
    if (found == members_.end()) continue;

    const History& history = found->second;
    MemberSummary& summary = report.members.back();
    Score score;
    score.add(history.weeks);
    score.add_to(summary);
    summary.last_played = history.last_played;
    summary.sittings = history.sittings.size();
    summary.trend = trend_of(history.weeks);
    summary.weeks = history.weeks;
  }
  return report;
}

MemberReport Report::for_member(const Member& member) const {
  const auto found = members_.find(member.seat);
  if (found == members_.end()) return {member.name};
  const History& history = found->second;
  return {member.name,    history.sittings, history.weeks, trend_of(history.weeks),
          items_.words(), items_.facts()};
}

}  // namespace parlour::groups
