#pragma once

#include <algorithm>

#include "games/mind/hold.hpp"
#include "games/mind/levels.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/record.hpp"
#include "games/mind/team.hpp"
#include "games/mind/views.hpp"
#include "support/test_table.hpp"

namespace parlour::mind {

using Numbers = std::vector<int>;
using Hands = std::vector<Numbers>;

inline constexpr SeatId ana{1};
inline constexpr SeatId ben{2};
inline constexpr SeatId cleo{3};
inline constexpr SeatId dev{4};

inline constexpr int face_down = -1;

inline Numbers numbers(const Cards& cards) {
  Numbers values;
  for (const Card card : cards) values.push_back(value_of(card));
  return values;
}

MATCHER_P2(Owned, card, seat, "") { return arg.card == Card{card} && arg.seat == seat; }

// A lobby of so many people, Ana being the host, with bots in the seats after them.
struct Sitting : TestTable<Mind> {
  explicit Sitting(std::size_t people, std::size_t bots = 0, const Options& options = {},
                   std::uint64_t seed = 1)
      : TestTable(no_content, options, RoomKind::hosted, seed) {
    const std::vector<std::string> names{"Ana", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"};
    for (std::size_t at = 0; at < people; ++at) join(names.at(at), at == 0);
    for (std::size_t added = 0; added < bots; ++added) EXPECT_THAT(host(AddBot{}), Accepted());
  }

  Phase phase() const { return table().shared().phase; }
  int level() const { return table().shared().level; }
  int lives() const { return table().shared().lives; }
  int shurikens() const { return table().shared().shurikens; }
  int run() const { return table().shared().run; }
  Numbers pile() const {
    Numbers values;
    for (const auto card : shared().pile) values.push_back(card ? value_of(*card) : face_down);
    return values;
  }
  Numbers discards() const { return numbers(shared().discards); }
  Numbers hand(SeatId of) const { return numbers(seat(of).hand); }
  Last last() const { return shared().last.value(); }
  PlayerView player(SeatId of) const { return shared().players.at(index_of(of)); }

  void begin() { ASSERT_THAT(host(Start{}), Accepted()); }

  void deal(const Hands& hands) {
    for (std::size_t at = 0; at < hands.size(); ++at) {
      state().seats[at].hand.clear();
      for (const int value : hands[at]) state().seats[at].hand.push_back(Card{value});
    }
  }

  void get_ready() {
    for (const SeatId each : table().shared().team) {
      if (is_bot(table(), each)) continue;
      ASSERT_THAT(play(each, Ready{}), Accepted());
    }
    wait(countdown);
  }

  // Whoever has this card plays it.
  Outcome lay(int value) {
    const OwnedCards cards = cards_in_hands(table());
    const auto owned = std::ranges::find(cards, Card{value}, &OwnedCard::card);
    if (owned == cards.end()) throw std::logic_error("nobody has that card");
    return play(owned->seat, Play{owned->card, run()});
  }

  void clear_level() {
    get_ready();
    for (const OwnedCard& owned : cards_in_hands(table())) {
      ASSERT_THAT(lay(value_of(owned.card)), Accepted());
    }
    if (table().shared().blind) wait(longest_hold);
  }
};

// Level 1 in play, but with these hands. The last `bots` of them are bots'.
inline Sitting playing(const Hands& hands, std::size_t bots = 0, const Options& options = {}) {
  Sitting table{hands.size() - bots, bots, options};
  table.begin();
  table.deal(hands);
  table.get_ready();
  return table;
}

}  // namespace parlour::mind
