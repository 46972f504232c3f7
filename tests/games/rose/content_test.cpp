#include "games/rose/content.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "games/rose/state.hpp"

namespace parlour::rose {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::Each;
using testing::IsSupersetOf;
using testing::Not;
using testing::SizeIs;

std::vector<std::string> entries_of(std::string_view id) {
  const auto category = std::ranges::find(built_in_categories(), id, &Category::id);
  return category == built_in_categories().end() ? std::vector<std::string>{} : category->entries;
}

TEST(RoseContent, CountriesAreThe195WithNothingAbbreviated) {
  const auto countries = entries_of("countries");
  EXPECT_THAT(countries, SizeIs(195));
  EXPECT_THAT(countries, IsSupersetOf({"Antigua and Barbuda", "Saint Lucia", "Vatican City"}));
  EXPECT_THAT(countries, Each(Not(ContainsRegex("[&.]"))));
}

TEST(RoseContent, PrincessesAreTheOfficialThirteen) {
  EXPECT_THAT(entries_of("disney-princesses"), SizeIs(13));
  EXPECT_THAT(entries_of("disney-princesses"), Not(Contains("Elsa")));
}

TEST(RoseContent, EveryOtherCategoryHasAtLeastSixtyEntries) {
  ASSERT_THAT(built_in_categories(), SizeIs(8));
  for (const Category& category : built_in_categories()) {
    if (category.id == "disney-princesses") continue;
    EXPECT_GE(category.entries.size(), 60) << category.id;
  }
}

TEST(RoseContent, EntriesAreTidyAndNoneIsListedTwice) {
  for (const Category& category : built_in_categories()) {
    std::set<std::string> seen;
    for (const std::string& entry : category.entries) {
      EXPECT_EQ(entry, text::tidy(entry));
      EXPECT_TRUE(seen.insert(text::fold(entry)).second) << entry;
    }
  }
}

TEST(RoseContent, EveryEntryHidesItsLettersAndCanBeWon) {
  for (const Category& category : built_in_categories()) {
    for (const std::string& entry : category.entries) {
      Word word{.answer = entry};
      EXPECT_THAT(word.pattern().text, Not(ContainsRegex("[A-Za-z]")));
      word.tried = text::encode(word.keys());
      EXPECT_EQ(word.phase(), Phase::won) << entry;
    }
  }
}

}  // namespace
}  // namespace parlour::rose
