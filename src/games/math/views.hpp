#pragma once

#include "games/math/rules.hpp"
#include "rules/round_views.hpp"

namespace parlour::math {

struct Question : Fact {
  int index = 0;
};
BOOST_DESCRIBE_STRUCT(Question, (Fact), (index))

struct SharedView : rounds::SharedView<Setting> {
  IfAny<Finishers> finished;
};
BOOST_DESCRIBE_STRUCT(SharedView, (rounds::SharedView<Setting>), (finished))

// A fact that went wrong in the round.
struct Missed : Fact {
  // Each once, in the order that they were given.
  std::vector<int> wrong_answers;
};
BOOST_DESCRIBE_STRUCT(Missed, (Fact), (wrong_answers))

struct SeatView : rounds::SeatView<Setting> {
  // The open one first. They come during the countdown, so that a slow link starts on time too.
  std::vector<Question> problems;
  // When the open one came up, so that a reloaded page times it from then.
  std::optional<Time> opened_at;
  // How many problems were left for no point. With the score, that makes the open one's index.
  int passed = 0;
  // Empty until the round is over. Each fact comes once, in the order that it was first missed.
  std::vector<Missed> missed;
};
BOOST_DESCRIBE_STRUCT(SeatView, (rounds::SeatView<Setting>), (problems, opened_at, passed, missed))

struct Heat : Fact {
  // The median over those who solved the fact or, if nobody did, of how long they had it open.
  Millis ms{};
  // How many have met it, have solved it, and have missed it and not learnt it since.
  std::size_t players = 0;
  std::size_t solved = 0;
  std::size_t shaky = 0;
  // All their misses.
  int wrong = 0;
};
BOOST_DESCRIBE_STRUCT(Heat, (Fact), (ms, players, solved, shaky, wrong))

struct HeatMap {
  std::vector<Heat> facts;
};
BOOST_DESCRIBE_STRUCT(HeatMap, (), (facts))

SharedView shared_view(const Table<Math>& table);
SeatView seat_view(const Table<Math>& table, SeatId seat);
Result<HeatMap> answer(const Review<Math>& review, const OwnHeatMap& query);
Result<HeatMap> answer(const Review<Math>& review, const ClassHeatMap& query);

using rounds::host_view;
using rounds::results;
using rounds::results_sheet;

}  // namespace parlour::math
