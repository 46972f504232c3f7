#include <functional>
#include <iostream>
#include <set>

#include "base/json_write.hpp"
#include "classroom.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;

constexpr Start own_tables{.operation = multiply, .max = 12, .seconds = 0, .personal = true};
constexpr std::uint64_t simulated_pupils = 20;

using Knows = std::function<bool(const Fact&)>;

bool knows_all(const Fact&) { return true; }

bool in_easy_tables(const Fact& fact) {
  const std::set easy{2, 5, 10};
  return easy.contains(fact.a) || easy.contains(fact.b);
}

// Answers what they know in a second and a half, and passes the rest. Gives the problems they met.
std::vector<Fact> sit(Classroom& room, SeatId pupil, int problems, const Knows& knows) {
  std::vector<Fact> met;
  for (int count = 0; count < problems; ++count) {
    const Question open = room.seat(pupil).problems.at(0);
    met.push_back(open);
    EXPECT_THAT(knows(open) ? room.play(pupil, Answer{open.index, open.result(), 1500})
                            : room.play(pupil, PassProblem{open.index}),
                Accepted());
  }
  return met;
}

std::map<FactId, int> meetings(const std::vector<Fact>& met) {
  std::map<FactId, int> counts;
  for (const Fact& fact : met) ++counts[id_of(fact)];
  return counts;
}

// The figures in docs/games/math.md are these lines.
void print_range(const std::string& what, const std::vector<double>& values) {
  const auto [least, most] = std::ranges::minmax(values);
  std::cout << what << ": " << least << " to " << most << "\n";
}

TEST(MathPersonal, APupilWhoKnowsThreeTablesGetsMostButNotAllRight) {
  std::map<std::string, std::vector<double>> percentages;
  for (std::uint64_t seed = 1; seed <= simulated_pupils; ++seed) {
    Classroom room{RoomKind::solo, seed};
    for (const auto& [round, length] : {std::pair{"first", 200}, {"next", 50}}) {
      room.begin(own_tables);
      const std::vector<Fact> met = sit(room, room.ana, length, in_easy_tables);
      room.finish();
      // Wherever the bell might have come.
      for (int first = 20; first <= length; ++first) {
        const auto right = std::count_if(met.begin(), met.begin() + first, in_easy_tables);
        percentages[std::string{"% right, in the "} + round + " round"].push_back(
            100.0 * static_cast<double>(right) / first);
      }
    }
  }
  for (const auto& [what, values] : percentages) {
    print_range(what, values);
    EXPECT_THAT(values, Each(AllOf(Ge(65), Le(90)))) << what;
  }
}

// The least often met of the five, against the mean of the known facts that were met.
double least_ratio(const std::vector<Fact>& met, const std::set<FactId>& five) {
  std::map<FactId, int> counts = meetings(met);
  int least = static_cast<int>(met.size());
  int known = least;
  for (const FactId id : five) {
    least = std::min(least, counts[id]);
    known -= counts[id];
  }
  return least * static_cast<double>(counts.size() - five.size()) / known;
}

TEST(MathPersonal, APupilWhoMissesFiveFactsMeetsEachThreeTimesAsOftenAsAKnownOne) {
  std::vector<double> first_round;
  std::vector<double> next_round;
  for (std::uint64_t seed = 1; seed <= simulated_pupils; ++seed) {
    // Half of the pupils miss five of the hardest facts, and half any five.
    Random random{seed};
    const int lowest = seed % 2 == 0 ? 6 : 2;
    const int highest = seed % 2 == 0 ? 9 : 12;
    std::set<FactId> five;
    while (five.size() < 5) {
      const int a = random.between(lowest, highest);
      five.insert(id_of({a, multiply, random.between(lowest, highest)}));
    }
    const auto knows = [&](const Fact& fact) { return !five.contains(id_of(fact)); };

    Classroom room{RoomKind::solo, seed};
    room.begin(own_tables);
    first_round.push_back(least_ratio(sit(room, room.ana, 300, knows), five));
    room.finish();
    room.begin(own_tables);
    next_round.push_back(least_ratio(sit(room, room.ana, 100, knows), five));
  }
  print_range("times as often, in a first round of 300", first_round);
  print_range("times as often, in the next round of 100", next_round);
  EXPECT_THAT(first_round, Each(Ge(3)));
  EXPECT_THAT(next_round, Each(Ge(3)));
}

TEST(MathPersonal, AMissedFactReturnsThreeToEightProblemsLaterAndTheNextThreeNeverChange) {
  for (std::uint64_t seed = 1; seed <= simulated_pupils; ++seed) {
    Classroom room{RoomKind::solo, seed};
    room.begin(own_tables);
    for (int slips = 0; slips < 4; ++slips) {
      sit(room, room.ana, static_cast<int>(seed) + (slips == 0 ? -1 : 8), knows_all);
      const std::vector<Question> before = room.seat(room.ana).problems;
      ASSERT_THAT(room.play(room.ana, Miss{before[0].index, -1}), Accepted());
      const std::vector<Question> after = room.seat(room.ana).problems;
      EXPECT_TRUE(std::equal(before.begin(), before.begin() + problems_fixed, after.begin()));
      // With no further miss, all that was sent is what comes.
      const std::vector<Fact> met = sit(room, room.ana, 9, knows_all);
      EXPECT_TRUE(std::equal(met.begin(), met.end(), after.begin()));
      const auto gap = std::find(met.begin() + 1, met.end(), met[0]) - met.begin();
      EXPECT_THAT(gap, AllOf(Ge(3), Le(8))) << "seed " << seed;
    }
  }
}

