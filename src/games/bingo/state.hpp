#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/items.hpp"

namespace parlour::bingo {

inline constexpr int smallest_size = 3;
inline constexpr int usual_size = 4;
inline constexpr int largest_size = 5;
inline constexpr std::size_t most_offers = 3;
// A winner who makes a line again within this time had only slipped, and keeps their place.
inline constexpr Millis time_to_mend_a_slip = 120s;

struct Box {
  // Its fact's index in the pool, so that a correction shows on every card.
  std::size_t item = 0;
  bool marked = false;
  std::string note;
  // The guest whom the note names, in a room that lists its guests. It outlasts a change of name.
  IfAny<SeatId> guest;
};
BOOST_DESCRIBE_STRUCT(Box, (), (item, marked, note, guest))

struct LostBingo {
  int order = 0;
  Time at;
};
BOOST_DESCRIBE_STRUCT(LostBingo, (), (order, at))

struct Card {
  // Row by row. There are none before the deal.
  std::vector<Box> boxes;
  // Set while the card has a line, and higher for a later bingo. The winners follow from these,
  // so a mark never writes the shared record.
  std::optional<int> bingo_order;
  std::optional<LostBingo> lost_bingo;
  // Counts its marks and notes, so that a host who looks at it knows when to look again.
  std::int64_t changes = 0;
  // Whether a box has ever been marked.
  bool has_played = false;
};
BOOST_DESCRIBE_STRUCT(Card, (), (boxes, bingo_order, lost_bingo, changes, has_played))

// A fact as one guest wrote it. Guests who write the same one share an item.
struct Offer {
  SeatId seat{};
  ItemId item = 0;
  std::string text;
  // The item is the host's own too, so it stays if the offer goes.
  bool is_listed = false;
  // Its item is withdrawn until the host has read it.
  bool waits = false;
  // The host may say that the fact is someone else's.
  bool is_own = true;
};
BOOST_DESCRIBE_STRUCT(Offer, (), (seat, item, text, is_listed, waits, is_own))

struct FinaleFact {
  ItemId item = 0;
  // How many guests named an owner.
  int guessed = 0;
};
BOOST_DESCRIBE_STRUCT(FinaleFact, (), (item, guessed))

// The reveal at the host's pace. Each fact takes two steps, itself and then its owners, and the
// last step is the best guessers. Names are slow to match, so the counts are kept.
struct Finale {
  std::vector<FinaleFact> facts;
  int step = 0;
  // How many facts have had their owners shown. Stepping back hides none again.
  std::size_t told = 0;
  // Each seat's right guesses, beside the roster.
  std::vector<int> scores;

  int last_step() const { return 2 * static_cast<int>(facts.size()); }
};
BOOST_DESCRIBE_STRUCT(Finale, (), (facts, step, told, scores))

BOOST_DEFINE_ENUM_CLASS(Phase, collecting, playing)

struct Shared {
  std::string title;
  int size = usual_size;
  bool single_names = false;
  // Strangers share the standing room, so it names no winners.
  bool lists_winners = true;
  // Whether the pool has built-in facts.
  bool built_in = false;
  bool revealed = false;
  // A fact that a guest has taken back leaves a blank, withdrawn item.
  Items items;
  bool collects = false;
  bool needs_names = false;
  Phase phase = Phase::playing;
  std::vector<Offer> offers;
  std::optional<Finale> finale;

  bool lists_guests() const { return collects || needs_names; }
  bool has_begun_to_reveal() const { return revealed || finale; }
  std::size_t boxes_on_a_card() const { return static_cast<std::size_t>(size) * size; }
};
BOOST_DESCRIBE_STRUCT(Shared, (),
                      (title, size, single_names, lists_winners, built_in, revealed, items,
                       collects, needs_names, phase, offers, finale))

}  // namespace parlour::bingo
