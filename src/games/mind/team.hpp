#pragma once

#include <string>

#include "games/mind/rules.hpp"

// Questions about who is playing, and what they hold.
namespace parlour::mind {

struct NamedSeat {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedSeat, (), (seat, name))

std::vector<NamedSeat> with_names(const Table<Mind>& table, const std::vector<SeatId>& seats);

// The team of the game under way, or else those who would be dealt into the next.
std::vector<SeatId> seats_at(const Table<Mind>& table);

std::size_t free_seats(const Table<Mind>& table);
Problem already_started();

bool is_in_game(const Table<Mind>& table, SeatId seat);
bool is_bot(const Table<Mind>& table, SeatId seat);

// Whether the host plays at this table, and is offline.
bool is_host_away(const Table<Mind>& table);

// Whether any player may add bots and start a game, as the host may.
bool may_players_start(const Table<Mind>& table);

// Nobody waits for a bot, or for an absent player with no cards, to be ready or to agree.
bool is_excused(const Table<Mind>& table, SeatId seat);

// Whether every player who is not excused has this flag set.
bool everyone(const Table<Mind>& table, bool Player::* flag);

bool is_held(const Table<Mind>& table, const OwnedCard& owned);
bool is_any_card_held(const Table<Mind>& table);

// Held cards included.
OwnedCards cards_in_hands(const Table<Mind>& table);

}  // namespace parlour::mind
