#include <set>

#include "base/json_write.hpp"
#include "classroom.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using rounds::Phase;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using testing::SizeIs;

std::string facts_in(Operation operation, std::vector<int> tables, int max) {
  return as_text(facts_of(operation, {.max = max, .tables = std::move(tables)}));
}

TEST(MathTables, FixOneNumberOfEachOperation) {
  EXPECT_EQ(facts_in(multiply, {2, 3}, 3),
            "2 × 1; 1 × 2; 2 × 2; 2 × 3; 3 × 1; 1 × 3; 3 × 2; 3 × 3");
  EXPECT_EQ(facts_in(multiply, {2, 10}, 2), "2 × 1; 1 × 2; 2 × 2; 10 × 1; 1 × 10; 10 × 2; 2 × 10");
  EXPECT_EQ(facts_in(divide, {2, 10}, 2), "2 ÷ 2; 4 ÷ 2; 10 ÷ 10; 20 ÷ 10");
  EXPECT_EQ(facts_in(add, {9}, 1), "9 + 0; 0 + 9; 9 + 1; 1 + 9");
  EXPECT_EQ(facts_in(subtract, {9, 99}, 2), "9 − 9; 10 − 9; 11 − 9; 99 − 99; 100 − 99");
}

TEST(MathSettings, WithNoneOfTheNewOnesASettingIsWrittenAsEver) {
  Start start = sums;
  start.personal = start.check = false;
  EXPECT_EQ(json::write(*setting_of(start)),
            R"({"operation":"add","max":10,"table":null,"practise":false,"seconds":30})");
}

TEST(MathSettings, OneOutOfRangeHasItsReason) {
  const auto reason = [](Start start) -> std::string {
    if (!start.check) start.operation = multiply;
    start.max = 12;
    const auto outcome = Classroom{}.host(start);
    EXPECT_THAT(outcome, Refused(Code::out_of_range));
    return outcome ? "" : outcome.problem().reason.value();
  };
  std::vector<int> many;
  for (int table = 1; table <= 21; ++table) many.push_back(table);
  for (const auto& tables : {std::vector<int>{}, {2, 0}, {101}, many}) {
    EXPECT_EQ(reason({.tables = tables}), "bad_tables");
  }
  EXPECT_EQ(reason({.table = 2, .tables = std::vector{3}}), "table_and_tables");
  EXPECT_EQ(reason({.facts = std::vector{Fact{1, add, 1}}, .tables = std::vector{3}}),
            "only_facts");
  EXPECT_EQ(reason({.practise = true, .personal = true}), "personal_and_practise");
  for (const int count : {0, 1001}) EXPECT_EQ(reason({.count = count}), "bad_count");
  for (const int each : {0, 61})
    EXPECT_EQ(reason({.count = 5, .seconds_each = each}), "bad_seconds_each");
  EXPECT_EQ(reason({.seconds = 0, .seconds_each = 6}), "no_end");
  EXPECT_EQ(reason({.personal = true, .check = true}), "only_check");
}

TEST(MathPass, MovesOnForNoPointAndIsOneMiss) {
  Classroom room;
  room.begin({.facts = std::vector{Fact{9, multiply, 4}}});
  EXPECT_THAT(room.play(room.ana, PassProblem{1}), Refused(Refusal::stale));
  ASSERT_THAT(room.play(room.ana, PassProblem{0}), Accepted());
  EXPECT_THAT(room.play(room.ana, Answer{0, 36}), Refused(Refusal::stale));
  for (const int value : {32, 35, 32}) ASSERT_THAT(room.play(room.ana, Miss{1, value}), Accepted());
  ASSERT_THAT(room.play(room.ana, PassProblem{1}), Accepted());
  ASSERT_THAT(room.play(room.ana, Answer{2, 36, 1000}), Accepted());
  EXPECT_EQ(room.seat(room.ana).score, 1);
  EXPECT_THAT(room.seat(room.ana).missed, IsEmpty());

  room.finish();
  EXPECT_EQ(json::write(room.seat(room.ana).missed),
            R"([{"a":9,"operation":"multiply","b":4,"wrong_answers":[32,35]}])");
  EXPECT_THAT(room.plays(room.ana).at(0).facts,
              ElementsAre(FieldsAre(4, "multiply", 9, 1, 4, 1s, SizeIs(3))));
  EXPECT_THAT(room.play(room.ana, PassProblem{3}), Refused(Refusal::not_playing));
}

