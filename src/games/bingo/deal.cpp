#include "games/bingo/deal.hpp"

#include <algorithm>
#include <set>

#include "games/bingo/fair_dealer.hpp"
#include "games/bingo/matching.hpp"

namespace parlour::bingo {

Hand deal_hand(const Shared& shared, const std::string& player, Random& random) {
  Hand pool;
  for (std::size_t index = 0; index < shared.items.size(); ++index) {
    if (!shared.items[index].withdrawn) pool.push_back(index);
  }

  NameMatcher matcher;
  const auto is_player = [&](const std::string& owner) {
    return matcher.same_person(player, owner);
  };
  Hand hand;
  Hand own;
  while (hand.size() < shared.boxes_on_a_card() && !pool.empty()) {
    std::swap(pool[random.below(pool.size())], pool.back());
    const bool is_own = std::ranges::any_of(owners_of(shared.items[pool.back()]), is_player);
    (is_own ? own : hand).push_back(pool.back());
    pool.pop_back();
  }

  hand.insert(hand.end(), own.begin(), own.end());
  hand.resize(shared.boxes_on_a_card());
  random.shuffle(hand);
  return hand;
}

void give_cards(Turn<Bingo>& turn, const std::vector<SeatId>& seats) {
  std::optional<FairDealer> dealer;
  if (turn.shared().collects) dealer.emplace(turn, turn.random());
  for (const SeatId seat : seats) {
    const Member& player = turn.member(seat);
    const Hand hand =
        dealer ? dealer->deal(player) : deal_hand(turn.shared(), player.name, turn.random());
    Card& card = turn.edit_seat(seat);
    card.boxes.reserve(hand.size());
    for (const ItemId item : hand) card.boxes.push_back({item});
  }
}

std::vector<Hand> deal_hands(const Shared& shared, std::size_t count, Random& random) {
  std::vector<Hand> hands;
  std::set<Hand> dealt;
  while (hands.size() < count) {
    Hand hand = deal_hand(shared, "", random);
    if (dealt.insert(hand).second) hands.push_back(std::move(hand));
  }
  return hands;
}

}  // namespace parlour::bingo
