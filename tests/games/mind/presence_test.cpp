#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(MindPresence, PlayStopsOnlyForSomeoneWithCards) {
  Sitting table = playing({{10}, {20}, {}});
  table.set_online(cleo, false);
  EXPECT_EQ(table.phase(), Phase::playing);
  table.set_online(ben, false);
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.last().event, Event::dropped);
  EXPECT_EQ(table.last().seat, ben);
}

TEST(MindPresence, DroppingCancelsACountdownOrAVote) {
  Sitting table = playing({{10}, {20}});
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  table.set_online(ana, false);
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.shurikens(), 1);

  table.set_online(ana, true);
  ASSERT_THAT(table.play(ana, Ready{}), Accepted());
  ASSERT_THAT(table.play(ben, Ready{}), Accepted());
  table.set_online(ben, false);
  table.wait(1min);
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_FALSE(table.player(ben).ready);
}

TEST(MindPresence, TheHostHandsASeatToABotAtOnceAndAnyoneAfterThirtySeconds) {
  Sitting table = playing({{10}, {20}, {30}, {40}});
  EXPECT_THAT(table.host(HandToBot{cleo}), Refused(Refusal::not_absent));
  EXPECT_THAT(table.host(HandToBot{SeatId{9}}), Refused(Code::out_of_range));
  table.set_online(cleo, false);
  table.set_online(dev, false);
  EXPECT_THAT(table.host(HandToBot{cleo}), Accepted());
  table.wait(30s - 1ms);
  EXPECT_THAT(table.play(ben, HandToBot{dev}), Refused(Code::host_only));
  table.wait(1ms);
  EXPECT_EQ(table.player(dev).replaceable_at, table.now());
  EXPECT_THAT(table.play(ben, HandToBot{dev}), Accepted());
  table.get_ready();
  EXPECT_EQ(table.phase(), Phase::playing);
}

TEST(MindPresence, APlayerTakesTheSeatBackAndGetsAMomentToLook) {
  Sitting table = playing({{10}, {90}});
  table.set_online(ben, false);
  ASSERT_THAT(table.host(HandToBot{ben}), Accepted());
  table.get_ready();
  table.set_online(ben, true);
  EXPECT_FALSE(table.player(ben).bot);
  EXPECT_EQ(table.last().event, Event::returned);
  table.wait(5min);
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_THAT(table.hand(ben), ElementsAre(90));
}

TEST(MindPresence, ARemovedSeatGoesToABotUntilItIsRestored) {
  Sitting table = playing({{10, 90}, {20, 95}});
  table.wait(1min);
  table.set_removed(ben, true);
  table.wait(2s);
  ASSERT_THAT(table.lay(10), Accepted());
  table.wait(10s);
  EXPECT_THAT(table.pile(), ElementsAre(10, 20));
  table.set_removed(ben, false);
  EXPECT_FALSE(table.player(ben).bot);
}

TEST(MindPresence, ASeatRestoredDuringAGameWatchesIt) {
  Sitting table{3};
  table.set_removed(cleo, true);
  table.begin();
  table.set_removed(cleo, false);
  EXPECT_THAT(table.play(cleo, Ready{}), Refused(Refusal::not_focusing));
  table.get_ready();
  EXPECT_THAT(table.play(cleo, Stop{}), Refused(Refusal::not_playing));
  EXPECT_THAT(table.shared().players, SizeIs(2));
}

TEST(MindPresence, LoadingARoomAgainWritesNothing) {
  Sitting lobby{2};
  Sitting paused = playing({{10}, {20}});
  paused.restart();
  for (Sitting* table : {&lobby, &paused}) {
    Random random{1};
    Referee<Mind> loaded{table->state(), table->table().roster(), no_content};
    const auto changed = loaded.tell({table->now() + 1h, random}, Restarted{});
    EXPECT_FALSE(changed.shared);
    EXPECT_THAT(changed.seats, IsEmpty());
  }
}

TEST(MindPresence, NobodyWaitsForAnAbsentPlayerWithNoCards) {
  Sitting table = playing({{10, 50}, {20, 60}, {}});
  table.set_online(cleo, false);
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  EXPECT_TRUE(table.player(cleo).agreed);
  ASSERT_THAT(table.play(ben, Shuriken{true}), Accepted());
  EXPECT_THAT(table.discards(), ElementsAre(10, 20));

  for (const SeatId seat : {ana, ben}) ASSERT_THAT(table.play(seat, Ready{}), Accepted());
  table.wait(countdown);
  ASSERT_THAT(table.lay(50), Accepted());
  ASSERT_THAT(table.lay(60), Accepted());

  for (const SeatId seat : {ana, ben}) ASSERT_THAT(table.play(seat, Ready{}), Accepted());
  table.wait(1min);
  EXPECT_EQ(table.phase(), Phase::focusing) << "she has cards again";
}

TEST(MindPresence, AVoteEndsWhenTheLastUndecidedLeavesWithNoCards) {
  Sitting table = playing({{10, 50}, {}});
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  table.set_online(ben, false);
  EXPECT_THAT(table.discards(), ElementsAre(10));
}

TEST(MindPresence, AnyPlayerSetsUpAGameWhileTheHostIsAway) {
  Sitting table{2};
  EXPECT_THAT(table.play(ben, Start{}), Refused(Code::host_only));
  EXPECT_THAT(table.play(ben, AddBot{}), Refused(Code::host_only));
  table.set_online(ana, false);
  EXPECT_TRUE(table.shared().host_away);
  table.wait(long_absence);
  EXPECT_THAT(table.play(ben, AddBot{}), Accepted());
  EXPECT_THAT(table.play(ben, Start{}), Accepted());
  EXPECT_THAT(table.play(ben, HandToBot{ana}), Accepted())
      << "her absence counts from when she left";
  EXPECT_THAT(table.play(ben, Abandon{}), Refused(Code::host_only));
}

TEST(MindPresence, AnAbsenceStoredBeforeTheClockWasSetBackCountsFromTheStart) {
  Sitting table{3};
  table.set_online(cleo, false);
  table.state().seats[index_of(cleo)].away_since = table.now() + 1h;
  table.begin();
  EXPECT_EQ(table.player(cleo).replaceable_at, table.now() + long_absence);
}

}  // namespace
}  // namespace parlour::mind
