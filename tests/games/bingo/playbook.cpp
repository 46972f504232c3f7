#include "playbook.hpp"

#include <algorithm>

#include "games/bingo/game.hpp"
#include "games/bingo/views.hpp"

namespace parlour::bingo {
namespace {

Bingo::Command random_command(const Table<Bingo>& table, const Actor& actor, Random& random) {
  const std::string letter(1, static_cast<char>(random.between('a', 'z')));
  if (!actor.seat) {
    if (random.one_in(30)) return Reveal{};
    if (random.one_in(3))
      return AddItem{"Fact " + letter, random.one_in(2) ? "Owner " + letter : "Co"};
    if (random.one_in(4)) return EditItem{random.between(-1, 30), letter, {{"Co", letter}}};
    if (random.one_in(2)) return EditItem{random.between(-1, 30), "Edited " + letter};
    return WithdrawItem{random.between(-1, 30)};
  }
  const int cell = random.between(-1, static_cast<int>(table.shared().boxes_on_a_card()));
  if (random.one_in(4)) return Note{cell, "Owner " + letter};
  return Mark{cell, !random.one_in(4)};
}

void disguise(State<Bingo>& state, const Actor& viewer) {
  for (std::size_t at = 0; at < state.seats.size(); ++at) {
    if (seat_at(at) == viewer.seat) continue;
    std::vector<Box>& boxes = state.seats[at].boxes;
    std::ranges::reverse(boxes);
    for (Box& box : boxes) box.note += " in disguise";
  }
  if (viewer.host || state.shared.revealed) return;
  for (Item& fact : state.shared.items) {
    fact.owner = "Someone Else";
    fact.co_owners.emplace_back("Another");
  }
}

}  // namespace

Playbook playbook() {
  return make_playbook<Bingo>(
      game(), built_in_facts(),
      {"{}", R"({"size": 5, "title": "Our party"})",
       R"({"size": 3, "facts": ["a", "b", "c", "d", "e", "f", "g", {"text": "h"},
           {"text": "i", "owner": "Player aa"}, {"text": "j", "owner": "Owner j"}]})"},
      random_command, disguise);
}

}  // namespace parlour::bingo
