#include "games/mind/hold.hpp"

#include "base/json_write.hpp"
#include "sitting.hpp"

namespace parlour::mind {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(MindHold, CardsThatCrossLandInOrder) {
  Sitting table = playing({{10, 80}, {20}, {30}});
  ASSERT_THAT(table.lay(30), Accepted());
  table.wait(70ms);
  ASSERT_THAT(table.lay(20), Accepted());
  table.wait(79ms);
  ASSERT_THAT(table.lay(10), Accepted());
  EXPECT_THAT(table.pile(), ElementsAre(10, 20, 30));
  table.wait(1s);
  EXPECT_EQ(table.lives(), 3);
}

TEST(MindHold, LastsAsLongAsTheSlowestRivalsCardCouldTake) {
  Sitting table = playing({{10}, {20}, {30}, {}});
  const auto hold_with = [&](SeatId seat, Millis mean, Millis deviation) {
    table.member(seat).round_trip = RoundTrip{mean, deviation};
    return hold_for(table.table(), ana);
  };
  EXPECT_EQ(hold_with(ana, 900ms, 0ms), 150ms) << "a player's own link does not count";
  EXPECT_EQ(hold_with(dev, 900ms, 0ms), 150ms) << "nor one with no cards";
  EXPECT_EQ(hold_with(ben, 20ms, 5ms), 150ms);
  EXPECT_EQ(hold_with(ben, 300ms, 40ms), 280ms);
  EXPECT_EQ(hold_with(cleo, 200ms, 10ms), 280ms);
  EXPECT_EQ(hold_with(cleo, 2000ms, 10ms), 500ms);
}

TEST(MindHold, ShowsOnlyInTheHandThatItLeft) {
  Sitting table = playing({{10}, {20, 70}, {30}});
  ASSERT_THAT(table.play(ben, Hesitate{true}), Accepted());
  const std::string before = json::write(table.shared());

  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.play(ben, Hesitate{false}), Accepted());
  ASSERT_THAT(table.play(cleo, Hesitate{true}), Accepted());
  EXPECT_THAT(table.hand(ben), ElementsAre(70));
  EXPECT_EQ(json::write(table.shared()), before);

  ASSERT_THAT(table.lay(10), Accepted());
  EXPECT_FALSE(table.player(ben).hesitating);
  EXPECT_TRUE(table.player(cleo).hesitating);
}

TEST(MindHold, InAMistakeLowerHeldCardsLandAndHigherOnesGoBack) {
  Sitting table = playing({{10}, {20}, {30}, {40}});
  ASSERT_THAT(table.lay(30), Accepted());
  table.wait(100ms);
  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.lay(40), Accepted());
  table.wait(50ms);
  EXPECT_THAT(table.pile(), ElementsAre(20, 30));
  EXPECT_THAT(table.discards(), ElementsAre(10));
  EXPECT_THAT(table.hand(dev), ElementsAre(40));
  table.wait(1s);
  EXPECT_EQ(table.lives(), 3);
}

TEST(MindHold, AStopDoesNotTakeACardBack) {
  Sitting table = playing({{10, 80}, {20}});
  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.play(ben, Stop{}), Accepted());
  EXPECT_EQ(table.phase(), Phase::playing);
  table.wait(150ms);
  EXPECT_EQ(table.lives(), 1);
  EXPECT_EQ(table.last().event, Event::mistake);
}

TEST(MindHold, AStopWaitsOnlyForTheCardsBelowAHeldOne) {
  Sitting table = playing({{10}, {20}, {60}, {50}});
  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.play(dev, Stop{}), Accepted());
  EXPECT_THAT(table.lay(60), Refused(Refusal::stale));
  ASSERT_THAT(table.lay(10), Accepted());
  EXPECT_THAT(table.pile(), ElementsAre(10, 20));
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.last().seat, dev);
}

TEST(MindHold, ACallForAShurikenWaitsTooAndOutlastsAMistake) {
  Sitting table = playing({{10, 80}, {20, 90}});
  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.play(ben, Shuriken{true}), Accepted());
  ASSERT_THAT(table.play(ben, Stop{}), Accepted());
  EXPECT_EQ(table.phase(), Phase::playing);
  table.wait(150ms);
  EXPECT_EQ(table.lives(), 1);
  EXPECT_EQ(table.phase(), Phase::voting);
  EXPECT_TRUE(table.player(ben).agreed);
  EXPECT_FALSE(table.player(ana).agreed);
}

