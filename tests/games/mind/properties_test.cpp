#include <rapidcheck.h>

#include <map>
#include <ranges>

#include "playbook.hpp"
#include "sitting.hpp"
#include "support/random_play.hpp"

namespace parlour::mind {
namespace {

// One of: a command, a wait, a player coming or going, a restart.
void do_anything(Sitting& table, Random& random) {
  const Member& member = random.pick(table.table().roster());
  if (random.one_in(4)) return table.wait(Millis{random.between(0, random.one_in(5) ? 5000 : 200)});
  if (random.one_in(150)) return table.restart();
  if (random.one_in(10)) return table.tell(HeardFrom{member.seat});
  if (member.bot || random.one_in(20)) {
    const Actor host{.host = true};
    std::ignore = table.play(host, random_command(table.table(), host, random));
  } else if (!member.online || random.one_in(40)) {
    table.set_online(member.seat, !member.online);
  } else {
    std::ignore = table.play(member.seat, random_command(table.table(), {member.seat}, random));
  }
}

// Checks a property of a random table after every step of random play.
template <class Property>
void always(Property property, bool blind = false) {
  EXPECT_TRUE(rc::check([&] {
    const auto people = *rc::gen::element<std::size_t>(1, 2, 3, 4, 8);
    const auto seed = *rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>());
    Sitting table{people, people == 1 ? 1U : 0U, {.seats = 8, .blind = blind}, seed};
    Random random{seed};
    table.member(ana).linked = random.one_in(2);
    table.begin();
    for (int step = 0; step < 250; ++step) {
      const Shared before = table.table().shared();
      do_anything(table, random);
      property(table, before);
    }
  }));
}

// Where the log says that each card of this level is. The rest are in the library.
std::map<Card, Slot> logged_slots(const std::vector<Entry>& log) {
  std::map<Card, Slot> slots;
  for (const Entry& entry : std::views::reverse(log)) {
    const Moved* move = std::get_if<Moved>(&entry);
    if (move == nullptr) continue;
    for (const MovedCard& moved : move->cards) slots.emplace(moved.card, moved.slot);
    if (move->event == Event::dealt) break;
  }
  return slots;
}

TEST(Mind, PassesRandomPlay) { play_at_random(playbook()); }

TEST(MindAlways, EveryCardIsInExactlyOneSlotAndTheLogKnowsWhich) {
  always([](Sitting& table, const Shared&) {
    const Shared& shared = table.table().shared();
    std::map<Card, Slot> slots;
    const auto place = [&](const Cards& cards, Slot slot) {
      for (const Card card : cards) RC_ASSERT(slots.emplace(card, slot).second);
    };
    place(shared.pile, Slot::inGame);
    place(shared.discards, Slot::graveyard);
    for (const Player& player : table.state().seats) place(player.hand, Slot::hand);

    RC_ASSERT(slots.size() == shared.team.size() * shared.level);
    if (shared.phase == Phase::lobby) return;
    RC_ASSERT(value_of(slots.begin()->first) >= 0 && value_of(slots.rbegin()->first) <= 100);
    RC_ASSERT(slots == logged_slots(all_in(table.review().log)));
  });
}

TEST(MindAlways, ThePileOnlyRisesAndNoHandHoldsACardBelowIt) {
  always([](Sitting& table, const Shared& before) {
    const Shared& shared = table.table().shared();
    RC_ASSERT(std::ranges::is_sorted(shared.pile));
    if (before.is_under_way() && before.level == shared.level) {
      RC_ASSERT(std::ranges::includes(shared.pile, before.pile));
    }
    const OwnedCards left = cards_in_hands(table.table());
    if (!shared.pile.empty() && !left.empty()) RC_ASSERT(shared.pile.back() < left.front().card);
  });
}

TEST(MindAlways, NoLogOrExportHasAFaceDownCardOnThePile) {
  const auto check = [](Sitting& table, const Shared&) {
    const Shared& shared = table.table().shared();
    if (shared.face_down.empty()) return;
    const std::map<Card, Slot> logged = logged_slots(all_in(table.review().log));
    for (const FaceDown& each : shared.face_down)
      RC_ASSERT(logged.at(each.owned.card) == Slot::hand);
    const GameRecord exported = all_in(results(table.review()).games).back();
    for (const Move& move : exported.moves) RC_ASSERT(move.level < shared.level);
  };
  always(check, true);
}

TEST(MindAlways, LivesAndShurikensKeepTheirBounds) {
  always([](Sitting& table, const Shared& before) {
    RC_ASSERT(table.lives() >= 0 &&
              table.lives() <= std::max(5, static_cast<int>(table.table().roster().size())));
    RC_ASSERT(table.shurikens() >= 0 && table.shurikens() <= 3);
    RC_ASSERT((table.lives() == 0) ==
              (table.phase() == Phase::lost || table.phase() == Phase::lobby));
    RC_ASSERT(table.run() >= before.run);
  });
}

TEST(MindAlways, NoCardIsHeldAndNoCallWaitsLongerThanTwoSeconds) {
  always([](Sitting& table, const Shared&) {
    for (const Player& player : table.state().seats) {
      for (const Time until : player.holds) RC_ASSERT(bool{until <= table.now() + 500ms});
    }
    if (is_any_card_held(table.table())) {
      RC_ASSERT(table.phase() == Phase::playing);
      RC_ASSERT(bool{table.next_deadline().value() <= table.now() + 2s});
    } else {
      RC_ASSERT_FALSE(is_stopping(table.table()));
    }
  });
}

}  // namespace
}  // namespace parlour::mind
