#include "games/bingo/pool.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "games/bingo/finale.hpp"
#include "games/bingo/owners.hpp"
#include "games/bingo/problems.hpp"

namespace parlour::bingo {
namespace {

// A folded text without the punctuation at its ends. Other signs count: C++ is not C.
std::string_view without_punctuation(std::string_view folded) {
  static const std::vector<std::string> signs = text::graphemes(" .,;:!?…¡¿\"'‘“”„«»()。、「」؟।");
  std::string_view left = folded;
  for (std::size_t size = 0; std::exchange(size, left.size()) != left.size();) {
    for (const std::string& sign : signs) {
      if (left.empty()) return folded;
      if (left.front() == sign.front() && left.starts_with(sign)) left.remove_prefix(sign.size());
      if (left.ends_with(sign.back()) && left.ends_with(sign)) left.remove_suffix(sign.size());
    }
  }
  return left.empty() ? folded : left;
}

std::string gist_of(const std::string& fact) {
  return std::string{without_punctuation(text::fold(fact))};
}

// Finds facts in a list that may grow. It folds each at most once.
class FactFinder {
 public:
  explicit FactFinder(const Items& items) : items_(items) {}

  // The very same words come first, since the host may have listed both.
  std::optional<ItemId> find_alike(const std::string& fact) {
    const std::string folded = text::fold(fact);
    const std::string_view gist = without_punctuation(folded);
    std::optional<ItemId> alike;
    folded_.resize(items_.size());
    for (ItemId item = 0; item < items_.size(); ++item) {
      if (text::differ_plainly(items_[item].text, fact)) continue;
      std::optional<std::string>& other = folded_[item];
      if (!other) other = text::fold(items_[item].text);
      if (*other == folded) return item;
      const bool may_be_alike = !alike && other->find(gist) != std::string::npos;
      if (may_be_alike && without_punctuation(*other) == gist) alike = item;
    }
    return alike;
  }

  // The built-in "Can juggle" is a guest's "I can juggle".
  std::optional<ItemId> find_built_in(const std::string& fact) {
    const std::optional<ItemId> alike = find_alike(fact);
    return alike ? alike : find_alike("I " + fact);
  }

