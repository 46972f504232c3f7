#pragma once

#include <vector>

#include "rules/roster.hpp"

namespace parlour {

// All that a game stores. `seats` runs beside the roster.
template <class G>
struct State {
  typename G::Shared shared;
  std::vector<typename G::Seat> seats;
};

// What rules may read.
template <class G>
class Table {
 public:
  Table(const State<G>& state, const Roster& roster, const typename G::Content& content)
      : state_(state), roster_(roster), content_(content) {}

  const typename G::Shared& shared() const { return state_.shared; }
  const typename G::Seat& seat_of(SeatId seat) const { return state_.seats.at(index_of(seat)); }

  const Roster& roster() const { return roster_; }
  const Member& member(SeatId seat) const { return roster_.at(index_of(seat)); }

  const typename G::Content& content() const { return content_; }

 private:
  const State<G>& state_;
  const Roster& roster_;
  const typename G::Content& content_;
};

}  // namespace parlour
