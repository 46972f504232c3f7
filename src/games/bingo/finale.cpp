#include "games/bingo/finale.hpp"

#include <algorithm>
#include <span>

#include "games/bingo/owners.hpp"
#include "games/bingo/problems.hpp"
#include "rules/seating.hpp"

namespace parlour::bingo {
namespace {

// The order is drawn, because the projector has shown who wrote first. Facts that nobody could
// have guessed come last.
void begin_finale(Turn<Bingo>& turn) {
  Shared& shared = turn.edit_shared();
  std::vector<bool> is_dealt(shared.items.size());
  for (const SeatId seat : players_of(turn.roster())) {
    for (const Box& box : turn.seat_of(seat).boxes) is_dealt[box.item] = true;
  }
  const std::vector<Owners> owners = owners_of_all(shared);
  std::vector<FinaleFact> facts;
  for (ItemId item = 0; item < owners.size(); ++item) {
    if (!shared.items[item].withdrawn && !owners[item].empty()) facts.push_back({item});
  }
  turn.random().shuffle(facts);
  std::ranges::stable_partition(
      facts, [&](const FinaleFact& fact) -> bool { return is_dealt[fact.item]; });
  shared.finale = Finale{std::move(facts)};
  update_finale(turn);
}

// If it was on show, the next fact takes its place, with its owners still hidden.
void leave_out(Finale& finale, std::size_t index) {
  finale.facts.erase(finale.facts.begin() + static_cast<std::ptrdiff_t>(index));
  if (index < finale.told) --finale.told;
  const int its_step = 2 * static_cast<int>(index);
  if (finale.step > its_step) finale.step = std::max(its_step, finale.step - 2);
}

void go_to_step(Shared& shared, int step) {
  Finale& finale = *shared.finale;
  finale.step = step;
  finale.told = std::max(finale.told, static_cast<std::size_t>(step + 1) / 2);
  shared.revealed |= step == finale.last_step();
}

}  // namespace

bool is_told(const Shared& shared, ItemId item) {
  if (shared.revealed || !shared.finale) return shared.revealed;
  const std::span told = std::span{shared.finale->facts}.first(shared.finale->told);
  return std::ranges::count(told, item, &FinaleFact::item) > 0;
}

void update_finale(Turn<Bingo>& turn) {
  if (!turn.shared().finale) return;
  Shared& shared = turn.edit_shared();
  Finale& finale = *shared.finale;
  const std::vector<Owners> owners = owners_of_all(shared);
  for (std::size_t at = finale.facts.size(); at-- > 0;) {
    const ItemId item = finale.facts[at].item;
    if (shared.items[item].withdrawn || owners[item].empty()) leave_out(finale, at);
  }
  go_to_step(shared, finale.step);

  NameMatcher matcher;
  std::vector<int> guessed(owners.size());
  finale.scores.assign(turn.roster().size(), 0);
  for (const SeatId seat : players_of(turn.roster())) {
    for (const Box& box : turn.seat_of(seat).boxes) {
      if (!owners[box.item].are_named_in(box, turn.roster(), matcher)) continue;
      // One's own fact is no guess.
      if (std::ranges::count(owners[box.item].writers, seat) > 0) continue;
      ++guessed[box.item];
      ++finale.scores[index_of(seat)];
    }
  }
  for (FinaleFact& fact : finale.facts) fact.guessed = guessed[fact.item];
}

Verdict act(Turn<Bingo>& turn, const Reveal&) {
  if (turn.shared().phase == Phase::collecting) return problems::not_dealt();
  turn.edit_shared().revealed = true;
  if (turn.shared().collects && !turn.shared().finale) begin_finale(turn);
  return accept();
}

Verdict act(Turn<Bingo>& turn, const ShowStep& show) {
  if (turn.shared().phase == Phase::collecting) return problems::not_dealt();
  if (!turn.shared().finale) begin_finale(turn);
  Shared& shared = turn.edit_shared();
  if (show.step < 0 || show.step > shared.finale->last_step()) {
    return refuse(Code::out_of_range, "The finale has no such step.");
  }
  go_to_step(shared, show.step);
  return accept();
}

}  // namespace parlour::bingo
