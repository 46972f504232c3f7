#include "rules/seating.hpp"

#include <algorithm>

namespace parlour {
namespace {

// A removed seat makes way for another but is kept, so those need a bound too.
constexpr std::size_t most_seats_ever = 2000;

bool is_player(const Member& member) { return !member.removed && !member.spectator; }

}  // namespace

std::vector<SeatId> players_of(const Roster& roster) {
  std::vector<SeatId> seats;
  for (const Member& member : roster) {
    if (is_player(member)) seats.push_back(member.seat);
  }
  return seats;
}

std::size_t count_players(const Roster& roster) { return std::ranges::count_if(roster, is_player); }

Verdict check_seat(const Roster& roster, SeatId seat) {
  if (index_of(seat) < roster.size() && !roster[index_of(seat)].erased) return accept();
  return refuse(Code::out_of_range, "There is no such seat.");
}

Verdict check_space(const Roster& roster, std::size_t seats, std::size_t extra) {
  if (count_players(roster) + extra > seats || roster.size() > most_seats_ever) {
    return refuse(Code::room_full,
                  "This room is full: it has " + std::to_string(seats) + " seats.");
  }
  return accept();
}

Verdict check_space_to_watch(const Roster& roster, std::size_t extra) {
  constexpr std::size_t most_spectators = 50;
  const auto watches = [](const Member& member) { return member.spectator && !member.removed; };
  const std::size_t spectators = std::ranges::count_if(roster, watches);
  if (spectators + extra > most_spectators || roster.size() > most_seats_ever) {
    return refuse(Code::room_full, "This room is full: at most 50 people can watch.");
  }
  return accept();
}

}  // namespace parlour
