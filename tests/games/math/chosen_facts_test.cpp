#include "classroom.hpp"

namespace parlour::math {
namespace {

using enum Operation;
using testing::AnyOfArray;
using testing::Each;
using testing::IsSupersetOf;
using testing::SizeIs;

TEST(ChosenFacts, ARoundDealsThemAllAndNoOther) {
  const std::vector<Fact> facts{{7, multiply, 8}, {144, divide, 12}, {0, add, 1}};
  Classroom room;
  room.begin({.facts = facts});
  EXPECT_THAT(room.state().shared.deck, Each(AnyOfArray(facts)));
  EXPECT_THAT(room.state().shared.deck, IsSupersetOf(facts));
  EXPECT_EQ(room.shared().setting->operation, mixed);
  EXPECT_EQ(room.shared().setting->max, 12);
  EXPECT_EQ(all_in(results_sheet(room.review())).at(1).at(9), SheetCell{"0 + 1; 7 × 8; 144 ÷ 12"});
}

TEST(ChosenFacts, FaultsAreNamed) {
  Classroom room;
  const auto reason = [&](const Start& start) {
    const auto outcome = room.host(start);
    return outcome ? "accepted" : outcome.problem().reason.value_or(outcome.problem().message);
  };
  const Fact good{2, add, 3};
  for (const Fact& bad :
       {Fact{1, mixed, 1}, Fact{-1, add, 1}, Fact{101, add, 1}, Fact{2, subtract, 3},
        Fact{1, divide, 0}, Fact{7, divide, 2}, Fact{202, divide, 2}}) {
    EXPECT_EQ(reason({.facts = std::vector{good, bad}}), "bad_fact");
  }
  EXPECT_EQ(reason({.facts = std::vector<Fact>{}}), "fact_count");
  EXPECT_EQ(reason({.facts = std::vector(max_chosen_facts + 1, good)}), "fact_count");
  EXPECT_EQ(reason({.table = 7, .facts = std::vector{good}}), "only_facts");
  EXPECT_EQ(reason({.max = 9}), R"(The field "operation" is missing.)");
  EXPECT_THAT(room.host(Start{.operation = add}), Refused(Code::bad_request));
}

TEST(ChosenFacts, ASeatKeepsItsBestForTheLatestListOnly) {
  Classroom room;
  const Start second{.facts = std::vector{Fact{2, add, 4}}};
  for (const Start& start : {sums, Start{.facts = std::vector{Fact{2, add, 3}}}, second}) {
    room.begin(start);
    EXPECT_EQ(room.seat(room.ana).to_beat, 0);
    room.score(room.ana, 2);
    room.finish();
  }
  EXPECT_THAT(room.seat(room.ana).bests, SizeIs(2));
  room.begin(second);
  EXPECT_EQ(room.seat(room.ana).to_beat, 2);
}

}  // namespace
}  // namespace parlour::math
