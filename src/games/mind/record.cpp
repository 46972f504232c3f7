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

void for_each_game(const Review<Mind>& review, const Series<GameRecord>::Take& take) {
  const Shared& shared = review.shared();
  GameRecord game = new_record(review, shared.opened_at, seats_at(review));
  const auto begin = [&](const Began& began) {
    const bool is_first = game.status == Status::before;
    if (!is_first) take(game);
    game = new_record(review, is_first ? shared.opened_at : began.at, began.team);
    game.status = Status::run;
    game.started_at = began.at;
    game.blind = began.blind;
  };
  const auto add = [&](const Moved& moved) {
    game.moves.push_back({moved, static_cast<int>(game.moves.size()) + 1});
  };
  const auto end = [&](const Ended& ended) {
    game.status = Status::ended;
    game.result = ended.result;
    game.ended_at = ended.at;
  };
  review.log.for_each([&](const Entry& entry) { std::visit(Overloaded{begin, add, end}, entry); });

  if (game.status == Status::run) {
    std::erase_if(game.moves, [&](const Move& move) { return move.level >= shared.level; });
  }
  take(game);
}

template <class Enum>
std::string word_for(Enum value) {
  return boost::describe::enum_to_string(value, "");
}

void add_rows(const Table<Mind>& table, const GameRecord& game, int number,
              const Sheet::Take& add) {
  const std::string result = game.result ? word_for(*game.result) : "";
  Millis played{};
  std::optional<Time> previous = game.started_at;
  for (const NumberedMove& move : game.moves) {
    // Moves are dated by the wall clock, which may have been set back between two.
    played += std::max(move.at - *std::exchange(previous, move.at), 0ms);
    const auto seconds = static_cast<int>(played / 1s);
    for (const MovedCard& moved : move.cards) {
      add({number, result, move.move, seconds, move.level, move.lives, move.shurikens,
           word_for(move.event), value_of(moved.card), word_for(moved.slot),
           table.member(moved.seat).name, moved.stand_in ? "true" : "false"});
    }
  }
}

}  // namespace

void forget_in_log(Entry& entry, SeatId seat) {
  if (auto* began = std::get_if<Began>(&entry)) std::erase(began->team, seat);
  if (auto* moved = std::get_if<Moved>(&entry)) {
    std::erase_if(moved->cards, [seat](const MovedCard& card) { return card.seat == seat; });
  }
}

Result<GameRecord> answer(const Review<Mind>& review, const Replay&) {
  Result<GameRecord> last = refuse(Code::not_found, "No game has ended in this room yet.");
  for_each_game(review, [&](const GameRecord& game) {
    if (game.status == Status::ended) last = game;
  });
  return last;
}

Results results(const Review<Mind>& review) {
  return {{[review](const auto& take) { for_each_game(review, take); }}};
}

Sheet results_sheet(const Review<Mind>& review) {
  return {[review](const Sheet::Take& add) {
    add({"game", "result", "move", "seconds", "level", "lives", "shurikens", "event", "card",
         "slot", "name", "stand_in"});
    int number = 0;
    for_each_game(review, [&](const GameRecord& game) { add_rows(review, game, ++number, add); });
  }};
}

}  // namespace parlour::mind
