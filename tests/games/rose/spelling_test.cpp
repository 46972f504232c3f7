#include "solo.hpp"

namespace parlour::rose {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::IsSupersetOf;

Solo to_spell(const std::string& word, std::optional<Accents> accents = {}) {
  return dealt({word}, {.accents = accents, .mode = Mode::spell});
}

std::string after_trying(const std::string& word, const std::string& written,
                         std::optional<Accents> accents = {}) {
  Solo solo = to_spell(word, accents);
  EXPECT_THAT(solo.spell(written), Accepted());
  return solo.view().phase == Phase::won ? "won" : solo.view().pattern;
}

TEST(RoseSpelling, AWrongTryDropsAPetalAndTheRightOneWins) {
  Solo solo = to_spell("friend");
  EXPECT_EQ(solo.view().say, "friend");
  EXPECT_EQ(solo.view().pattern, "______");
  ASSERT_THAT(solo.spell("freind"), Accepted());
  EXPECT_THAT(solo.view().tries, ElementsAre("freind"));
  ASSERT_THAT(solo.spell(" FRIEND "), Accepted());
  EXPECT_EQ(solo.view().score, 60);
  EXPECT_THAT(solo.view().unfound, IsEmpty());
  EXPECT_THAT(solo.plays(solo.ana).at(0).words,
              ElementsAre(WordResult{"friend", 1, 1, {"freind"}}));
  EXPECT_TRUE(solo.plays(solo.ana).at(0).goal);

  ASSERT_THAT(solo.play(solo.ana, Next{}), Accepted());
  ASSERT_THAT(solo.spell("friend"), Accepted());
  EXPECT_THAT(solo.plays(solo.ana).at(1).words, ElementsAre(WordResult{"friend", 1, 0}));
}

TEST(RoseSpelling, ATryShowsTheLettersThatItHadRight) {
  EXPECT_EQ(after_trying("friend", "freind"), "fr__nd");
  EXPECT_EQ(after_trying("friend", "frend"), "fr_end");
  EXPECT_EQ(after_trying("until", "untill"), "until");
  EXPECT_EQ(after_trying("ice cream", "icecreem"), "ice cre_m");
}

TEST(RoseSpelling, AccentsCountUnlessTheHostSaysOtherwise) {
  EXPECT_EQ(after_trying("élève", "eleve"), "_l_ve");
  EXPECT_EQ(after_trying("élève", "eleve", Accents::loose), "won");
  EXPECT_EQ(after_trying("niño", "nino", Accents::loose), "ni_o");
  EXPECT_EQ(after_trying("שלום", "שלומ"), "שלו_");
  EXPECT_EQ(after_trying("שָׁלוֹם", "שלום", Accents::loose), "won");
}

TEST(RoseSpelling, WhatKeyboardsDifferInDoesNotCount) {
  EXPECT_EQ(after_trying("cœur", "coeur"), "won");
  EXPECT_EQ(after_trying("don’t", "don't"), "won");
  EXPECT_EQ(after_trying("été", "e\u0301te\u0301"), "won");
  EXPECT_EQ(after_trying("ılık", "ILIK"), "won");
  EXPECT_EQ(after_trying("οδός", "ΟΔΌΣ"), "won");
}

TEST(RoseSpelling, TheSeventhWrongTryLosesButARepeatOrABlankCostsNothing) {
  Solo solo = to_spell("ox");
  EXPECT_THAT(solo.spell(" "), Refused(Refusal::not_a_letter));
  EXPECT_THAT(solo.spell(std::string(401, 'o')), Refused(Code::too_long));
  for (const char* written : {"a", "b", "c", "d", "e", "f"}) {
    ASSERT_THAT(solo.spell(written), Accepted());
  }
  EXPECT_THAT(solo.spell("A"), Refused(Refusal::already_guessed));
  ASSERT_THAT(solo.spell("ok"), Accepted());
  EXPECT_EQ(solo.view().phase, Phase::lost);
  EXPECT_THAT(solo.view().unfound, ElementsAre(1));
  EXPECT_THAT(solo.spell("ox"), Refused(Refusal::not_playing));
}

TEST(RoseSpelling, EachModeTakesOnlyItsOwnCommand) {
  EXPECT_THAT(to_spell("ox").guess("o"), Refused(Refusal::not_playing));
  EXPECT_THAT(dealt({"ox"}).spell("ox"), Refused(Refusal::not_playing));
  EXPECT_EQ(dealt({"ox"}).view().say, std::nullopt);
}

TEST(RoseSpelling, TheKeysHoldAllThatTheListNeedsOrAreLeftToTheDevice) {
  EXPECT_THAT(shared_view(to_spell("l’été indien").table()).alphabet,
              IsSupersetOf({"a", "é", "'", " "}));
  Solo solo = to_spell("熊猫");
  EXPECT_THAT(shared_view(solo.table()).alphabet, IsEmpty());
  ASSERT_THAT(solo.spell("小猫"), Accepted());
  EXPECT_EQ(solo.view().pattern, "_猫");
}

}  // namespace
}  // namespace parlour::rose
