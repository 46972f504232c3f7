#include "solo.hpp"

namespace parlour::rose {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(RoseRecords, EachWordIsRecordedAtItsEndAsTheHostSpeltIt) {
  Solo solo = dealt({"Été"});
  solo.try_letters("e");
  solo.tell(LeftBehind{});
  EXPECT_THAT(solo.plays(solo.ana), IsEmpty());

  solo.try_letters("t");
  ASSERT_THAT(solo.play(solo.ana, Next{}), Accepted());
  solo.try_letters("abcdfgh");
  ASSERT_THAT(solo.play(solo.ana, Next{}), Accepted());
  solo.give_up();
  const Played won{{{"Été", 1, 0}}, {}, false, goal(solo.table())};
  const Played missed{{{"Été", 0, 1}}, {}, false, goal(solo.table())};
  EXPECT_THAT(solo.plays(solo.ana), ElementsAre(won, missed, missed));
}

TEST(RoseRecords, EachPassThroughTheListReachesTheGoalOnce) {
  Options options;
  ASSERT_THAT(take_list(options, {{"one"}, {.text = "two", .clue = "2"}, {"three"}}), Accepted());
  Solo solo{options};
  ASSERT_THAT(solo.choose("custom"), Accepted());
  std::vector<bool> goals;
  for (int word = 0; word < 6; ++word) {
    solo.give_up();
    goals.push_back(solo.plays(solo.ana).back().goal.has_value());
  }
  EXPECT_THAT(goals, ElementsAre(false, false, true, false, false, true));
}

TEST(RoseRecords, TheBuiltInCategoriesHaveNoGoal) {
  Solo solo;
  ASSERT_THAT(solo.choose("countries"), Accepted());
  solo.give_up();
  EXPECT_FALSE(goal(solo.table()));
  EXPECT_FALSE(solo.plays(solo.ana).at(0).goal);
}

}  // namespace
}  // namespace parlour::rose