TEST(MindHold, ACardGoesBackWhenTheHolderOfALowerOneDrops) {
  Sitting table = playing({{10}, {20}});
  ASSERT_THAT(table.lay(20), Accepted());
  table.set_online(ana, false);
  table.wait(1s);
  EXPECT_THAT(table.hand(ben), ElementsAre(20));
  EXPECT_EQ(table.lives(), 2);
}

TEST(MindHold, NobodyEscapesAMistakeByDropping) {
  for (const SeatId leaver : {ben, cleo}) {
    Sitting table = playing({{10}, {20, 70}, {30}});
    ASSERT_THAT(table.lay(20), Accepted());
    table.set_online(leaver, false);
    table.wait(150ms);
    EXPECT_EQ(table.lives(), 2);
  }
}

TEST(MindHold, ACardGoesBackOnARestart) {
  Sitting table = playing({{10}, {20}});
  ASSERT_THAT(table.lay(20), Accepted());
  ASSERT_THAT(table.play(ana, Shuriken{true}), Accepted());
  table.restart();
  table.wait(1s);
  EXPECT_THAT(table.hand(ben), ElementsAre(20));
  EXPECT_THAT(table.pile(), IsEmpty());
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.lives(), 2);
}

Sitting playing_over_sockets(const Hands& hands) {
  Sitting table = playing(hands);
  for (const SeatId seat : table.table().shared().team) table.member(seat).linked = true;
  return table;
}

TEST(MindHold, AMistakeWaitsForASignOfLifeFromEachWhoWasSkipped) {
  Sitting table = playing_over_sockets({{85}, {80}, {70}, {90}});
  EXPECT_THAT(table.lay(85)->asked, ElementsAre(ben, cleo));
  table.tell(HeardFrom{ben});
  table.wait(time_to_answer - 1ms);
  EXPECT_EQ(table.lives(), 4);
  table.tell(HeardFrom{cleo});
  table.wait(0ms);
  EXPECT_EQ(table.lives(), 3);
}

TEST(MindHold, APromptAnswerDoesNotLengthenTheHold) {
  Sitting table = playing_over_sockets({{85}, {80}});
  ASSERT_THAT(table.lay(85), Accepted());
  table.tell(HeardFrom{ben});
  EXPECT_EQ(table.next_deadline(), table.now() + shortest_hold);
}

TEST(MindHold, ACardGoesBackAfterTwoSecondsOfSilence) {
  Sitting table = playing_over_sockets({{85}, {80}});
  ASSERT_THAT(table.lay(85), Accepted());
  table.wait(2s);
  EXPECT_EQ(table.lives(), 2);
  EXPECT_THAT(table.hand(ana), ElementsAre(85));
  EXPECT_EQ(table.phase(), Phase::focusing);
  EXPECT_EQ(table.last().event, Event::dropped);
  EXPECT_EQ(table.last().seat, ben);
}

TEST(MindHold, ACardThatWasStuckOnTheWayLandsInOrder) {
  Sitting table = playing_over_sockets({{85, 99}, {80, 90}});
  ASSERT_THAT(table.lay(85), Accepted());
  table.wait(1900ms);
  ASSERT_THAT(table.lay(80), Accepted());
  EXPECT_THAT(table.pile(), ElementsAre(80, 85));
  EXPECT_THAT(table.lay(99)->asked, ElementsAre(ben)) << "each close call asks afresh";
  EXPECT_EQ(table.next_deadline(), table.now() + time_to_answer);
}

TEST(MindHold, ASilentPlayerDoesNotExcuseAMistakeBelowTheirCards) {
  Sitting table = playing_over_sockets({{10}, {20}, {30}, {40}});
  ASSERT_THAT(table.lay(40), Accepted());
  ASSERT_THAT(table.lay(20), Accepted());
  table.tell(HeardFrom{ana});
  table.wait(shortest_hold);
  EXPECT_EQ(table.lives(), 3);
  EXPECT_THAT(table.hand(dev), ElementsAre(40));
}

}  // namespace
}  // namespace parlour::mind
