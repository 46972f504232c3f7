#include "games/bingo/fair_dealer.hpp"

#include <algorithm>

namespace parlour::bingo {

FairDealer::FairDealer(const Table<Bingo>& table, Random& random)
    : random_(random),
      boxes_(table.shared().boxes_on_a_card()),
      piles_(table.roster().size()),
      owners_(owners_of_all(table.shared())),
      piles_of_(owners_.size()),
      times_dealt_(owners_.size()) {
  for (ItemId item = 0; item < owners_.size(); ++item) {
    if (table.shared().items[item].withdrawn) continue;
    if (owners_[item].empty() &&
        std::ranges::count(table.content(), table.shared().items[item].text, &Item::text) > 0) {
      built_in_.push_back(item);
      continue;
    }
    for (const SeatId writer : owners_[item].writers) piles_of_[item].push_back(index_of(writer));
    if (piles_of_[item].empty()) {
      piles_of_[item].push_back(piles_.size());
      piles_.emplace_back();
    }
    for (const std::size_t pile : piles_of_[item]) piles_[pile].facts.push_back(item);
  }
  for (Pile& pile : piles_) {
    random_.shuffle(pile.facts);
    pile.never_dealt = static_cast<int>(pile.facts.size());
  }
  for (const Member& member : table.roster()) {
    ++hands_;
    for (const Box& box : table.seat_of(member.seat).boxes) count(box.item);
  }
  for (std::size_t pile = 0; pile < piles_.size(); ++pile) {
    if (!piles_[pile].facts.empty()) piles_[pile].place = order_.insert(draw_rank(pile)).first;
  }
}

FairDealer::Rank FairDealer::draw_rank(std::size_t pile) {
  return {piles_[pile].never_dealt == 0, piles_[pile].cards, random_.bits(), pile};
}

Hand FairDealer::deal(const Member& player) {
  ++hands_;
  Hand hand;
  hand.reserve(boxes_);
  draw(hand, &player);
  fill(hand);
  draw(hand, nullptr);
  for (const ItemId item : hand) {
    for (const std::size_t pile : piles_of_[item]) {
      auto entry = order_.extract(piles_[pile].place);
      entry.value() = draw_rank(pile);
      piles_[pile].place = order_.insert(std::move(entry)).position;
    }
  }
  random_.shuffle(hand);
  return hand;
}

void FairDealer::draw(Hand& hand, const Member* passed_over) {
  for (bool is_first_round = true;; is_first_round = false) {
    const std::size_t before = hand.size();
    for (const Rank& rank : order_) {
      if (hand.size() == boxes_) return;
      const Pile& pile = piles_[rank.pile];
      // A fact with two writers has put both on the card.
      if (is_first_round && pile.latest_hand == hands_) continue;
      if (const std::optional<ItemId> item = rarest(pile, hand, passed_over)) {
        hand.push_back(*item);
        count(*item);
      }
    }
    if (!is_first_round && hand.size() == before) return;
  }
}

void FairDealer::fill(Hand& hand) {
  if (hand.size() == boxes_) return;
  random_.shuffle(built_in_);
  for (const ItemId item : built_in_) {
    if (hand.size() < boxes_) hand.push_back(item);
  }
}

std::optional<ItemId> FairDealer::rarest(const Pile& pile, const Hand& hand,
                                         const Member* passed_over) {
  std::optional<ItemId> found;
  for (const ItemId item : pile.facts) {
    if (found && times_dealt_[item] >= times_dealt_[*found]) continue;
    if (std::ranges::count(hand, item) > 0 || (passed_over && belongs_to(item, *passed_over)))
      continue;
    found = item;
  }
  return found;
}

bool FairDealer::belongs_to(ItemId item, const Member& player) {
  const auto is_player = [&](const std::string& name) {
    return matcher_.same_person(player.name, name);
  };
  return std::ranges::count(owners_[item].writers, player.seat) > 0 ||
         std::ranges::any_of(owners_[item].listed, is_player);
}

void FairDealer::count(ItemId item) {
  const bool is_new = times_dealt_[item]++ == 0;
  for (const std::size_t pile : piles_of_[item]) {
    if (is_new) --piles_[pile].never_dealt;
    if (std::exchange(piles_[pile].latest_hand, hands_) != hands_) ++piles_[pile].cards;
  }
}

}  // namespace parlour::bingo
