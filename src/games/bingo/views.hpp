#pragma once

#include "base/sheet.hpp"
#include "games/bingo/deal.hpp"
#include "games/bingo/lines.hpp"
#include "games/bingo/rules.hpp"

namespace parlour::bingo {

inline constexpr std::size_t winners_shown = 20;
inline constexpr int max_printed_cards = 500;

struct DoorView {
  std::string title;
  bool single_names = false;
};
BOOST_DESCRIBE_STRUCT(DoorView, (), (title, single_names))

struct Winner {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Winner, (), (seat, name))

struct SharedView {
  std::string title;
  int size = usual_size;
  bool built_in = false;
  bool revealed = false;
  // The first to have a bingo comes first.
  std::vector<Winner> winners;
};
BOOST_DESCRIBE_STRUCT(SharedView, (), (title, size, built_in, revealed, winners))

struct Cell {
  std::string text;
  bool marked = false;
  std::string note;
  // These come with the reveal. A fact may be nobody's, and `owner` is the first of `owners`.
  IfAny<std::optional<std::string>> owner;
  IfAny<bool> right;
  IfAny<std::vector<std::string>> owners;
};
BOOST_DESCRIBE_STRUCT(Cell, (), (text, marked, note, owner, right, owners))

struct SeatView {
  std::vector<Cell> cells;
  std::vector<Line> lines;
};
BOOST_DESCRIBE_STRUCT(SeatView, (), (cells, lines))

struct Progress {
  SeatId seat{};
  std::string name;
  int marked = 0;
  bool bingo = false;
  std::int64_t changes = 0;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (seat, name, marked, bingo, changes))

struct HostView {
  Items items;
  std::vector<Progress> players;
};
BOOST_DESCRIBE_STRUCT(HostView, (), (items, players))

struct NamedCard : SeatView {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedCard, (SeatView), (seat, name))

struct CardsToPrint {
  std::vector<Hand> cards;
};
BOOST_DESCRIBE_STRUCT(CardsToPrint, (), (cards))

struct Results {
  std::string title;
  // All of them, and not only the first twenty.
  std::vector<Winner> winners;
  std::vector<NamedCard> players;
};
BOOST_DESCRIBE_STRUCT(Results, (), (title, winners, players))

DoorView door_view(const Table<Bingo>& table);
SharedView shared_view(const Table<Bingo>& table);
SeatView seat_view(const Table<Bingo>& table, SeatId seat);
HostView host_view(const Table<Bingo>& table);

Result<NamedCard> answer(const Review<Bingo>& review, const LookAtCard& look);
Result<CardsToPrint> answer(const Review<Bingo>& review, const PrintCards& print);

Results results(const Review<Bingo>& review);
Sheet results_sheet(const Review<Bingo>& review);

}  // namespace parlour::bingo
