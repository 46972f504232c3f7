#include "games/mind/team.hpp"

#include <algorithm>

#include "rules/seating.hpp"

namespace parlour::mind {

std::vector<NamedSeat> with_names(const Table<Mind>& table, const std::vector<SeatId>& seats) {
  std::vector<NamedSeat> named;
  named.reserve(seats.size());
  for (const SeatId seat : seats) named.push_back({seat, table.member(seat).name});
  return named;
}

std::vector<SeatId> seats_at(const Table<Mind>& table) {
  return table.shared().is_under_way() ? table.shared().team : players_of(table.roster());
}

std::size_t free_seats(const Table<Mind>& table) {
  return seat_limit(table) - count_players(table.roster());
}

Problem already_started() {
  return refuse(Code::already_started, "This game has started. Wait until it ends.");
}

bool is_in_game(const Table<Mind>& table, SeatId seat) {
  return table.shared().is_under_way() && std::ranges::count(table.shared().team, seat) > 0;
}

bool is_bot(const Table<Mind>& table, SeatId seat) {
  return table.member(seat).bot || table.seat_of(seat).stood_in;
}

bool is_host_away(const Table<Mind>& table) {
  const auto creator = table.shared().creator;
  return creator && !table.member(*creator).removed && !table.member(*creator).online;
}

bool may_players_start(const Table<Mind>& table) {
  const Shared& shared = table.shared();
  const bool has_ended = shared.phase == Phase::won || shared.phase == Phase::lost;
  return is_host_away(table) || (shared.rematch && has_ended);
}

bool is_excused(const Table<Mind>& table, SeatId seat) {
  if (is_bot(table, seat)) return true;
  return is_in_game(table, seat) && !table.member(seat).online && table.seat_of(seat).hand.empty();
}

bool everyone(const Table<Mind>& table, bool Player::* flag) {
  return std::ranges::all_of(table.shared().team, [&](SeatId seat) {
    return is_excused(table, seat) || table.seat_of(seat).*flag;
  });
}

bool is_held(const Table<Mind>& table, const OwnedCard& owned) {
  const auto next = table.seat_of(owned.seat).next_card();
  return !next || owned.card < *next;
}

bool is_any_card_held(const Table<Mind>& table) {
  return std::ranges::any_of(table.shared().team,
                             [&](SeatId seat) { return !table.seat_of(seat).holds.empty(); });
}

OwnedCards cards_in_hands(const Table<Mind>& table) {
  OwnedCards cards;
  for (const SeatId seat : table.shared().team) {
    for (const Card card : table.seat_of(seat).hand) cards.push_back({card, seat});
  }
  std::ranges::sort(cards, {}, &OwnedCard::card);
  return cards;
}

}  // namespace parlour::mind
