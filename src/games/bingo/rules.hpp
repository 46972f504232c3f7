#pragma once

#include <variant>

#include "games/bingo/content.hpp"
#include "games/bingo/reasons.hpp"
#include "games/bingo/state.hpp"
#include "rules/game.hpp"

namespace parlour::bingo {

struct OwnedFact {
  std::string text;
  std::optional<std::string> owner;
};
BOOST_DESCRIBE_STRUCT(OwnedFact, (), (text, owner))

using Fact = std::variant<std::string, OwnedFact>;

struct Options {
  std::optional<std::vector<Fact>> facts;
  std::optional<int> size;
  std::optional<std::string> title;
  std::optional<bool> single_names;
  std::optional<bool> collect;
  std::optional<bool> needs_names;
};
BOOST_DESCRIBE_STRUCT(Options, (), (facts, size, title, single_names, collect, needs_names))

struct OfferFact {
  static constexpr std::string_view type = "offer";
  static constexpr Sender sender = Sender::player;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(OfferFact, (), (text))

struct Retract {
  static constexpr std::string_view type = "retract";
  static constexpr Sender sender = Sender::player;
  // Among the sender's own offers.
  int index = 0;
};
BOOST_DESCRIBE_STRUCT(Retract, (), (index))

struct Deal {
  static constexpr std::string_view type = "deal";
  static constexpr Sender sender = Sender::host;
  std::optional<bool> fill;
  std::optional<int> size;
};
BOOST_DESCRIBE_STRUCT(Deal, (), (fill, size))

struct Mark {
  static constexpr std::string_view type = "mark";
  static constexpr Sender sender = Sender::player;
  int cell = 0;
  bool on = true;
};
BOOST_DESCRIBE_STRUCT(Mark, (), (cell, on))

struct Note {
  static constexpr std::string_view type = "note";
  static constexpr Sender sender = Sender::player;
  int cell = 0;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Note, (), (cell, text))

struct Reveal {
  static constexpr std::string_view type = "reveal";
  static constexpr Sender sender = Sender::host;
};
BOOST_DESCRIBE_STRUCT(Reveal, (), ())

// It names the step, so that sending it twice skips nothing.
struct ShowStep {
  static constexpr std::string_view type = "finale";
  static constexpr Sender sender = Sender::host;
  int step = 0;
};
BOOST_DESCRIBE_STRUCT(ShowStep, (), (step))

struct LookAtCard {
  static constexpr std::string_view type = "card";
  static constexpr Sender sender = Sender::host;
  static constexpr bool is_quick = true;
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(LookAtCard, (), (seat))

struct PrintCards {
  static constexpr std::string_view type = "print";
  static constexpr Sender sender = Sender::host;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(PrintCards, (), (count))

struct Bingo : Defaults {
  static constexpr Traits traits{.id = "bingo",
                                 .default_rejoin = Rejoin::name,
                                 .has_background = true,
                                 .standing_code = "BINGO"};
  static constexpr Hooks hooks{.join = true,
                               .write_name = true,
                               .host_view = true,
                               .door_view = true,
                               .answer = true,
                               .results = true,
                               .results_sheet = true,
                               .take_list = true,
                               .forget = true};
  using Options = bingo::Options;
  using Content = Items;
  using Shared = bingo::Shared;
  using Seat = Card;
  using Command = std::variant<Mark, Note, Reveal, AddItem, EditItem, WithdrawItem, OfferFact,
                               Retract, Deal, ShowStep>;
  using Notices = std::variant<SeatRemoved, SeatRestored>;
  using Query = std::variant<LookAtCard, PrintCards>;
  using Refusal = bingo::Refusal;
  using Reason = bingo::Reason;
};

Verdict take_list(Options& options, const std::vector<ListItem>& list);
Result<Shared> open(const Opening<Bingo>& opening);

Result<std::string> write_name(const Table<Bingo>& table, const std::string& tidy_name);
Verdict join(Turn<Bingo>& turn);

bool is_slow(const Table<Bingo>& table, const Deal& deal);
Verdict act(Turn<Bingo>& turn, const Deal& deal);
Verdict act(Turn<Bingo>& turn, const Mark& mark);
Verdict act(Turn<Bingo>& turn, const Note& note);

// In pool.cpp.
Verdict act(Turn<Bingo>& turn, const OfferFact& offer);
Verdict act(Turn<Bingo>& turn, const Retract& retract);
Verdict act(Turn<Bingo>& turn, const AddItem& add);
Verdict act(Turn<Bingo>& turn, const EditItem& edit);
Verdict act(Turn<Bingo>& turn, const WithdrawItem& withdraw);

// In finale.cpp.
Verdict act(Turn<Bingo>& turn, const Reveal& reveal);
Verdict act(Turn<Bingo>& turn, const ShowStep& show);

// In leaving.cpp.
void notice(Turn<Bingo>& turn, const SeatRemoved& news);
void notice(Turn<Bingo>& turn, const SeatRestored& news);
void forget(Turn<Bingo>& turn, SeatId seat);

}  // namespace parlour::bingo
