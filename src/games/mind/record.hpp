#pragma once

#include <string>

#include "base/sheet.hpp"
#include "games/mind/team.hpp"

// The log as a replay and the exports show it: never with the level that is being played.
namespace parlour::mind {

BOOST_DEFINE_ENUM_CLASS(Status, before, run, ended)

struct NumberedMove : Move {
  // From 1 in each game.
  int move = 0;
};
BOOST_DESCRIBE_STRUCT(NumberedMove, (Move), (move))

struct GameRecord {
  Status status = Status::before;
  std::optional<GameResult> result;
  // A host with no seat has no name.
  std::optional<std::string> created_by;
  Time created_at{};
  std::optional<Time> started_at;
  std::optional<Time> ended_at;
  std::vector<NamedSeat> players;
  std::vector<NumberedMove> moves;
  IfAny<bool> blind;
};
BOOST_DESCRIBE_STRUCT(GameRecord, (),
                      (status, result, created_by, created_at, started_at, ended_at, players, moves,
                       blind))

struct Results {
  Series<GameRecord> games;
};
BOOST_DESCRIBE_STRUCT(Results, (), (games))

Result<GameRecord> answer(const Review<Mind>& review, const Replay& replay);
Results results(const Review<Mind>& review);
Sheet results_sheet(const Review<Mind>& review);

}  // namespace parlour::mind
