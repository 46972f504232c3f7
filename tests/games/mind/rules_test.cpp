#include <set>

#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

TEST(MindLobby, TakesTwoToFour) {
  Sitting table{1};
  EXPECT_THAT(table.host(Start{}), Refused(Refusal::too_few_players));
  for (int bots = 0; bots < 3; ++bots) EXPECT_THAT(table.host(AddBot{}), Accepted());
  EXPECT_THAT(table.host(AddBot{}), Refused(Code::room_full));
  EXPECT_THAT(table.try_join("Eve"), Refused(Code::room_full));
  EXPECT_THAT(table.play(ana, Start{}), Refused(Code::host_only));
  EXPECT_THAT(table.host(Start{}), Accepted());
}

TEST(MindLobby, IsClosedDuringAGame) {
  Sitting table = playing({{10}, {20}});
  EXPECT_THAT(table.try_join("Eve"), Refused(Code::already_started));
  EXPECT_THAT(table.host(AddBot{}), Refused(Code::already_started));
  EXPECT_THAT(table.host(Start{}), Refused(Code::already_started));
}

TEST(MindLobby, ABotNeverTakesAPersonsName) {
  Sitting table{0};
  table.join("ALTAIR");
  ASSERT_THAT(table.host(AddBot{}), Accepted());
  EXPECT_EQ(table.player(ben).name, "Rigel");
}

TEST(MindLobby, TheDeckStartsAtZeroOrOne) {
  EXPECT_THAT(Sitting::try_open({}, {2}), Refused(Code::bad_options));
  for (const int lowest : {0, 1}) {
    std::set<Card> seen;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
      Sitting table{4, 0, {lowest}, seed};
      table.begin();
      for (const OwnedCard& owned : cards_in_hands(table.table())) seen.insert(owned.card);
    }
    EXPECT_EQ(*seen.begin(), Card{lowest});
    EXPECT_EQ(*seen.rbegin(), Card{100});
  }
}

TEST(Mind, TheTeamsSizeSetsItsLivesAndLevels) {
  for (const auto& [people, levels] : {std::pair{2, 12}, {3, 10}, {4, 8}}) {
    Sitting table(people);
    table.begin();
    EXPECT_EQ(table.lives(), people);
    EXPECT_EQ(table.shurikens(), 1);
    EXPECT_EQ(table.shared().levels, levels);
    for (int level = 1; level <= levels; ++level) {
      ASSERT_EQ(table.phase(), Phase::focusing);
      EXPECT_THAT(table.hand(ben), SizeIs(level));
      EXPECT_THAT(table.pile(), IsEmpty());
      table.clear_level();
      EXPECT_EQ(table.last().cleared, level);
    }
    EXPECT_EQ(table.phase(), Phase::won);
  }
}

TEST(Mind, LevelsGiveRewardsUpToThreeShurikensAndFiveLives) {
  Sitting table{3};
  table.begin();
  Numbers lives;
  Numbers shurikens;
  while (table.phase() != Phase::won) {
    table.clear_level();
    lives.push_back(table.lives());
    shurikens.push_back(table.shurikens());
    if (table.last().cleared >= 8) {
      EXPECT_FALSE(table.last().reward);
    }
  }
  EXPECT_THAT(lives, ElementsAre(3, 3, 4, 4, 4, 5, 5, 5, 5, 5));
  EXPECT_THAT(shurikens, ElementsAre(1, 2, 2, 2, 3, 3, 3, 3, 3, 3));
}

TEST(Mind, PlayBeginsAfterEveryoneIsReadyAndACountdown) {
  Sitting table{2};
  table.begin();
  ASSERT_THAT(table.play(ana, Ready{}), Accepted());
  table.wait(1min);
  ASSERT_THAT(table.play(ben, Ready{}), Accepted());
  table.wait(countdown - 1ms);
  ASSERT_THAT(table.play(ben, Ready{}), Accepted());
  EXPECT_EQ(table.phase(), Phase::focusing);
  table.wait(1ms);
  EXPECT_EQ(table.phase(), Phase::playing);
  EXPECT_EQ(table.run(), 1);
  EXPECT_THAT(table.play(ana, Ready{}), Refused(Refusal::not_focusing));
}

TEST(Mind, OnlyYourLowestCardCanBePlayed) {
  Sitting table = playing({{10, 30}, {20}});
  for (const int card : {30, 20, 11, -1, 101}) {
    EXPECT_THAT(table.play(ana, Play{Card{card}, 1}), Refused(Refusal::not_your_lowest));
  }
  table.wait(1s);
  EXPECT_EQ(table.lives(), 2);
}

TEST(Mind, AfterAStopEverythingWaitsAndALateTapIsStale) {
  Sitting table = playing({{10}, {20}});
  ASSERT_THAT(table.play(ana, Stop{}), Accepted());
  EXPECT_THAT(table.shared().players, Each(Field(&PlayerView::ready, false)));
  EXPECT_THAT(table.lay(20), Refused(Refusal::stale));
  EXPECT_THAT(table.play(ben, Stop{}), Refused(Refusal::not_playing));
  EXPECT_THAT(table.play(ben, Hesitate{true}), Refused(Refusal::not_playing));
  EXPECT_THAT(table.play(ben, Shuriken{true}), Refused(Refusal::not_playing));

  table.get_ready();
  EXPECT_THAT(table.play(ben, Play{Card{20}, 1}), Refused(Refusal::stale));
  EXPECT_THAT(table.play(ana, Play{Card{10}, 2}), Accepted());
  EXPECT_EQ(table.lives(), 2);
}

