#pragma once

#include <string>

#include "games/mind/team.hpp"

namespace parlour::mind {

struct PlayerView {
  SeatId seat{};
  std::string name;
  std::size_t cards = 0;
  bool ready = false;
  bool hesitating = false;
  bool agreed = false;
  bool online = false;
  bool bot = false;
  // From when anyone may hand this absent seat to a bot.
  IfAny<Time> replaceable_at;
};
BOOST_DESCRIBE_STRUCT(PlayerView, (),
                      (seat, name, cards, ready, hesitating, agreed, online, bot, replaceable_at))

struct SharedView {
  Phase phase = Phase::lobby;
  int lowest_card = 0;
  int level = 0;
  int levels = 0;
  int lives = 0;
  int shurikens = 0;
  int run = 0;
  // A face-down card is null.
  std::vector<std::optional<Card>> pile;
  Cards discards;
  std::vector<PlayerView> players;
  std::optional<Last> last;
  std::optional<Time> until;
  // Those who were dealt into the latest game, even if they have been removed since. It is left
  // out while they are just the players.
  IfAny<std::vector<NamedSeat>> team;
  bool host_away = false;
  bool players_may_start = false;
  int seats = 0;
  int most_lives = 0;
  bool blind = false;
  // The spectators who are online.
  std::vector<NamedSeat> watchers;
};
BOOST_DESCRIBE_STRUCT(SharedView, (),
                      (phase, lowest_card, level, levels, lives, shurikens, run, pile, discards,
                       players, last, until, team, host_away, players_may_start, seats, most_lives,
                       blind, watchers))

struct SeatView {
  Cards hand;
  IfAny<bool> watching;
  // True for a spectator who will be seated without asking.
  IfAny<bool> queued;
};
BOOST_DESCRIBE_STRUCT(SeatView, (), (hand, watching, queued))

struct DoorView {
  int seats = 0;
  std::size_t free_seats = 0;
  bool playing = false;
};
BOOST_DESCRIBE_STRUCT(DoorView, (), (seats, free_seats, playing))

SharedView shared_view(const Table<Mind>& table);
SeatView seat_view(const Table<Mind>& table, SeatId seat);
DoorView door_view(const Table<Mind>& table);

}  // namespace parlour::mind
