#pragma once

#include "games/math/views.hpp"
#include "support/test_table.hpp"

namespace parlour::math {

inline constexpr Start sums{.operation = Operation::add, .max = 10};

// A room of Math Facts with Ana in it.
struct Classroom : TestTable<Math> {
  explicit Classroom(RoomKind kind = RoomKind::hosted, std::uint64_t seed = 1)
      : TestTable(no_content, {}, kind, seed) {}

  // Starts a round, and sits through any countdown.
  void begin(const Start& setting = sums) {
    ASSERT_THAT(host(setting), Accepted());
    wait(*shared().starts_at - now());
  }

  void finish() { ASSERT_THAT(host(rounds::Finish{}), Accepted()); }

  Answer right_answer(SeatId player) const {
    const Question open = seat(player).problems.at(0);
    return {open.index, open.result()};
  }

  void score(SeatId player, int points) {
    for (int point = 0; point < points; ++point) {
      ASSERT_THAT(play(player, right_answer(player)), Accepted());
    }
  }

  SeatId ana = join("Ana");
};

}  // namespace parlour::math