TEST(Mind, AMistakeCostsOneLifeHoweverManyCardsItSkips) {
  Sitting table = playing({{12, 80}, {30, 31}, {45, 90}});
  ASSERT_THAT(table.lay(45), Accepted());
  table.wait(1s);
  EXPECT_EQ(table.lives(), 2);
  EXPECT_THAT(table.pile(), ElementsAre(45));
  EXPECT_THAT(table.discards(), ElementsAre(12, 30, 31));
  EXPECT_THAT(table.last().discarded, ElementsAre(Owned(12, ana), Owned(30, ben), Owned(31, ben)));
  EXPECT_EQ(table.last().seat, cleo);
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.level(), 1);
}

TEST(Mind, AMistakeThatEmptiesEveryHandCompletesTheLevel) {
  Sitting table = playing({{10}, {20}});
  ASSERT_THAT(table.lay(20), Accepted());
  table.wait(1s);
  EXPECT_EQ(table.level(), 2);
  EXPECT_EQ(table.last().event, Event::mistake);
  EXPECT_EQ(table.last().cleared, 1);
}

TEST(Mind, TheLastLifeLosesEvenOnTheLastCardAndTheTablePlaysAgain) {
  Sitting table = playing({{10}, {20}});
  table.state().shared.lives = 1;
  table.state().shared.level = 3;
  ASSERT_THAT(table.lay(20), Accepted());
  table.wait(1s);
  EXPECT_EQ(table.phase(), Phase::lost);
  EXPECT_EQ(table.lives(), 0);

  table.join("Cleo");
  table.begin();
  EXPECT_EQ(table.level(), 1);
  EXPECT_EQ(table.lives(), 3);
  table.get_ready();
  EXPECT_EQ(table.run(), 2);
}

TEST(Mind, HesitationEndsOnLettingGoPlayingOrAStop) {
  Sitting table = playing({{10, 40}, {20}});
  const auto hesitation_after = [&](const auto& command) {
    EXPECT_THAT(table.play(ana, Hesitate{true}), Accepted());
    EXPECT_TRUE(table.player(ana).hesitating);
    EXPECT_THAT(table.play(ana, command), Accepted());
    return table.player(ana).hesitating;
  };
  EXPECT_FALSE(hesitation_after(Hesitate{false}));
  EXPECT_FALSE(hesitation_after(Play{Card{10}, 1}));
  EXPECT_FALSE(hesitation_after(Stop{}));
}

TEST(Mind, HesitatingSavesOneSeatAndLogsNothing) {
  const auto changed = playing({{10}, {20}}).play(ben, Hesitate{true});
  EXPECT_FALSE(changed->shared);
  EXPECT_THAT(changed->seats, ElementsAre(ben));
  EXPECT_THAT(changed->log, IsEmpty());
}

TEST(MindShuriken, NeedsEveryoneEvenThoseWithNoCards) {
  Sitting table = playing({{50, 60}, {20}, {}});
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  ASSERT_THAT(table.play(ben, Shuriken{true}), Accepted());
  EXPECT_EQ(table.phase(), Phase::voting);
  EXPECT_THAT(table.lay(20), Refused(Refusal::stale));

  ASSERT_THAT(table.play(cleo, Shuriken{true}), Accepted());
  EXPECT_THAT(table.last().discarded, ElementsAre(Owned(20, ben), Owned(50, ana)));
  EXPECT_THAT(table.pile(), IsEmpty());
  EXPECT_THAT(table.hand(ana), ElementsAre(60));
  EXPECT_EQ(table.phase(), Phase::focusing);

  table.get_ready();
  EXPECT_THAT(table.play(ana, Shuriken{true}), Refused(Refusal::no_shuriken));
}

TEST(MindShuriken, OneNoOrFifteenSecondsCancelsAtNoCost) {
  Sitting table = playing({{10}, {20}});
  EXPECT_THAT(table.play(ana, Shuriken{false}), Refused(Refusal::not_playing));
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  ASSERT_THAT(table.play(ben, Shuriken{false}), Accepted());
  EXPECT_EQ(table.last().event, Event::declined);

  table.get_ready();
  ASSERT_THAT(table.play(ben, Shuriken{true}), Accepted());
  table.wait(15s - 1ms);
  EXPECT_EQ(table.phase(), Phase::voting);
  table.wait(1ms);
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.shurikens(), 1);
  EXPECT_THAT(table.discards(), IsEmpty());
}

TEST(MindShuriken, CanCompleteALevel) {
  Sitting table = playing({{10}, {20}}, 1);
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  EXPECT_EQ(table.level(), 2);
  EXPECT_EQ(table.shurikens(), 0);
}

}  // namespace
}  // namespace parlour::mind
