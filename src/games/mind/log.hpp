#pragma once

#include <string_view>
#include <variant>

#include "games/mind/state.hpp"

// The lines of a room's log. Each game is one Began, its moves, and in the end one Ended.
namespace parlour::mind {

BOOST_DEFINE_ENUM_CLASS(Slot, library, hand, inGame, graveyard)
BOOST_DEFINE_ENUM_CLASS(GameResult, win, lose)

struct MovedCard {
  Card card{};
  Slot slot = Slot::library;
  SeatId seat{};
  // True if a bot was playing for the seat's own player.
  IfAny<bool> stand_in;
};
BOOST_DESCRIBE_STRUCT(MovedCard, (), (card, slot, seat, stand_in))

// `lives` and `shurikens` are as the move left them, before any reward.
struct Move {
  Event event = Event::dealt;
  int level = 0;
  int lives = 0;
  int shurikens = 0;
  Time at{};
  std::vector<MovedCard> cards;
};
BOOST_DESCRIBE_STRUCT(Move, (), (event, level, lives, shurikens, at, cards))

struct Began {
  static constexpr std::string_view type = "began";
  Time at{};
  std::vector<SeatId> team;
  IfAny<bool> blind;
};
BOOST_DESCRIBE_STRUCT(Began, (), (at, team, blind))

struct Moved : Move {
  static constexpr std::string_view type = "moved";
};
BOOST_DESCRIBE_STRUCT(Moved, (Move), ())

struct Ended {
  static constexpr std::string_view type = "ended";
  Time at{};
  // A game that the host abandoned has none.
  std::optional<GameResult> result;
};
BOOST_DESCRIBE_STRUCT(Ended, (), (at, result))

using Entry = std::variant<Began, Moved, Ended>;

}  // namespace parlour::mind
