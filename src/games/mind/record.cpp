#include "games/mind/record.hpp"

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"

namespace parlour::mind {
namespace {

GameRecord new_record(const Table<Mind>& table, Time created_at, const std::vector<SeatId>& team) {
  GameRecord game{.created_at = created_at, .players = with_names(table, team)};
  if (const auto creator = table.shared().creator) game.created_by = table.member(*creator).name;
  return game;
}

std::vector<GameRecord> games_of(const Review<Mind>& review) {
  const Shared& shared = review.shared();
  if (review.log.empty()) return {new_record(review, shared.opened_at, seats_at(review))};

  std::vector<GameRecord> games;
  const auto begin = [&](const Began& began) {
    games.push_back(new_record(review, games.empty() ? shared.opened_at : began.at, began.team));
    games.back().status = Status::run;
    games.back().started_at = began.at;
    games.back().blind = began.blind;
  };
  const auto add = [&](const Moved& moved) {
    std::vector<NumberedMove>& moves = games.back().moves;
    moves.push_back({moved, static_cast<int>(moves.size()) + 1});
  };
  const auto end = [&](const Ended& ended) {
    games.back().status = Status::ended;
    games.back().result = ended.result;
    games.back().ended_at = ended.at;
  };
  for (const Entry& entry : review.log) std::visit(Overloaded{begin, add, end}, entry);

  if (games.back().status == Status::run) {
    std::erase_if(games.back().moves, [&](const Move& move) { return move.level >= shared.level; });
  }
  return games;
}

template <class Enum>
std::string word_for(Enum value) {
  return boost::describe::enum_to_string(value, "");
}

}  // namespace

void forget_in_log(Entry& entry, SeatId seat) {
  if (auto* began = std::get_if<Began>(&entry)) std::erase(began->team, seat);
  if (auto* moved = std::get_if<Moved>(&entry)) {
    std::erase_if(moved->cards, [seat](const MovedCard& card) { return card.seat == seat; });
  }
}

Result<GameRecord> answer(const Review<Mind>& review, const Replay&) {
  std::vector<GameRecord> games = games_of(review);
  if (games.back().status != Status::ended) games.pop_back();
  if (games.empty()) return refuse(Code::not_found, "No game has ended in this room yet.");
  return std::move(games.back());
}

Results results(const Review<Mind>& review) { return {games_of(review)}; }

Sheet results_sheet(const Review<Mind>& review) {
  Sheet sheet{{"game", "result", "move", "seconds", "level", "lives", "shurikens", "event", "card",
               "slot", "name", "stand_in"}};
  int number = 0;
  for (const GameRecord& game : games_of(review)) {
    ++number;
    const std::string result = game.result ? word_for(*game.result) : "";
    Millis played{};
    std::optional<Time> previous = game.started_at;
    for (const NumberedMove& move : game.moves) {
      // Moves are dated by the wall clock, which may have been set back between two.
      played += std::max(move.at - *std::exchange(previous, move.at), 0ms);
      const auto seconds = static_cast<int>(played / 1s);
      for (const MovedCard& moved : move.cards) {
        sheet.push_back({number, result, move.move, seconds, move.level, move.lives, move.shurikens,
                         word_for(move.event), value_of(moved.card), word_for(moved.slot),
                         review.member(moved.seat).name, moved.stand_in ? "true" : "false"});
      }
    }
  }
  return sheet;
}

}  // namespace parlour::mind
