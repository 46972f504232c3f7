#include "games/anagrams/groups.hpp"

#include <set>

#include "games/anagrams/content.hpp"
#include "support/test_table.hpp"

namespace parlour::anagrams {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Group> every_built_in_group() {
  std::vector<Group> all;
  for (const Shelf& shelf : built_in_dictionary().all) {
    all.insert(all.end(), shelf.groups.begin(), shelf.groups.end());
  }
  return all;
}

std::string complaint(const std::vector<Words>& groups) {
  const Result<Shelves> shelves = gather_groups(groups);
  EXPECT_TRUE(!shelves && shelves.problem().is(Code::bad_options));
  return shelves ? "" : shelves.problem().message;
}

TEST(AnagramGroups, EveryLengthFromThreeToEightHasPlenty) {
  ASSERT_EQ(built_in_dictionary().all.size(), 6U);
  for (const Shelf& shelf : built_in_dictionary().all) {
    EXPECT_GE(shelf.groups.size(), shelf.length == 3 ? 90U : 150U) << shelf.length;
  }
}

TEST(AnagramGroups, EverydayWordsAreAtEveryLengthAndNoneIsObscure) {
  std::set<std::string> asked;
  ASSERT_EQ(built_in_dictionary().everyday.size(), 6U);
  for (const Shelf& shelf : built_in_dictionary().everyday) {
    EXPECT_GE(shelf.groups.size(), 10U) << shelf.length;
    for (const Group& group : shelf.groups) asked.insert(group.words.begin(), group.words.end());
  }
  EXPECT_TRUE(asked.contains("lemon"));
  for (const char* word : {"alb", "wot", "apter", "septa", "dowry", "corpses"}) {
    EXPECT_FALSE(asked.contains(word)) << word;
  }
}

TEST(AnagramGroups, TheBuiltInOnesPassTheChecksOnAHostsOwn) {
  std::vector<Words> lists;
  for (const Group& group : every_built_in_group()) lists.push_back(group.words);
  EXPECT_TRUE(gather_groups(lists));
}

TEST(AnagramGroups, NoBuiltInWordIsAnAnagramOfARudeOne) {
  std::set<std::u32string> on_offer;
  for (const Group& group : every_built_in_group()) on_offer.insert(letters_of(group.words[0]));
  for (const char* innocent : {"this", "ears", "spine", "ginger", "pear", "spare", "tapirs", "film",
                               "shower", "nicest", "traders", "stealing", "thirties", "relation"}) {
    EXPECT_FALSE(on_offer.contains(letters_of(innocent))) << innocent;
  }
}

TEST(AnagramGroups, AHostsGroupsWithTheSameLettersBecomeOne) {
  const Result<Shelves> shelves = gather_groups({{"Tea", "eat", "tea"}, {"ate ", "EAT", ""}});
  ASSERT_TRUE(shelves);
  ASSERT_EQ(shelves->at(0).groups.size(), 1U);
  EXPECT_THAT(shelves->at(0).groups[0].words, ElementsAre("ate", "eat", "tea"));
}

TEST(AnagramGroups, LengthsCountLettersNotBytes) {
  const Result<Shelves> shelves = gather_groups({{"Écran", "ancré"}});
  ASSERT_TRUE(shelves);
  EXPECT_EQ(shelves->at(0).length, 5);
}

TEST(AnagramGroups, AFaultNamesTheGroupAndWhatToChange) {
  EXPECT_THAT(complaint({{"on", "no"}, {"tea", "Tea"}}), HasSubstr("Group 2 needs at least two"));
  EXPECT_THAT(complaint({{"on", "no"}, {}}), HasSubstr("Group 2 needs at least two"));
  EXPECT_THAT(complaint({{"tea", "eat", "toe"}}), HasSubstr("toe"));
  EXPECT_THAT(complaint({{std::string(201, 'a'), "a"}}), HasSubstr("200 characters"));
  EXPECT_THAT(complaint({}), HasSubstr("no groups"));
  EXPECT_THAT(complaint(std::vector<Words>(5001, {"on", "no"})), HasSubstr("5,000 groups"));
}

TEST(AnagramGroups, AFinalSigmaIsASigma) {
  const std::vector<Words> greek{{"ΟΡΟΣ", "ΣΟΡΟ"}};
  EXPECT_THAT(gather_groups(greek), Accepted());
}

}  // namespace
}  // namespace parlour::anagrams
