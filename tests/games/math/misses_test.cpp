#include "classroom.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::SizeIs;

// Its one fact is 7 × 1, either way round.
constexpr Start one_fact{.operation = multiply, .max = 1, .seconds = 30, .table = 7};

std::vector<Heat> heat_of(Classroom& room, SeatId player) {
  return answer(room.review({.seat = player}), OwnHeatMap{})->facts;
}

void miss(Classroom& room, SeatId player, double ms = 1000) {
  const Answer right = room.right_answer(player);
  ASSERT_THAT(room.play(player, Miss{right.index, right.value + 1, ms}), Accepted());
}

TEST(MathMisses, AFactNeverSolvedIsOnTheHeatMap) {
  Classroom room;
  room.begin(one_fact);
  miss(room, room.ana, 1000);
  miss(room, room.ana, 2500);
  EXPECT_EQ(room.seat(room.ana).score, 0);
  const Heat heat = heat_of(room, room.ana).at(0);
  EXPECT_EQ(heat.wrong, 2);
  EXPECT_EQ(heat.players, 1U);
  EXPECT_EQ(heat.solved, 0U);
  EXPECT_EQ(heat.ms, 2500ms);
}

TEST(MathMisses, TheClassAddsUpItsMissesAndTimesOnlyThoseWhoSolved) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  room.begin(one_fact);
  miss(room, room.ana, 500);
  miss(room, ben, 500);
  miss(room, ben, 900);
  ASSERT_THAT(room.play(room.ana, Answer{0, 7, 3000}), Accepted());
  const Heat heat = answer(room.review(), ClassHeatMap{})->facts.at(0);
  EXPECT_EQ(heat.wrong, 3);
  EXPECT_EQ(heat.players, 2U);
  EXPECT_EQ(heat.solved, 1U);
  EXPECT_EQ(heat.shaky, 2U);
  EXPECT_EQ(heat.ms, 3s);
}

TEST(MathMisses, ThreeAnswersAtTheFirstTryMendAFact) {
  Classroom room;
  room.begin(one_fact);
  miss(room, room.ana);
  room.score(room.ana, 3);
  EXPECT_EQ(heat_of(room, room.ana).at(0).solved, 1U);
  EXPECT_EQ(heat_of(room, room.ana).at(0).shaky, 1U);
  room.score(room.ana, 1);
  EXPECT_EQ(heat_of(room, room.ana).at(0).shaky, 0U);
  EXPECT_EQ(heat_of(room, room.ana).at(0).wrong, 1);
}

TEST(MathMisses, OnlyAWrongValueForTheOpenProblemIsAMiss) {
  Classroom room;
  EXPECT_THAT(room.play(room.ana, Miss{}), Refused(Refusal::not_playing));
  room.begin(one_fact);
  EXPECT_THAT(room.play(room.ana, Miss{1, 8}), Refused(Refusal::stale));
  EXPECT_THAT(room.play(room.ana, Miss{0, 7}), Refused(Code::out_of_range));
  EXPECT_THAT(heat_of(room, room.ana), IsEmpty());
  EXPECT_THAT(room.play(room.ana, Miss{0}), Accepted());
}

TEST(MathMisses, AProblemOpenForFiveSecondsAtTheBellIsMissedOnce) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  const SeatId cleo = room.join("Cleo");
  room.begin(one_fact);
  miss(room, cleo);
  room.wait(25s);
  room.score(room.ana, 1);
  room.wait(1ms);
  room.score(ben, 1);
  room.wait(6s);
  EXPECT_EQ(heat_of(room, room.ana).at(0).wrong, 1);
  EXPECT_EQ(heat_of(room, room.ana).at(0).ms, 5s);
  EXPECT_THAT(heat_of(room, ben), IsEmpty());
  EXPECT_EQ(heat_of(room, cleo).at(0).wrong, 1);
}

TEST(MathMisses, LinksAreWatchedCloselyOnlyDuringARound) {
  Classroom room;
  EXPECT_FALSE(needs_round_trips(room.table()));
  room.begin(one_fact);
  EXPECT_TRUE(needs_round_trips(room.table()));
  room.finish();
  EXPECT_FALSE(needs_round_trips(room.table()));
}

TEST(MathMisses, TheBellBlamesNobodyWhoWasAbsentCutOffOrJustArrived) {
  Classroom room;
  const SeatId absent = room.join("Ben");
  const SeatId late = room.join("Cleo");
  room.set_online(absent, false);
  room.set_online(late, false);
  room.begin(one_fact);
  room.set_online(room.ana, false);
  room.wait(27s);
  room.set_online(late, true);
  room.join("Dev");
  room.wait(4s);
  EXPECT_THAT(answer(room.review(), ClassHeatMap{})->facts, IsEmpty());
}

TEST(MathMisses, AReloadDoesNotResetAProblemsTime) {
  Classroom room;
  room.begin(one_fact);
  const Time opened_at = room.now();
  room.wait(4s);
  room.set_online(room.ana, false);
  room.set_online(room.ana, true);
  EXPECT_EQ(room.seat(room.ana).opened_at, opened_at);
  room.wait(2s);
  room.finish();
  EXPECT_EQ(heat_of(room, room.ana).at(0).ms, 6s);
}

TEST(MathMisses, PracticeDrawsOnAFactThatWasMissedHoweverQuickly) {
  Classroom room{RoomKind::solo};
  Start sevens{.operation = divide, .max = 12, .seconds = 60, .table = 7};
  room.begin(sevens);
  for (int count = 0; count < 48; ++count) {
    Answer next = room.right_answer(room.ana);
    if (next.value == 8 || next.value == 9) miss(room, room.ana, 400);
    next.ms = 900;
    ASSERT_THAT(room.play(room.ana, next), Accepted());
  }
  room.finish();

  sevens.practise = true;
  ASSERT_THAT(room.play({.seat = room.ana, .host = true}, sevens), Accepted());
  const auto was_missed = [](const Fact& fact) { return fact.a == 56 || fact.a == 63; };
  const std::vector<Fact>& deck = room.state().shared.deck;
  EXPECT_GT(std::ranges::count_if(deck, was_missed), std::ssize(deck) * 2 / 3);
}

TEST(MathMisses, ARoundKeepsItsMissesWithTheirValues) {
  Classroom room;
  room.begin(one_fact);
  miss(room, room.ana, 1200);
  room.score(room.ana, 1);
  room.wait(31s);
  EXPECT_THAT(room.state().seats[0].mistakes,
              ElementsAre(FieldsAre(0, 8, 1200ms, testing::_),
                          FieldsAre(1, std::nullopt, 30s, testing::_)));
  room.begin(one_fact);
  EXPECT_THAT(room.state().seats[0].mistakes, IsEmpty());
}

TEST(MathMisses, WhatIsKeptOfThemIsBounded) {
  Classroom room;
  room.begin({.operation = subtract, .max = 100, .seconds = 60});
  for (int count = 0; count < 150; ++count) {
    miss(room, room.ana);
    room.score(room.ana, 1);
  }
  EXPECT_THAT(room.state().seats[0].mistakes, SizeIs(Player::max_mistakes));
  EXPECT_THAT(room.state().seats[0].troubles.facts, SizeIs(Troubles::max_facts));
}

}  // namespace
}  // namespace parlour::math