TEST(MathCount, TheRoundEndsWhenAllWhoAreThereHaveFinished) {
  Classroom room;
  const SeatId ben = room.join("Ben");
  const SeatId cleo = room.join("Cleo");
  room.set_online(room.join("Absent"), false);
  room.begin({.operation = add, .max = 10, .count = 3});
  EXPECT_FALSE(room.shared().ends_at);
  EXPECT_THAT(room.seat(ben).problems, SizeIs(3));
  room.score(room.ana, 3);
  EXPECT_THAT(room.seat(room.ana).problems, IsEmpty());
  EXPECT_THAT(room.play(room.ana, PassProblem{3}), Refused(Refusal::stale));
  room.wait(1h);
  room.score(ben, 3);
  EXPECT_THAT(*room.shared().finished, FieldsAre(2, 3));
  room.set_removed(cleo, true);
  EXPECT_EQ(room.shared().phase, Phase::over);
  // Waiting for the others is not being stuck.
  EXPECT_THAT(room.seat(room.ana).missed, IsEmpty());
  EXPECT_TRUE(room.plays(room.ana).at(0).goal);
}

TEST(MathCount, OneProblemIsARound) {
  Classroom room;
  room.begin({.operation = add, .max = 10, .count = 1});
  room.score(room.ana, 1);
  EXPECT_EQ(room.shared().phase, Phase::over);
}

TEST(MathCount, HomeworkThatIsGivenUpIsNotDone) {
  Classroom room{RoomKind::solo};
  room.begin({.operation = add, .max = 10, .count = 3});
  room.score(room.ana, 2);
  ASSERT_THAT(room.play({.seat = room.ana, .alone = true}, rounds::Finish{}), Accepted());
  EXPECT_FALSE(room.plays(room.ana).at(0).goal);
}

TEST(MathCount, EachPlayersProblemHasItsOwnTimeAndOnlyWhoWasThereMissesIt) {
  Classroom room;
  const SeatId idle = room.join("Ben");
  const SeatId cut_off = room.join("Cleo");
  room.begin({.operation = add, .max = 10, .count = 3, .seconds_each = 6});
  room.score(cut_off, 1);
  room.set_online(cut_off, false);
  room.wait(6s + rounds::grace - 1ms);
  room.score(room.ana, 1);
  room.wait(1ms);
  EXPECT_EQ(room.seat(room.ana).passed, 0);
  EXPECT_EQ(room.seat(idle).problems.at(0).index, 1);
  EXPECT_THAT(room.play(idle, Answer{0, 0}), Refused(Refusal::stale));

  room.wait(13s);
  EXPECT_EQ(room.shared().phase, Phase::over);
  EXPECT_THAT(room.seat(room.ana).missed, SizeIs(2));
  EXPECT_THAT(room.plays(room.ana).at(0).facts, SizeIs(3));
  EXPECT_THAT(room.plays(cut_off).at(0).facts, SizeIs(1));
  EXPECT_THAT(room.plays(idle), IsEmpty());
}

TEST(MathCheck, IsTwentyFiveDifferentFactsMostlyFromTheHarderTables) {
  const std::set hard{6, 7, 8, 9, 12};
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Classroom room{RoomKind::solo, seed};
    room.begin({.check = true});
    std::set<FactId> met;
    int hard_ones = 0;
    while (room.shared().phase == Phase::playing) {
      const Question open = room.seat(room.ana).problems.at(0);
      EXPECT_TRUE(open.operation == multiply && !open.is_trivial() && open.largest_term() <= 12);
      EXPECT_TRUE(met.insert(id_of(open)).second);
      hard_ones += hard.contains(open.a) || hard.contains(open.b) ? 1 : 0;
      room.score(room.ana, 1);
    }
    EXPECT_THAT(met, SizeIs(25));
    EXPECT_EQ(hard_ones, 20);
  }
}

TEST(MathCheck, IsTheSameSettingWhenItIsSpeltOutAndMayBeGivenMoreTime) {
  Start spelt{.operation = multiply, .max = 12, .count = 25, .seconds_each = 6};
  EXPECT_EQ(*setting_of(spelt), *setting_of({.check = true}));
  spelt.tables = {12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2};
  EXPECT_EQ(*setting_of(spelt), *setting_of({.check = true}));
  EXPECT_EQ(*setting_of({.seconds_each = 10, .check = true})->seconds_each, 10);
}

}  // namespace
}  // namespace parlour::math
