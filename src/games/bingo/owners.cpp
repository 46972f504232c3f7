#include "games/bingo/owners.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace parlour::bingo {

std::vector<std::string> Owners::names(const Roster& roster) const {
  std::vector<std::string> all = listed;
  for (const SeatId seat : writers) {
    const std::string& name = roster.at(index_of(seat)).name;
    if (std::ranges::count(listed, name) == 0) all.push_back(name);
  }
  return all;
}

// Sam, once picked from the list, is not short for Sam Stone.
bool Owners::are_named_in(const Box& box, const Roster& roster, NameMatcher& matcher) const {
  if (box.note.empty() || empty()) return false;
  if (!box.guest) return matcher.names_an_owner(box.note, names(roster));
  return std::ranges::count(writers, *box.guest) > 0 ||
         (!listed.empty() && matcher.names_an_owner(roster.at(index_of(*box.guest)).name, listed));
}

Owners owners_of(const Shared& shared, ItemId item) {
  Owners owners{owners_of(shared.items.at(item))};
  for (const Offer& offer : shared.offers) {
    if (offer.item == item && offer.is_own) owners.writers.push_back(offer.seat);
  }
  return owners;
}

std::vector<Owners> owners_of_all(const Shared& shared) {
  std::vector<Owners> all;
  all.reserve(shared.items.size());
  for (const Item& item : shared.items) all.push_back({owners_of(item)});
  for (const Offer& offer : shared.offers) {
    if (offer.is_own) all.at(offer.item).writers.push_back(offer.seat);
  }
  return all;
}

void name_owners(Item& item, std::vector<std::string> names) {
  item.owner.reset();
  if (!names.empty()) {
    item.owner = std::move(names.front());
    names.erase(names.begin());
  }
  item.co_owners = std::move(names);
}

std::optional<SeatId> guest_named(const Roster& roster, const std::string& note) {
  const auto found = std::ranges::find(roster, note, &Member::name);
  if (note.empty() || found == roster.end() || found->removed) return std::nullopt;
  return found->seat;
}

std::optional<SeatId> guest_meant(const Roster& roster, const std::string& note) {
  if (note.empty()) return std::nullopt;
  if (const std::optional<SeatId> exact = guest_named(roster, note)) return exact;
  const std::string folded = text::fold(note);
  NameMatcher matcher;
  std::vector<SeatId> meant;
  for (const Member& member : roster) {
    if (member.removed) continue;
    if (text::fold(member.name) == folded) return member.seat;
    if (meant.size() < 2 && matcher.names_an_owner(note, {member.name}))
      meant.push_back(member.seat);
  }
  return meant.size() == 1 ? std::optional{meant.front()} : std::nullopt;
}

}  // namespace parlour::bingo
