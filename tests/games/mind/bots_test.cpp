#include "games/mind/bots.hpp"

#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::IsEmpty;

// Ana counts from the pile to her card at her own pace, for five levels beside a bot.
Millis pace_learnt_beside(Millis her_pace, std::uint64_t seed) {
  Sitting table{1, 1, {}, seed};
  table.begin();
  while (table.level() <= 5) {
    const Shared& shared = table.table().shared();
    table.state().shared.lives = shared.most_lives();
    if (table.phase() == Phase::focusing) table.get_ready();

    const Numbers hand = table.hand(ana);
    const int top = shared.pile.empty() ? -1 : value_of(shared.pile.back());
    const auto due = [&] { return shared.quiet_since + reaction + (hand[0] - top) * her_pace; };
    if (!hand.empty() && table.now() >= due()) {
      EXPECT_THAT(table.lay(hand[0]), Accepted());
    } else {
      table.wait(50ms);
    }
  }
  return table.table().shared().pace;
}

Millis time_until_a_card_leaves(Sitting table, SeatId bot) {
  const Time began = table.now();
  const Numbers hand = table.hand(bot);
  while (table.hand(bot) == hand) table.wait(*table.next_deadline() - table.now());
  return table.now() - began;
}

TEST(MindBots, WaitInProportionToTheGap) {
  EXPECT_EQ(time_until_a_card_leaves(playing({{90}, {9}}, 1), ben), reaction + 10 * first_pace);
  EXPECT_EQ(time_until_a_card_leaves(playing({{90}, {39}}, 1), ben), reaction + 40 * first_pace);
}

TEST(MindBots, KnowNothingOfOtherHandsNorOfHeldCards) {
  const Millis usual = time_until_a_card_leaves(playing({{90}, {95}, {9}}, 1), cleo);
  EXPECT_EQ(time_until_a_card_leaves(playing({{2}, {3}, {9}}, 1), cleo), usual);

  Sitting table = playing({{90}, {95}, {9}}, 1);
  table.wait(usual - 100ms);
  ASSERT_THAT(table.lay(95), Accepted());
  EXPECT_EQ(time_until_a_card_leaves(std::move(table), cleo), 100ms);
}

TEST(MindBots, LiftACardAfterALongWait) {
  Sitting table = playing({{90}, {39}}, 1);
  table.wait(40 * first_pace);
  EXPECT_TRUE(table.player(ben).hesitating);
  EXPECT_THAT(table.pile(), IsEmpty());
}

TEST(MindBots, DoNotKeepAnyoneWaitingForTheLastCards) {
  Sitting table = playing({{10}, {60, 100}}, 1);
  ASSERT_THAT(table.lay(10), Accepted());
  table.wait(2 * reaction);
  EXPECT_EQ(table.level(), 2);
}

TEST(MindBots, ATableOfThemClearsLevelThreeNineTimesInTen) {
  for (const std::size_t bots : {2, 3, 4, 8}) {
    int cleared = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      Sitting table{0, bots, {.seats = 8}, seed};
      table.begin();
      while (table.level() <= 3 && table.next_deadline()) table.wait(1s);
      if (table.level() > 3) ++cleared;
    }
    std::cout << bots << " bots cleared level 3 in " << cleared << " games of 100\n";
    EXPECT_GE(cleared, 90);
  }
}

TEST(MindBots, MoveTowardASlowerOrAFasterPartner) {
  constexpr int games = 20;
  for (const Millis her_pace : {150ms, 900ms}) {
    Millis total{};
    for (std::uint64_t seed = 0; seed < games; ++seed) {
      const Millis learnt = pace_learnt_beside(her_pace, seed);
      EXPECT_LT(abs(learnt - her_pace), abs(first_pace - her_pace) / 2) << "seed " << seed;
      total += learnt;
    }
    std::cout << "beside a partner at " << her_pace.count() << " ms a number, a bot went from "
              << first_pace.count() << " to " << (total / games).count() << " ms in five levels\n";
  }
}

}  // namespace
}  // namespace parlour::mind
