#include "groups/reports/report.hpp"

#include <gmock/gmock.h>

#include "base/json_write.hpp"

namespace parlour::groups {
namespace {

using namespace std::chrono;

constexpr Time monday = sys_days{2027y / March / 22};

Played word(const std::string& text, int right) {
  return {.words = {{text, right, 1 - right}}, .is_whole_sitting = false};
}

Played sevens(int right, int wrong) { return {.facts = {{7, "multiply", 8, right, wrong}}}; }

class Reports : public testing::Test {
 protected:
  void add(Time at, const std::string& game, const Played& played, int member = 1,
           int assignment = 0) {
    report.add(
        {.member = member, .at = at, .assignment = assignment, .text = encode_play(game, played)});
  }

  MemberReport anas() const { return report.for_member(roster[0]); }

  Report report{*TimeZone::named("Europe/Paris")};
  Roster roster{{SeatId{1}, "Ana"}, {SeatId{2}, "Bo"}, {SeatId{3}, "Cy"}};
};

// Paris goes from one hour ahead to two on Sunday 28 March, and back on Sunday 31 October.
TEST_F(Reports, WeeksStartAtLocalMidnightOnEitherSideOfSummerTime) {
  const Time autumn = sys_days{2027y / October / 25};
  const std::vector<Time> starts{monday - 1h, monday + weeks{1} - 2h, autumn - 2h,
                                 autumn + weeks{1} - 1h};
  for (const Time at : {starts[0], starts[1] - 1ms, starts[1], starts[3] - 1ms, starts[3]}) {
    add(at, "math", sevens(1, 0));
  }
  const std::vector<Week> expected{{starts[0], 2}, {starts[1], 1}, {starts[2], 1}, {starts[3], 1}};
  EXPECT_EQ(json::write(anas().weeks), json::write(expected));
}

TEST(TimeZones, ADateIsWrittenAsTheClocksThereShowIt) {
  const Time change = monday + days{6} + 1h;
  const TimeZone paris = *TimeZone::named("Europe/Paris");
  EXPECT_EQ(paris.write(change - 1min), "2027-03-28 01:59");
  EXPECT_EQ(paris.write(change), "2027-03-28 03:00");
  EXPECT_EQ(TimeZone::named("America/St_Johns")->write(change), "2027-03-27 22:30");
  EXPECT_EQ(TimeZone::named("Pacific/Auckland")->start_of_week(change + 10h),
            monday + weeks{1} - 13h);
  EXPECT_FALSE(TimeZone::named("Middle/Earth"));
}

TEST_F(Reports, WordsAreOneSittingUntilAPauseOrSomethingElse) {
  add(monday, "rose", word("CAT", 1));
  add(monday + 1min, "rose", word("DOG", 0), 2);
  add(monday + 30min, "rose", word("DOG", 0));
  add(monday + 61min, "rose", word("CAT", 1));
  add(monday + 62min, "rose", word("CAT", 1), 1, 7);
  add(monday + 63min, "math", sevens(3, 1));
  add(monday + 64min, "math", sevens(4, 0));
  const std::vector<Sitting> expected{{monday, "rose", 1, 1},
                                      {monday + 61min, "rose", 1, 0},
                                      {monday + 62min, "rose", 1, 0},
                                      {monday + 63min, "math", 3, 1},
                                      {monday + 64min, "math", 4, 0}};
  EXPECT_EQ(json::write(anas().sittings), json::write(expected));
}

TEST_F(Reports, BeingAbsentOrPlayingWithoutAnswersIsNoZero) {
  add(monday, "math", sevens(3, 1));
  add(monday + weeks{1}, "bingo", {});
  add(monday + weeks{1}, "mind", {}, 2);
  const GroupReport all = report.for_group(roster);
  EXPECT_EQ(all.weeks.size(), 1);
  EXPECT_EQ(all.members[0].weeks.size(), 1);
  EXPECT_EQ(all.members[0].sittings, 2);
  EXPECT_EQ(all.members[1].last_played, monday + weeks{1});
  EXPECT_THAT(all.members[1].weeks, testing::IsEmpty());
  EXPECT_EQ(all.members[2].last_played, std::nullopt);
}

TEST_F(Reports, TheMostTroublingComeFirstWithWhoMissedThemAndHow) {
  add(monday, "rose", word("Ant", 1));
  add(monday, "rose", word("Paris", 0));
  add(monday, "rose", {.words = {{"PARIS", 0, 1, {"Pari", "Parris"}}}});
  add(monday, "rose", {.words = {{"paris", 0, 1, {"Parris"}}}}, 2);
  add(monday, "math",
      {.facts = {{2, "add", 2, 1, 0, 500ms}, {7, "multiply", 8, 1, 2, 4s, {54, 48}}}});
  add(monday, "math", {.facts = {{7, "multiply", 8, 2, 1, 2s, {54}}, {9, "add", 9, 0, 1}}}, 2);
  const GroupReport all = report.for_group(roster);
  const std::vector<Misspelling> written{{"Parris", 2}, {"Pari", 1}};
  const std::vector<WordTotal> words{{"Paris", 0, 3, 2, written}, {"Ant", 1, 0, 0}};
  const std::vector<FactTotal> facts{{7, "multiply", 8, 3, 3, 2s, 2, {{54, 2}, {48, 1}}},
                                     {9, "add", 9, 0, 1, std::nullopt, 1},
                                     {2, "add", 2, 1, 0, 500ms, 0}};
  EXPECT_EQ(json::write(all.words), json::write(words));
  EXPECT_EQ(json::write(all.facts), json::write(facts));
}

std::optional<Trend> trend_with(const std::vector<int>& rights, int answers = 100) {
  std::vector<Week> played;
  played.reserve(rights.size());
  for (const int right : rights) played.push_back({monday, right, answers - right});
  return trend_of(played);
}

TEST(Trends, TheLatestFourWeeksAreComparedWithAsManyBefore) {
  EXPECT_EQ(trend_with({}), std::nullopt);
  EXPECT_EQ(trend_with({50}), std::nullopt);
  EXPECT_EQ(trend_with({1, 9}, 9), std::nullopt);
  EXPECT_EQ(trend_with({1, 9}, 10), Trend::up);
  EXPECT_EQ(trend_with({0, 80, 60}), Trend::down);
  EXPECT_EQ(trend_with({0, 0, 80, 80, 80, 80, 70, 70, 90, 90}), Trend::steady);
}

TEST(Trends, FivePointsAreAChangeAndFourAreNot) {
  for (int right = 0; right <= 95; ++right) {
    EXPECT_EQ(trend_with({right, right + 5}), Trend::up) << right;
    EXPECT_EQ(trend_with({right + 5, right}), Trend::down) << right;
    EXPECT_EQ(trend_with({right, right + 4}), Trend::steady) << right;
  }
}

}  // namespace
}  // namespace parlour::groups
