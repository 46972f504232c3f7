#include "playbook.hpp"

#include "games/mind/game.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

Mind::Command while_playing(const Table<Mind>& table, SeatId seat, Random& random) {
  const int run = table.shared().run;
  if (random.one_in(30)) return Stop{};
  if (random.one_in(15)) return Shuriken{true};
  if (random.one_in(15)) return Play{Card{random.between(-1, 101)}, run - random.between(0, 1)};

  const auto card = table.seat_of(seat).next_card();
  const bool dares = card && (cards_in_hands(table).front().card == card || random.one_in(5));
  if (dares) return Play{*card, run};
  return Hesitate{random.one_in(2)};
}

// Moves every hand but the viewer's out of the deck, and forgets what is held or waiting.
void disguise(State<Mind>& state, const Actor& viewer) {
  for (std::size_t at = 0; at < state.seats.size(); ++at) {
    Player& player = state.seats[at];
    player.gesture.reset();
    player.call.reset();
    if (seat_at(at) == viewer.seat) continue;
    player.holds.clear();
    for (Card& card : player.hand) card = Card{value_of(card) + 1000};
  }
}

}  // namespace

Mind::Command random_command(const Table<Mind>& table, const Actor& actor, Random& random) {
  const Shared& shared = table.shared();
  const HandToBot hand_over{SeatId{random.between(0, 5)}};
  if (!actor.seat) {
    if (random.one_in(100)) return Abandon{};
    if (shared.is_under_way() && !random.one_in(5)) return hand_over;
    if (random.one_in(4)) return AddBot{};
    return Start{};
  }
  if (random.one_in(30)) return hand_over;
  if (!shared.is_under_way() && random.one_in(10)) return Start{};
  if (shared.phase == Phase::voting) return Shuriken{!random.one_in(6)};
  if (shared.phase == Phase::playing || random.one_in(15)) {
    return while_playing(table, *actor.seat, random);
  }
  return Ready{};
}

Playbook playbook() {
  return make_playbook<Mind>(game(), no_content, {"{}", R"({"lowest_card": 1})"}, random_command,
                             disguise);
}

}  // namespace parlour::mind