TEST(MathPersonal, EasyTablesComeFirstAndAStrongPupilSoonHasHardOnes) {
  Classroom room;
  room.begin(own_tables);
  const std::vector<Fact> met = sit(room, room.ana, 40, knows_all);
  EXPECT_GE(std::count_if(met.begin(), met.begin() + 12, in_easy_tables), 10);
  EXPECT_GE(std::ranges::count_if(met,
                                  [](const Fact& fact) {
                                    return !in_easy_tables(fact) && std::min(fact.a, fact.b) >= 6;
                                  }),
            2);
}

TEST(MathPersonal, APupilWhoKnowsNothingIsGivenOnlyAFewFacts) {
  Classroom room;
  room.begin(own_tables);
  EXPECT_LE(meetings(sit(room, room.ana, 60, std::not_fn(knows_all))).size(), 8U);
}

TEST(MathPersonal, EveryProblemIsWithinTheSettingWhateverWasMissedBefore) {
  const std::vector<Start> starts{{.operation = mixed, .max = 100},
                                  {.operation = multiply, .max = 12},
                                  {.operation = mixed, .max = 12, .tables = std::vector{7, 50}},
                                  {.operation = multiply, .max = 5},
                                  {.operation = divide, .max = 1},
                                  {.operation = divide, .max = 12, .table = 7},
                                  {.operation = subtract, .max = 20, .tables = std::vector{100}},
                                  {.facts = std::vector<Fact>{{8, multiply, 7}, {2, add, 2}}}};
  Classroom room;
  Random random{1};
  for (Start start : starts) {
    start.personal = true;
    room.begin(start);
    std::set<FactId> allowed;
    for (const auto& facts : groups_of_facts(*room.shared().setting)) {
      for (const Fact& fact : facts) allowed.insert(code_of(fact));
    }
    const auto met = sit(room, room.ana, 60, [&](const Fact&) { return !random.one_in(3); });
    for (std::size_t at = 0; at < met.size(); ++at) {
      EXPECT_TRUE(allowed.contains(code_of(met[at]))) << json::write(met[at]);
      EXPECT_TRUE(at == 0 || allowed.size() <= 2 || id_of(met[at]) != id_of(met[at - 1]));
    }
    EXPECT_LT(json::write(*room.state().seats[0].lesson).size(), 2000U);
    room.finish();
  }
}

TEST(MathPersonal, WhatWasMissedOrSlowInTheGroupComesEarlyAlsoForALatecomer) {
  const Past past{
      Classroom::start,
      {{7, "multiply", 8, std::nullopt, 0}, {6, "multiply", 12, 5s, 9}, {3, "add", 4, 9s, 0}}};
  Classroom room;
  room.begin(own_tables);
  ASSERT_THAT(room.try_join("Ben", false, std::make_shared<const Past>(past)), Accepted());
  const auto bens = meetings(sit(room, SeatId{2}, 6, knows_all));
  const auto anas = meetings(sit(room, room.ana, 6, knows_all));
  for (const Fact& fact : {Fact{7, multiply, 8}, Fact{6, multiply, 12}}) {
    EXPECT_TRUE(bens.contains(id_of(fact)));
    EXPECT_FALSE(anas.contains(id_of(fact)));
  }
}

TEST(MathPersonal, TheRoomsOwnKnowledgeCountsUntilTheGroupsHasCaughtUp) {
  const Fact fact{7, multiply, 8};
  Troubles troubles;
  troubles.record_miss(fact, 5s);
  const Past past{Classroom::start, {{7, "multiply", 8, 1s}}};
  EXPECT_EQ(grasps_of({}, troubles, Classroom::start + 1h, &past).at(id_of(fact)), Grasp::missed);
  EXPECT_EQ(grasps_of({}, troubles, Classroom::start - 1h, &past).at(id_of(fact)), Grasp::quick);
}

TEST(MathPersonal, TheReportHasTheFactsThatThePlayerMet) {
  Classroom room;
  room.begin(own_tables);
  const std::vector<Fact> met = sit(room, room.ana, 50, in_easy_tables);
  room.finish();
  const Played played = room.plays(room.ana).at(0);
  std::map<FactId, int> recorded;
  for (const FactResult& result : played.facts) {
    const Fact fact{result.a, multiply, result.b};
    EXPECT_EQ(in_easy_tables(fact) ? result.wrong : result.right, 0);
    recorded[id_of(fact)] = result.right + result.wrong;
  }
  EXPECT_EQ(recorded, meetings(met));
  for (const Missed& missed : room.seat(room.ana).missed) EXPECT_FALSE(in_easy_tables(missed));
}

}  // namespace
}  // namespace parlour::math
