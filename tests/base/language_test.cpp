#include "base/language.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace parlour {
namespace {

TEST(Language, ATagTakesItsUsualCapitals) {
  const Language serbian = *Language::named("SR-latn-rs");
  EXPECT_EQ(serbian.tag(), "sr-Latn-RS");
  EXPECT_EQ(serbian.code(), "sr");
  EXPECT_EQ(Language::named("es-419")->tag(), "es-419");
  EXPECT_EQ(Language::named("haw")->code(), "haw");
}

TEST(Language, AnUnknownOrBrokenTagIsRefusedWithAnExample) {
  for (const char* tag : {"", "xx", "French", "fr_FR", "fr-", "fr--FR", "en-x", "en eo", "fr-é",
                          "en-abcdefghi", "en-aaaaaaaa-bbbbbbbb-cccccccc-dddddddd"}) {
    const Result<Language> language = Language::named(tag);
    ASSERT_FALSE(language) << tag;
    EXPECT_EQ(language.problem().reason, "unknown_language");
    EXPECT_THAT(language.problem().message, testing::HasSubstr("such as fr"));
  }
}

TEST(Language, TurkishAndAzeriHaveTwoLettersI) {
  for (const char* tag : {"tr", "az-Latn"}) {
    EXPECT_EQ(Language::named(tag)->lower("İLIK I\u0307Z"), "ilık iz");
    EXPECT_EQ(Language::named(tag)->upper("ilık"), "İLIK");
  }
  EXPECT_EQ(Language{}.lower("ILIK"), "ilik");
  EXPECT_EQ(Language::named("en")->upper("ilık"), "ILIK");
}

TEST(Language, ACapitalMayDependOnItsPlaceOrBeTwoLetters) {
  EXPECT_EQ(Language{}.lower("ΣΕΙΣΜΌΣ, Σ"), "σεισμός, σ");
  EXPECT_EQ(Language{}.upper("σεισμός"), "ΣΕΙΣΜΌΣ");
  EXPECT_EQ(Language{}.upper("Straße"), "STRASSE");
}

TEST(Language, AGraphemeKeepsItsMarks) {
  EXPECT_THAT(text::graphemes("aq\u0301कि👩‍🚀"),
              testing::ElementsAre("a", "q\u0301", "कि", "👩‍🚀"));
}

}  // namespace
}  // namespace parlour
