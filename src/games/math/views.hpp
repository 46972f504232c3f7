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
};
BOOST_DESCRIBE_STRUCT(SeatView, (rounds::SeatView<Setting>), (problems))

struct Heat : Fact {
  // The median over the players who have met the fact.
  Millis ms{};
  std::size_t players = 0;
};
BOOST_DESCRIBE_STRUCT(Heat, (Fact), (ms, players))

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
