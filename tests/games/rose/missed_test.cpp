#include <set>

#include "solo.hpp"

namespace parlour::rose {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

// Plays a pass of "ab", "cd" and "ef", and stays on its last word.
Solo after_losing(const std::set<std::string>& lost) {
  Solo solo = dealt({"ab", "cd", "ef"});
  for (int word = 0; word < 3; ++word) {
    EXPECT_EQ(solo.view().missed_words, 0);
    if (word > 0) {
      EXPECT_THAT(solo.next(), Accepted());
    }
    solo.try_letters(lost.contains(solo.answer()) ? "stuvwxy" : solo.answer());
  }
  return solo;
}

TEST(RoseMissedWords, ComeBackAtTheEndOfTheListUntilTheyAreWon) {
  Solo solo = after_losing({"ab", "ef"});
  EXPECT_EQ(solo.view().missed_words, 2);
  ASSERT_THAT(solo.play(solo.ana, RetryMissed{}), Accepted());
  EXPECT_THAT(solo.play(solo.ana, RetryMissed{}), Refused(Refusal::not_playing));
  EXPECT_TRUE(solo.view().second_chance);
  EXPECT_EQ(solo.view().words_left, 1);

  const std::string first = solo.answer();
  solo.try_letters(first);
  ASSERT_THAT(solo.next(), Accepted());
  EXPECT_EQ((std::set{first, solo.answer()}), (std::set<std::string>{"ab", "ef"}));
  solo.try_letters("stuvwxy");
  EXPECT_EQ(solo.view().missed_words, 1);

  ASSERT_THAT(solo.play(solo.ana, RetryMissed{}), Accepted());
  solo.try_letters(solo.answer());
  EXPECT_EQ(solo.view().missed_words, 0);
  ASSERT_THAT(solo.next(), Accepted());
  EXPECT_FALSE(solo.view().second_chance);
  EXPECT_EQ(solo.view().words_left, 2);
}

TEST(RoseMissedWords, AreReportedButAreNoPassThroughTheList) {
  Solo solo = after_losing({"ab"});
  ASSERT_THAT(solo.play(solo.ana, RetryMissed{}), Accepted());
  solo.try_letters("ab");
  const auto plays = solo.plays(solo.ana);
  EXPECT_TRUE(plays.at(2).goal);
  EXPECT_EQ(plays.at(3), (Played{{{"ab", 1, 0}}, {}, false}));
}

TEST(RoseMissedWords, AreStillOfferedWhenTheLastWordWasGivenUp) {
  Solo solo = dealt({"ab", "cd"});
  solo.give_up();
  EXPECT_EQ(solo.view().missed_words, 0);
  solo.give_up();
  EXPECT_EQ(solo.view().missed_words, 2);
  ASSERT_THAT(solo.host(WithdrawItem{0}), Accepted());
  EXPECT_EQ(solo.view().missed_words, 1);
  solo.try_letters("z");
  EXPECT_EQ(solo.view().missed_words, 0);
}

TEST(RoseMissedWords, TheHostSeesHowManyPlayersMissedEach) {
  Solo solo = after_losing({"cd", "ef"});
  ASSERT_THAT(solo.play(solo.ana, RetryMissed{}), Accepted());
  solo.try_letters(solo.answer());
  const SeatId ben = solo.join("Ben");
  word_set::add(solo.state().seats[index_of(ben)].missed.ever, 2);
  EXPECT_THAT(host_view(solo.table()).most_missed,
              ElementsAre(FieldsAre("ef", 2), FieldsAre("cd", 1)));
  solo.set_removed(solo.ana, true);
  EXPECT_THAT(host_view(solo.table()).most_missed, ElementsAre(FieldsAre("ef", 1)));
}

}  // namespace
}  // namespace parlour::rose
