#include "classroom.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using rounds::Finish;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr Start untimed{.operation = add, .max = 10, .seconds = 0};

TEST(MathRecords, ARoundIsRecordedOnceAtItsEndAndAgreesWithTheHeatMap) {
  Classroom room;
  room.begin({.facts = std::vector{Fact{8, multiply, 7}}});
  ASSERT_THAT(room.play(room.ana, Miss{0, 54}), Accepted());
  ASSERT_THAT(room.play(room.ana, Answer{0, 56, 3000}), Accepted());
  ASSERT_THAT(room.play(room.ana, Answer{1, 56, 1000}), Accepted());
  EXPECT_THAT(room.plays(room.ana), IsEmpty());

  room.wait(60s);
  room.tell(LeftBehind{});
  // The second miss is the problem that was left open.
  const Played whole{.facts = {{7, "multiply", 8, 2, 2, 4s, {54}}}, .goal = goal(room.table())};
  EXPECT_THAT(room.plays(room.ana), ElementsAre(whole));
  const Heat heat = answer(room.review(), ClassHeatMap{})->facts.at(0);
  EXPECT_EQ(std::tuple(heat.a, heat.b, heat.wrong, heat.ms), std::tuple(7, 8, 2, Millis{2s}));
}

TEST(MathRecords, CountsStayExactPastTheDecksEndAndTheMistakesThatAreKept) {
  Classroom room;
  room.begin({.seconds = 5, .facts = std::vector{Fact{2, add, 3}}});
  for (int index = 0; index < 150; ++index) {
    ASSERT_THAT(room.play(room.ana, Miss{index, 6}), Accepted());
    ASSERT_THAT(room.play(room.ana, Answer{index, 5, 10}), Accepted());
  }
  room.finish();
  EXPECT_THAT(room.plays(room.ana).at(0).facts,
              ElementsAre(FieldsAre(2, "add", 3, 150, 150, 1500ms, SizeIs(Player::max_mistakes))));
}

TEST(MathRecords, NeitherTheAbsentNorTheIdleGetAZero) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  room.set_online(ben, false);
  room.begin();
  room.wait(60s);
  EXPECT_THAT(room.plays(room.ana), IsEmpty());
  EXPECT_THAT(room.plays(ben), IsEmpty());
}

TEST(MathRecords, AProblemThatWasOpenWhenItsPlayerWasRemovedIsNoMiss) {
  Classroom room;
  room.begin({.facts = std::vector{Fact{2, add, 3}}});
  ASSERT_THAT(room.play(room.ana, Answer{0, 5, 1000}), Accepted());
  room.set_removed(room.ana, true);
  room.wait(60s);
  EXPECT_THAT(room.plays(room.ana).at(0).facts,
              ElementsAre(FieldsAre(2, "add", 3, 1, 0, 1s, IsEmpty())));
}

TEST(MathRecords, OnlyARoundPlayedOutWithARightAnswerReachesItsGoal) {
  Classroom room;
  EXPECT_FALSE(goal(room.table()));
  const auto reaches_goal = [&](const Start& start, int points, const auto& end) {
    const std::size_t before = room.plays(room.ana).size();
    room.begin(start);
    EXPECT_THAT(room.play(room.ana, Miss{0, -1}), Accepted());
    room.score(room.ana, points);
    end();
    return room.plays(room.ana).at(before).goal.has_value();
  };
  const auto finish = [&] { room.finish(); };
  EXPECT_TRUE(reaches_goal(sums, 1, [&] { room.wait(60s); }));
  EXPECT_TRUE(reaches_goal(untimed, 1, finish));
  EXPECT_FALSE(reaches_goal(untimed, 0, finish));
  EXPECT_FALSE(reaches_goal(sums, 1, finish));
  EXPECT_FALSE(reaches_goal(untimed, 1, [&] { room.tell(LeftBehind{}); }));
}

TEST(MathRecords, EqualSettingsHaveOneGoalHoweverTheyAreSpelt) {
  const auto goal_of = [](const Start& start) {
    Classroom room;
    room.begin(start);
    return goal(room.table()).value();
  };
  EXPECT_EQ(goal_of(sums), goal_of({add, 10, default_seconds, std::nullopt, false}));
  EXPECT_NE(goal_of(sums), goal_of(untimed));
  const Fact one{1, add, 2};
  const Fact other{12, divide, 3};
  EXPECT_EQ(goal_of({.facts = std::vector{one, other}}),
            goal_of({.max = 5, .facts = std::vector{other, one, one}}));
  EXPECT_NE(goal_of({.facts = std::vector{one, other}}), goal_of({.facts = std::vector{one}}));
}

TEST(MathRecords, ALonePlayerMayStartButNotStopAClock) {
  Classroom room{RoomKind::solo};
  const Actor pupil{.seat = room.ana, .alone = true};
  EXPECT_THAT(room.play(room.ana, sums), Refused(Code::host_only));
  ASSERT_THAT(room.play(pupil, untimed), Accepted());
  EXPECT_THAT(room.play(pupil, Finish{}), Accepted());
  ASSERT_THAT(room.play(pupil, sums), Accepted());
  EXPECT_THAT(room.play(pupil, Finish{}), Refused(Code::host_only));
  EXPECT_THAT(room.play(pupil, rounds::ShowLeaders{}), Refused(Code::host_only));
  EXPECT_THAT(room.play({room.ana, true, true}, Finish{}), Accepted());
}

TEST(MathRecords, AnErasedPlayerLeavesNoScoreAndTheOthersKeepTheirs) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  room.begin();
  room.score(room.ana, 2);
  room.finish();
  room.begin({.facts = std::vector{Fact{2, add, 3}}});
  ASSERT_THAT(room.play(ben, Answer{0, 5, 1000}), Accepted());
  room.erase(room.ana);
  room.finish();

  EXPECT_THAT(all_in(room.review().log).at(0).scores, ElementsAre(0, 0));
  EXPECT_THAT(host_view(room.table()).players, ElementsAre(FieldsAre(ben, "Ben", 1)));
  EXPECT_THAT(answer(room.review(), ClassHeatMap{})->facts, SizeIs(1));
  EXPECT_THAT(room.plays(room.ana), SizeIs(1));
}

}  // namespace
}  // namespace parlour::math
