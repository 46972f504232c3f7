#pragma once

#include <set>
#include <vector>

#include "games/bingo/deal.hpp"
#include "games/bingo/owners.hpp"

namespace parlour::bingo {

// Deals the facts that guests wrote. A card takes one fact from each of the guests who are on the
// fewest cards so far, and a second from them only when it has one from everybody. So all are
// looked for about as often, and a card names as many people as it can. Built-in facts
// only fill what is left.
class FairDealer {
 public:
  FairDealer(const Table<Bingo>& table, Random& random);

  // The player's own facts are dealt only if the card cannot be filled without them.
  Hand deal(const Member& player);

 private:
  // A hand draws on the lowest first.
  struct Rank {
    // A fact that many wrote puts them all on many cards. Their other facts must still get a turn.
    bool has_dealt_all = false;
    int cards = 0;
    std::uint64_t lot = 0;
    std::size_t pile = 0;

    auto operator<=>(const Rank&) const = default;
  };

  // One guest's facts, or a single fact of the host's list.
  struct Pile {
    std::vector<ItemId> facts;
    int cards = 0;
    int never_dealt = 0;
    // The latest hand that drew on it, counting from 1.
    int latest_hand = 0;
    std::set<Rank>::const_iterator place;
  };

  Rank draw_rank(std::size_t pile);
  void draw(Hand& hand, const Member* passed_over);
  void fill(Hand& hand);
  std::optional<ItemId> rarest(const Pile& pile, const Hand& hand, const Member* passed_over);
  bool belongs_to(ItemId item, const Member& player);
  void count(ItemId item);

  Random& random_;
  NameMatcher matcher_;
  std::size_t boxes_;
  std::vector<Pile> piles_;
  // The piles that hold anything, in the order in which the present hand draws on them.
  std::set<Rank> order_;
  std::vector<ItemId> built_in_;
  int hands_ = 0;
  // These run beside the pool.
  std::vector<Owners> owners_;
  std::vector<std::vector<std::size_t>> piles_of_;
  std::vector<int> times_dealt_;
};

}  // namespace parlour::bingo
