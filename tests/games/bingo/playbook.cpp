#include "playbook.hpp"

#include <algorithm>

#include "games/bingo/game.hpp"
#include "games/bingo/views.hpp"

namespace parlour::bingo {
namespace {

std::string any_letter(Random& random) { return {static_cast<char>(random.between('a', 'z'))}; }

Bingo::Command hosts_command(const Table<Bingo>& table, Random& random) {
  const Shared& shared = table.shared();
  const std::string letter = any_letter(random);
  const std::string& guest = random.pick(table.roster()).name;
  const int index = random.between(-1, static_cast<int>(shared.items.size()));
  if (random.one_in(shared.phase == Phase::collecting ? 3 : 30))
    return Deal{!random.one_in(4), random.between(2, 4)};
  if (random.one_in(30)) return Reveal{};
  if (shared.finale && !random.one_in(3))
    return ShowStep{shared.finale->step + random.between(-1, 3)};
  if (random.one_in(8)) return ShowStep{0};
  if (random.one_in(3))
    return AddItem{"Fact " + letter, random.one_in(2) ? "Owner " + letter : guest};
  if (random.one_in(4)) return EditItem{index, letter, {{guest, letter}}};
  if (random.one_in(2)) return EditItem{index, "Edited " + letter};
  return WithdrawItem{index};
}

Bingo::Command random_command(const Table<Bingo>& table, const Actor& actor, Random& random) {
  if (!actor.seat) return hosts_command(table, random);
  const bool is_collecting = table.shared().phase == Phase::collecting;
  if (random.one_in(is_collecting ? 4 : 40)) return Retract{random.between(-1, 2)};
  if (random.one_in(is_collecting ? 2 : 10)) {
    return OfferFact{(random.one_in(2) ? "Fact " : "FACT ") + any_letter(random)};
  }
  const int cell = random.between(-1, static_cast<int>(table.shared().boxes_on_a_card()));
  if (random.one_in(4)) return Note{cell, random.pick(table.roster()).name};
  if (random.one_in(8)) return Note{cell, "Owner " + any_letter(random)};
  return Mark{cell, !random.one_in(4)};
}

// A guest reads only the facts on their card, and the one that the finale has reached.
void disguise_facts(State<Bingo>& state, SeatId viewer) {
  Shared& shared = state.shared;
  const std::vector<Box>& boxes = state.seats.at(index_of(viewer)).boxes;
  const std::optional<Finale>& finale = shared.finale;
  for (ItemId item = 0; item < shared.items.size(); ++item) {
    const bool is_on_show = finale && finale->step < finale->last_step() &&
                            finale->facts[finale->step / 2].item == item;
    if (is_on_show || std::ranges::count(boxes, item, &Box::item) > 0) continue;
    shared.items[item].text += " in disguise";
    shared.items[item].withdrawn = !shared.items[item].withdrawn;
  }
  for (Offer& offer : shared.offers) {
    if (offer.seat != viewer) offer.text += " in disguise";
  }
}

// Whose a fact is stays secret until the finale has told it, and so does how many guessed it.
void disguise_owners(State<Bingo>& state, SeatId viewer) {
  Shared& shared = state.shared;
  std::vector<bool> is_known(shared.items.size());
  if (std::optional<Finale>& finale = shared.finale) {
    for (std::size_t at = 0; at < finale->facts.size(); ++at) {
      is_known[finale->facts[at].item] = at < finale->told;
      if (at >= finale->told) ++finale->facts[at].guessed;
    }
    for (int& score : finale->scores) ++score;
  }
  for (ItemId item = 0; item < shared.items.size(); ++item) {
    if (is_known[item]) continue;
    shared.items[item].owner = "Someone Else";
    shared.items[item].co_owners.emplace_back("Another");
  }
  std::erase_if(shared.offers,
                [&](const Offer& offer) { return offer.seat != viewer && !is_known[offer.item]; });
}

void disguise(State<Bingo>& state, const Actor& viewer) {
  for (std::size_t at = 0; at < state.seats.size(); ++at) {
    if (seat_at(at) == viewer.seat) continue;
    std::vector<Box>& boxes = state.seats[at].boxes;
    std::ranges::reverse(boxes);
    for (Box& box : boxes) {
      box.note += " in disguise";
      box.guest.reset();
    }
  }
  if (viewer.host) return;
  disguise_facts(state, *viewer.seat);
  if (!state.shared.revealed) disguise_owners(state, *viewer.seat);
}

}  // namespace

Playbook playbook() {
  return make_playbook<Bingo>(
      game(), built_in_facts(),
      {"{}", R"({"collect": true})", R"({"size": 5, "title": "Our party"})",
       R"({"collect": true, "needs_names": true, "size": 3, "facts": ["Fact a", "Fact b"]})",
       R"({"size": 3, "facts": ["a", "b", "c", "d", "e", "f", "g", {"text": "h"},
           {"text": "i", "owner": "Player aa"}, {"text": "j", "owner": "Owner j"}]})"},
      random_command, disguise);
}

}  // namespace parlour::bingo
