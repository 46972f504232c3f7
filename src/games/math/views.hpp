#pragma once

#include "games/math/rules.hpp"
#include "rules/round_views.hpp"

namespace parlour::math {

// Enough that a quick child plays on through half a minute of bad Wi-Fi.
inline constexpr int problems_sent = 24;

struct Question : Fact {
  int index = 0;
};
BOOST_DESCRIBE_STRUCT(Question, (Fact), (index))

using SharedView = rounds::SharedView<Setting>;

struct SeatView : rounds::SeatView<Setting> {
  // The open one first. They come during the countdown, so that a slow link starts on time too.
  std::vector<Question> problems;
  // When the open one came up, so that a reloaded page times it from then.
  std::optional<Time> opened_at;
};
BOOST_DESCRIBE_STRUCT(SeatView, (rounds::SeatView<Setting>), (problems, opened_at))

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
