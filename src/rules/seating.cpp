#include "rules/seating.hpp"

#include <algorithm>

namespace parlour {

std::vector<SeatId> players_of(const Roster& roster) {
  std::vector<SeatId> seats;
  for (const Member& member : roster) {
    if (!member.removed) seats.push_back(member.seat);
  }
  return seats;
}

std::size_t count_players(const Roster& roster) {
  return std::ranges::count(roster, false, &Member::removed);
}

Verdict check_seat(const Roster& roster, SeatId seat) {
  if (index_of(seat) < roster.size() && !roster[index_of(seat)].erased) return accept();
  return refuse(Code::out_of_range, "There is no such seat.");
}

Verdict check_space(const Roster& roster, const Traits& traits, std::size_t extra) {
  // A removed seat makes way for another but is kept, so those need a bound too.
  constexpr std::size_t most_seats_ever = 2000;
  if (count_players(roster) + extra > traits.max_seats || roster.size() > most_seats_ever) {
    return refuse(Code::room_full,
                  "This room is full: it has " + std::to_string(traits.max_seats) + " seats.");
  }
  return accept();
}

}  // namespace parlour
