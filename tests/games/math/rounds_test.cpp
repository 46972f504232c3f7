// The rounds that both drills share, seen through Math Facts.

#include "base/json_write.hpp"
#include "classroom.hpp"

namespace parlour::math {
namespace {

using rounds::Phase;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;

Start lasting(int seconds) { return {.operation = Operation::add, .max = 10, .seconds = seconds}; }

TEST(Rounds, AClassCountsDownForThreeSecondsThenPlaysForThirty) {
  Classroom room;
  EXPECT_EQ(room.shared().phase, Phase::waiting);
  ASSERT_THAT(room.host(sums), Accepted());
  EXPECT_EQ(room.shared().ends_at, room.now() + 33s);

  room.wait(2999ms);
  EXPECT_EQ(room.shared().phase, Phase::countdown);
  EXPECT_THAT(room.play(room.ana, room.right_answer(room.ana)), Refused(Refusal::not_playing));
  room.wait(1ms);
  EXPECT_EQ(room.shared().phase, Phase::playing);
}

TEST(Rounds, AloneARoundStartsAtOnce) {
  Classroom room{RoomKind::solo};
  ASSERT_THAT(room.host(sums), Accepted());
  EXPECT_EQ(room.shared().phase, Phase::playing);
  EXPECT_EQ(room.shared().ends_at, room.now() + 30s);
}

TEST(Rounds, AnAnswerCountsForHalfASecondAfterTheBell) {
  Classroom room;
  room.begin();
  room.wait(30'499ms);
  room.score(room.ana, 1);
  const Answer late = room.right_answer(room.ana);
  room.wait(1ms);
  EXPECT_EQ(room.shared().phase, Phase::over);
  EXPECT_THAT(room.play(room.ana, late), Refused(Refusal::not_playing));
  EXPECT_EQ(room.seat(room.ana).score, 1);
}

TEST(Rounds, ALateAnswerIsRefusedEvenBeforeTheDeadlineIsNoticed) {
  Classroom room;
  room.begin();
  room.state().shared.clock.ends_at = room.now() - 1s;
  EXPECT_THAT(room.play(room.ana, room.right_answer(room.ana)), Refused(Refusal::not_playing));
}

TEST(Rounds, WithoutAClockOnlyTheHostEndsARound) {
  Classroom room;
  room.begin(lasting(0));
  room.wait(48h);
  EXPECT_EQ(room.shared().ends_at, std::nullopt);
  room.score(room.ana, 1);
  EXPECT_THAT(room.play(room.ana, rounds::Finish{}), Refused(Code::host_only));
  room.finish();
  EXPECT_EQ(room.shared().phase, Phase::over);
  EXPECT_THAT(room.host(rounds::Finish{}), Refused(Refusal::not_playing));
}

TEST(Rounds, TheTimeIsFiveSecondsToAnHour) {
  for (const int seconds : {-1, 1, 4, 3601}) {
    EXPECT_THAT(Classroom{}.host(lasting(seconds)), Refused(Code::out_of_range));
  }
  for (const int seconds : {0, 5, 3600})
    EXPECT_THAT(Classroom{}.host(lasting(seconds)), Accepted());
}

TEST(Rounds, OneRoundAtATime) {
  Classroom room;
  ASSERT_THAT(room.host(sums), Accepted());
  EXPECT_THAT(room.host(sums), Refused(Code::already_started));
  room.wait(10s);
  EXPECT_THAT(room.host(sums), Refused(Code::already_started));
}

TEST(Rounds, ALatecomerGetsTheSameQuestionsAndTheSameBell) {
  Classroom room;
  room.begin();
  const std::string first = json::write(room.seat(room.ana).problems);
  room.score(room.ana, 3);
  room.wait(20s);
  const SeatId ben = room.join("Ben");
  EXPECT_EQ(json::write(room.seat(ben).problems), first);
  room.score(ben, 1);
  room.wait(11s);
  EXPECT_THAT(room.shared().leaders, ElementsAre(FieldsAre("Ana", 3), FieldsAre("Ben", 1)));
}

TEST(Rounds, SomeoneWhoComesAfterARoundWasNotInIt) {
  Classroom room;
  room.begin();
  room.finish();
  EXPECT_FALSE(room.seat(room.join("Ben")).in_round);
  EXPECT_THAT(room.shared().leaders, ElementsAre(FieldsAre("Ana", 0)));
}

TEST(Rounds, TheLeadersAreTheTopTenWhoHaveNotBeenRemoved) {
  Classroom room;
  room.begin();
  for (int points = 1; points <= 12; ++points) {
    room.score(room.join("P" + std::to_string(points)), points);
  }
  room.set_removed(SeatId{13}, true);
  const auto leaders = room.shared().leaders;
  ASSERT_EQ(leaders.size(), 10U);
  EXPECT_THAT(leaders.front(), FieldsAre("P11", 11));
  EXPECT_THAT(leaders.back(), FieldsAre("P2", 2));
}

TEST(Rounds, HiddenLeadersReachOnlyTheHost) {
  Classroom room;
  ASSERT_THAT(room.host(rounds::ShowLeaders{false}), Accepted());
  room.begin();
  room.score(room.ana, 2);
  room.finish();
  EXPECT_THAT(room.shared().leaders, IsEmpty());
  EXPECT_THAT(host_view(room.table()).players, ElementsAre(FieldsAre(room.ana, "Ana", 2)));
}

TEST(Rounds, ABestIsKeptForEachSetting) {
  Classroom room;
  const auto play_round = [&](int seconds, int points) {
    room.begin(lasting(seconds));
    room.score(room.ana, points);
    room.finish();
    return room.seat(room.ana).to_beat;
  };
  EXPECT_EQ(play_round(30, 5), 0);
  EXPECT_EQ(play_round(60, 9), 0);
  EXPECT_EQ(play_round(30, 3), 5);
  EXPECT_EQ(play_round(30, 6), 5);
  EXPECT_EQ(play_round(30, 0), 6);
  EXPECT_EQ(room.seat(room.ana).bests.size(), 2U);
}

TEST(Rounds, AnAnswerChangesOneRecordInARoomOfAThousand) {
  Classroom room;
  for (int count = 1; count < 1000; ++count) room.join("P" + std::to_string(count));
  room.begin();
  const auto changed = room.play(SeatId{500}, room.right_answer(SeatId{500}));
  ASSERT_THAT(changed, Accepted());
  EXPECT_FALSE(changed->shared);
  EXPECT_THAT(changed->seats, ElementsAre(SeatId{500}));
  EXPECT_THAT(changed->log, IsEmpty());
}

TEST(Rounds, TheExportHasARowForEachPlayerAndRound) {
  Classroom room;
  room.begin();
  room.score(room.ana, 2);
  room.finish();
  const SeatId ben = room.join("Ben");
  room.begin({.operation = Operation::multiply, .max = 12, .table = 7});
  room.score(ben, 1);
  const std::string first = "2027-01-15T08:00:03Z";
  const std::string second = "2027-01-15T08:00:06Z";
  EXPECT_EQ(all_in(results_sheet(room.review())),
            (std::vector<SheetRow>{
                {"name", "round", "score", "operation", "max", "table", "practise", "seconds",
                 "date", "facts", "tables", "personal", "count", "seconds_each", "check"},
                {"Ana", 1, 2, "add", 10, "", "false", 30, first, "", "", "", "", "", ""},
                {"Ben", 2, 1, "multiply", 12, 7, "false", 30, second, "", "", "", "", "", ""},
                {"Ana", 2, 0, "multiply", 12, 7, "false", 30, second, "", "", "", "", "", ""}}));

  room.finish();
  room.begin({.operation = Operation::add,
              .max = 9,
              .tables = std::vector{5, 2},
              .personal = true,
              .count = 20,
              .seconds_each = 8});
  const auto row = all_in(results_sheet(room.review())).back();
  EXPECT_THAT(std::vector(row.end() - 5, row.end()),
              testing::ElementsAre(SheetCell{"2; 5"}, SheetCell{"true"}, SheetCell{20},
                                   SheetCell{8}, SheetCell{""}));
}

TEST(Rounds, ARoundIsDatedByTheWallClock) {
  Random random{1};
  Referee<Math> referee{{}, {}, no_content};
  const Moment moment{.now = Time{1h}, .random = random, .date = Classroom::start};
  ASSERT_THAT(referee.play(moment, {.host = true}, sums), Accepted());
  EXPECT_EQ(rounds::latest_round(referee.table()).started_at, Classroom::start + 3s);
}

TEST(Rounds, SomeoneWhoNeitherConnectsNorMovesIsAbsentAndHasNoScore) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  const SeatId cleo = room.join("Cleo");
  const SeatId dev = room.join("Dev");
  for (const SeatId seat : {ben, cleo, dev}) room.set_online(seat, false);
  room.begin();
  room.set_online(cleo, true);
  room.score(dev, 1);
  room.finish();
  room.set_online(ben, true);

  EXPECT_TRUE(room.seat(ben).absent);
  for (const rounds::Standings& all : std::vector<rounds::Standings>{
           host_view(room.table()), all_in(results(room.review()).rounds).at(0)}) {
    EXPECT_THAT(all.players, ElementsAre(FieldsAre(dev, "Dev", 1), FieldsAre(room.ana, "Ana", 0),
                                         FieldsAre(cleo, "Cleo", 0)));
    EXPECT_THAT(all.absent, ElementsAre(FieldsAre(ben, "Ben")));
  }
  const std::vector<SheetCell> row = all_in(results_sheet(room.review())).back();
  EXPECT_EQ(row.at(0), SheetCell{"Ben"});
  EXPECT_EQ(row.at(2), SheetCell{""});
}

TEST(Rounds, ScreensNameThePodiumAndTheUpperHalfButNeverAZero) {
  const auto honoured = [](const std::vector<int>& scores) {
    Classroom room;
    room.set_online(room.ana, false);
    room.begin();
    for (const int score : scores) {
      room.score(room.join("P" + std::to_string(room.table().roster().size())), score);
    }
    return room.shared().honoured;
  };
  EXPECT_EQ(honoured({0, 0}), 0U);
  EXPECT_EQ(honoured({2, 1, 0}), 2U);
  EXPECT_EQ(honoured({5, 4, 3, 2, 1}), 3U);
  EXPECT_EQ(honoured({7, 6, 5, 4, 3, 2, 1}), 3U);
  EXPECT_EQ(honoured({7, 6, 5, 4, 3, 2, 1, 0}), 4U);
  EXPECT_EQ(honoured({7, 6, 5, 4, 4, 2, 1, 0}), 3U);
  EXPECT_EQ(honoured({3, 3, 2, 2, 2, 1}), 5U);
  EXPECT_EQ(honoured(std::vector(12, 1)), 12U);
}

TEST(Rounds, ACommandForAnotherRoundIsStale) {
  Classroom room;
  room.begin();
  room.finish();
  ASSERT_THAT(room.host(sums), Accepted());
  Answer right = room.right_answer(room.ana);
  right.round = 1;
  EXPECT_THAT(room.play(room.ana, right), Refused(Refusal::stale));
  room.wait(rounds::countdown);
  EXPECT_THAT(room.play(room.ana, right), Refused(Refusal::stale));
  EXPECT_THAT(room.play(room.ana, Miss{.round = 1}), Refused(Refusal::stale));
  EXPECT_THAT(room.host(rounds::Finish{1}), Refused(Refusal::stale));
  right.round = 2;
  EXPECT_THAT(room.play(room.ana, right), Accepted());
  EXPECT_THAT(room.host(rounds::Finish{2}), Accepted());
}

}  // namespace
}  // namespace parlour::math