 private:
  const Items& items_;
  std::vector<std::optional<std::string>> folded_;
};

std::vector<std::size_t> offers_by(const Shared& shared, SeatId seat) {
  std::vector<std::size_t> indexes;
  for (std::size_t at = 0; at < shared.offers.size(); ++at) {
    if (shared.offers[at].seat == seat) indexes.push_back(at);
  }
  return indexes;
}

// A blank is used again only when the list is full, so that the host's indexes stay good. Until
// the deal no card holds one.
Result<ItemId> place_fact(Shared& shared, const std::string& fact) {
  Items& items = shared.items;
  if (items.size() >= max_items && shared.phase == Phase::collecting) {
    const auto blank = std::ranges::find(items, "", &Item::text);
    if (blank != items.end()) {
      *blank = {fact};
      return static_cast<ItemId>(blank - items.begin());
    }
  }
  return append_item(items, {fact});
}

Verdict check_offer(const Shared& shared, const std::string& fact) {
  if (!shared.collects) {
    return refuse(Refusal::not_collecting, "The host gives the facts in this room.");
  }
  if (shared.has_begun_to_reveal()) {
    return refuse(Refusal::already_revealed, "The names are out, so it is too late for a fact.");
  }
  if (text::length(fact) > max_item_length) {
    return problems::over_the_limit(Code::too_long, Reason::fact_too_long, "fact");
  }
  if (text::fold(fact).empty()) {
    return refuse(Code::out_of_range, "Write a fact first.").because(Reason::blank_fact);
  }
  return accept();
}

Verdict check_not_blank(const Items& items, int index) {
  if (index < 0 || std::cmp_greater_equal(index, items.size()) || !items[index].text.empty())
    return accept();
  return refuse(Code::out_of_range, "That fact has been taken back.")
      .because(ItemReason::no_such_item);
}

void stop_waiting(Shared& shared, ItemId item) {
  for (Offer& offer : shared.offers) {
    if (offer.item == item) offer.waits = false;
  }
}

// The host gives owners by name. One that is a writer's becomes that seat again. With `are_all`,
// a writer who is left out is no longer an owner.
void match_writers(Turn<Bingo>& turn, ItemId item, bool are_all) {
  Shared& shared = turn.edit_shared();
  std::vector<std::string> names = owners_of(shared.items[item]);
  for (Offer& offer : shared.offers) {
    if (offer.item != item) continue;
    const std::string writer = text::fold(turn.member(offer.seat).name);
    const auto is_writer = [&](const std::string& name) { return text::fold(name) == writer; };
    const bool is_named = std::erase_if(names, is_writer) > 0;
    offer.is_own = is_named || (offer.is_own && !are_all);
  }
  name_owners(shared.items[item], std::move(names));
}

}  // namespace

void fill_pool(Turn<Bingo>& turn, std::size_t wanted) {
  if (count_in_play(turn.shared().items) >= wanted) return;
  Shared& shared = turn.edit_shared();
  Items spare = turn.content();
  turn.random().shuffle(spare);
  FactFinder finder{shared.items};
  // One that the host has withdrawn comes back only if nothing else will do.
  std::ranges::stable_partition(spare,
                                [&](const Item& fact) { return !finder.find_built_in(fact.text); });
  for (const Item& fact : spare) {
    if (count_in_play(shared.items) >= wanted) return;
    if (const std::optional<ItemId> known = finder.find_built_in(fact.text)) {
      shared.items[*known].withdrawn = false;
      stop_waiting(shared, *known);
    } else {
      // The limit is on what people add: a card must be filled whatever the list's length.
      shared.items.push_back(fact);
    }
    shared.built_in = true;
  }
}

std::size_t most_offers_by_one(const Shared& shared) {
  std::map<SeatId, std::size_t> counts;
  std::size_t most = 0;
  for (const Offer& offer : shared.offers) most = std::max(most, ++counts[offer.seat]);
  return most;
}

void drop_offer(Shared& shared, std::size_t index) {
  const Offer dropped = shared.offers.at(index);
  shared.offers.erase(shared.offers.begin() + static_cast<std::ptrdiff_t>(index));
  if (dropped.is_listed) return;

  Item& fact = shared.items.at(dropped.item);
  const auto other = std::ranges::find(shared.offers, dropped.item, &Offer::item);
  if (other == shared.offers.end()) {
    fact = {.withdrawn = true};
  } else if (fact.text == dropped.text && gist_of(other->text) == gist_of(fact.text)) {
    fact.text = other->text;
  }
}

Verdict act(Turn<Bingo>& turn, const OfferFact& command) {
  Offer offer{.seat = turn.seat_id(), .text = text::tidy(command.text)};
  if (Verdict good = check_offer(turn.shared(), offer.text); !good) return good;

  const std::optional<ItemId> known = FactFinder{turn.shared().items}.find_alike(offer.text);
  const std::vector<std::size_t> own = offers_by(turn.shared(), offer.seat);
  for (const std::size_t index : own) {
    const Offer& earlier = turn.shared().offers[index];
    if (earlier.item == known || gist_of(earlier.text) == gist_of(offer.text)) {
      return refuse(Code::out_of_range, "You have written that already.")
          .because(Reason::repeated_fact);
    }
  }
  if (own.size() >= most_offers) {
    return refuse(Refusal::too_many_offers, "A guest writes at most three facts.");
  }

  Shared& shared = turn.edit_shared();
  if (known) {
    const auto other = std::ranges::find(shared.offers, *known, &Offer::item);
    offer.item = *known;
    offer.is_listed = other == shared.offers.end() || other->is_listed;
    offer.waits = other != shared.offers.end() && other->waits;
  } else {
    const Result<ItemId> item = place_fact(shared, offer.text);
    if (!item) return item.problem();
    offer.item = *item;
    offer.waits = shared.items[*item].withdrawn = shared.phase == Phase::playing;
  }
  shared.offers.push_back(std::move(offer));
  return accept();
}

Verdict act(Turn<Bingo>& turn, const Retract& retract) {
  if (turn.shared().phase == Phase::playing) return problems::already_dealt();
  const std::vector<std::size_t> own = offers_by(turn.shared(), turn.seat_id());
  if (retract.index < 0 || std::cmp_greater_equal(retract.index, own.size())) {
    return refuse(Code::out_of_range, "You have written no such fact.");
  }
  drop_offer(turn.edit_shared(), own[retract.index]);
  return accept();
}

Verdict act(Turn<Bingo>& turn, const AddItem& add) {
  Shared& shared = turn.edit_shared();
  const Result<ItemId> item = add_item(shared.items, add);
  if (!item) return item.problem();
  if (shared.collects) {
    stop_waiting(shared, *item);
    match_writers(turn, *item, false);
  }
  update_finale(turn);
  return accept();
}

Verdict act(Turn<Bingo>& turn, const EditItem& edit) {
  if (Verdict good = check_not_blank(turn.shared().items, edit.index); !good) return good;
  if (Verdict edited = edit_item(turn.edit_shared().items, edit); !edited) return edited;
  if (edit.owners) match_writers(turn, edit.index, true);
  update_finale(turn);
  return accept();
}

Verdict act(Turn<Bingo>& turn, const WithdrawItem& withdraw) {
  Shared& shared = turn.edit_shared();
  const std::size_t fewest = shared.phase == Phase::playing ? shared.boxes_on_a_card() : 0;
  if (Verdict gone = withdraw_item(shared.items, withdraw, fewest); !gone) return gone;
  stop_waiting(shared, withdraw.index);
  update_finale(turn);
  return accept();
}

}  // namespace parlour::bingo
