#pragma once

#include "base/sheet.hpp"
#include "games/bingo/deal.hpp"
#include "games/bingo/lines.hpp"
#include "games/bingo/rules.hpp"

namespace parlour::bingo {

inline constexpr std::size_t winners_shown = 20;
inline constexpr int best_places = 3;
inline constexpr std::size_t guessers_shown = 8;
inline constexpr int max_printed_cards = 500;

struct DoorView {
  std::string title;
  bool single_names = false;
  Phase phase = Phase::playing;
};
BOOST_DESCRIBE_STRUCT(DoorView, (), (title, single_names, phase))

struct Winner {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(Winner, (), (seat, name))

struct Guesser {
  SeatId seat{};
  std::string name;
  int right = 0;
  // Equal scores share one.
  int place = 0;
};
BOOST_DESCRIBE_STRUCT(Guesser, (), (seat, name, right, place))

struct FinaleView {
  int step = 0;
  int last_step = 0;
  // Before the last step. Its owners, and how many guessed them, come a step after it.
  IfAny<std::string> fact;
  IfAny<std::vector<std::string>> owners;
  IfAny<int> guessed;
  // At the last step: those in the first three places, and how many of them are left out.
  std::vector<Guesser> best;
  int more_best = 0;
};
BOOST_DESCRIBE_STRUCT(FinaleView, (), (step, last_step, fact, owners, guessed, best, more_best))

struct SharedView {
  std::string title;
  int size = usual_size;
  bool built_in = false;
  bool revealed = false;
  // The first to have a bingo comes first.
  std::vector<Winner> winners;
  Phase phase = Phase::playing;
  bool collect = false;
  bool needs_names = false;
  // The names to suggest in a box, once there are cards.
  IfAny<std::vector<std::string>> guests;
  IfAny<FinaleView> finale;
};
BOOST_DESCRIBE_STRUCT(SharedView, (),
                      (title, size, built_in, revealed, winners, phase, collect, needs_names,
                       guests, finale))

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

struct CardView {
  std::vector<Cell> cells;
  std::vector<Line> lines;
};
BOOST_DESCRIBE_STRUCT(CardView, (), (cells, lines))

struct SeatView : CardView {
  // In the guest's own words, which tell nothing of who else wrote the same.
  std::vector<std::string> offers;
};
BOOST_DESCRIBE_STRUCT(SeatView, (CardView), (offers))

struct Progress {
  SeatId seat{};
  std::string name;
  int marked = 0;
  bool bingo = false;
  std::int64_t changes = 0;
  int offers = 0;
};
BOOST_DESCRIBE_STRUCT(Progress, (), (seat, name, marked, bingo, changes, offers))

struct HostView {
  Items items;
  std::vector<Progress> players;
  // The withdrawn items that the host has yet to let in or turn down.
  std::vector<ItemId> waiting;
};
BOOST_DESCRIBE_STRUCT(HostView, (), (items, players, waiting))

struct NamedCard : CardView {
  SeatId seat{};
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NamedCard, (CardView), (seat, name))

struct CardsToPrint {
  std::vector<Hand> cards;
};
BOOST_DESCRIBE_STRUCT(CardsToPrint, (), (cards))

struct Results {
  std::string title;
  // All of them, and not only the first twenty.
  std::vector<Winner> winners;
  Series<NamedCard> players;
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
