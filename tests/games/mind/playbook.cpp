#include "playbook.hpp"

#include <algorithm>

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

Card out_of_the_deck(Card card) { return Card{value_of(card) + 1000}; }

// While any card is face down, no card that has been laid may show, wherever it is kept.
void disguise_blind_pile(Shared& shared) {
  if (shared.face_down.empty()) return;
  std::ranges::reverse(shared.face_down);
  for (FaceDown& each : shared.face_down) each = {{out_of_the_deck(each.owned.card)}};
  for (Card& card : shared.pile) card = out_of_the_deck(card);
  for (OwnedCard& owned : shared.last->laid) owned.card = out_of_the_deck(owned.card);
}

// Moves every hand but the viewer's out of the deck, and forgets what is held or waiting.
void disguise(State<Mind>& state, const Actor& viewer) {
  disguise_blind_pile(state.shared);
  for (std::size_t at = 0; at < state.seats.size(); ++at) {
    Player& player = state.seats[at];
    player.gesture.reset();
    player.call.reset();
    if (seat_at(at) == viewer.seat) continue;
    player.holds.clear();
    for (Card& card : player.hand) card = out_of_the_deck(card);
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
  if (table.member(*actor.seat).spectator && random.one_in(2)) return Sit{};
  if (!shared.is_under_way() && random.one_in(10)) return Start{};
  if (shared.phase == Phase::voting) return Shuriken{!random.one_in(6)};
  if (shared.phase == Phase::playing || random.one_in(15)) {
    return while_playing(table, *actor.seat, random);
  }
  return Ready{};
}

Playbook playbook() {
  return make_playbook<Mind>(game(), no_content,
                             {"{}", R"({"lowest_card": 1, "seats": 2})", R"({"blind": true})",
                              R"({"blind": true, "seats": 8, "rematch": true})"},
                             random_command, disguise);
}

}  // namespace parlour::mind
