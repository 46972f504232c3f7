#include "games/rose/views.hpp"
#include "playbook.hpp"
#include "support/random_play.hpp"
#include "support/test_table.hpp"

namespace parlour::rose {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;
using testing::HasSubstr;

// One player, with the built-in categories or with a host's own words.
struct Solo : TestTable<Rose> {
  explicit Solo(const Options& options = {}) : TestTable(built_in_categories(), options) {}

  SeatView view() const { return seat(ana); }
  std::string answer() const { return table().seat_of(ana).word->answer; }
  Outcome choose(std::string category) { return play(ana, Choose{std::move(category)}); }
  Outcome guess(std::string letter) { return play(ana, Guess{std::move(letter)}); }

  void try_letters(std::string_view letters) {
    for (const char letter : letters) ASSERT_THAT(guess({letter}), Accepted());
  }

  void give_up() {
    try_letters("q");
    ASSERT_THAT(play(ana, Next{}), Accepted());
  }

  SeatId ana = join("Ana");
};

Solo dealt(std::vector<std::string> words) {
  Solo solo{{std::move(words)}};
  EXPECT_THAT(solo.choose("custom"), Accepted());
  return solo;
}

TEST(Rose, PassesRandomPlay) { play_at_random(playbook()); }

TEST(Rose, ARightLetterShowsEverywhereAndDropsNoPetal) {
  Solo solo = dealt({"Alaska"});
  solo.try_letters("a");
  EXPECT_EQ(solo.view().pattern, "A_A__A");
  EXPECT_EQ(solo.view().petals, 7);
  EXPECT_EQ(solo.view().answer, std::nullopt);
}

TEST(Rose, OnlyLettersOfAToZHide) {
  EXPECT_EQ(dealt({"Wall-E"}).view().pattern, "____-_");
  EXPECT_EQ(dealt({"101 Dalmatians"}).view().pattern, "101 __________");
  EXPECT_EQ(dealt({"Straße Ærø"}).view().pattern, "____ß_ Æ_Ø");
}

TEST(Rose, AccentsAndPunctuationNeverStandInTheWayOfAWin) {
  for (const auto& [word, letters] : std::map<std::string, std::string>{
           {"Wall-E", "wale"}, {"101 Dalmatians", "dalmtins"}, {"Côte d'Ivoire", "cotedivr"}}) {
    Solo solo = dealt({word});
    solo.try_letters(letters);
    EXPECT_EQ(solo.view().phase, Phase::won) << word;
    EXPECT_EQ(solo.view().answer, word);
  }
}

TEST(Rose, APlainLetterRevealsItsAccentedForms) {
  Solo solo = dealt({"Éclair brûlé"});
  solo.try_letters("E");
  EXPECT_EQ(solo.view().pattern, "É_____ ____É");
}

TEST(Rose, TheSameWrongLetterDropsOnePetal) {
  Solo solo = dealt({"rose"});
  solo.try_letters("x");
  for (int again = 0; again < 6; ++again) {
    EXPECT_THAT(solo.guess("X"), Refused(Refusal::already_guessed));
  }
  EXPECT_EQ(solo.view().petals, 6);
  EXPECT_THAT(solo.view().misses, ElementsAre("X"));
}

TEST(Rose, WhatIsNotOneLetterCostsNothing) {
  Solo solo = dealt({"rose"});
  for (const char* key : {"Tab", "\t", "5", "", "ß", "я"}) {
    EXPECT_THAT(solo.guess(key), Refused(Refusal::not_a_letter)) << key;
  }
  EXPECT_EQ(solo.view().phase, Phase::ready);
}

TEST(Rose, WithOnePetalAndOneLetterLeftTheFirstTapDecides) {
  Solo winner = dealt({"ox"});
  winner.try_letters("abcdefox");
  EXPECT_THAT(winner.guess("g"), Refused(Refusal::not_playing));
  EXPECT_EQ(winner.view().phase, Phase::won);
  EXPECT_EQ(winner.view().score, 10);

  Solo loser = dealt({"ox"});
  loser.try_letters("abcdefog");
  EXPECT_THAT(loser.guess("x"), Refused(Refusal::not_playing));
  EXPECT_EQ(loser.view().phase, Phase::lost);
  EXPECT_EQ(loser.view().pattern, "OX");
  EXPECT_EQ(loser.view().score, 0);
}

TEST(Rose, NothingButChoosingWorksOnAFirstVisit) {
  Solo solo;
  EXPECT_THAT(solo.guess("a"), Refused(Refusal::not_playing));
  EXPECT_THAT(solo.play(solo.ana, Next{}), Refused(Refusal::not_playing));
  EXPECT_THAT(solo.choose("custom"), Refused(Refusal::unknown_category));
  EXPECT_THAT(solo.choose("countries"), Accepted());
}

TEST(Rose, TheCategoryIsFixedFromTheFirstLetter) {
  Solo solo;
  ASSERT_THAT(solo.choose("countries"), Accepted());
  const std::string first = solo.answer();
  ASSERT_THAT(solo.choose("countries"), Accepted());
  EXPECT_EQ(solo.answer(), first);
  solo.try_letters("e");
  EXPECT_THAT(solo.choose("disney-movies"), Refused(Refusal::word_in_progress));
}

TEST(Rose, ItTakesMoreThanFiftyPointsToUnlock) {
  Solo solo;
  solo.state().seats[0].score = 50;
  EXPECT_THAT(solo.choose("animals"), Refused(Refusal::category_locked));
  solo.state().seats[0].score = 60;
  EXPECT_THAT(solo.choose("animals"), Accepted());
}

TEST(Rose, AWordComesAgainOnlyAfterAllTheOthersAndNeverTwiceInARow) {
  Solo solo = dealt({"ant", "bee", "cat"});
  std::string previous;
  for (int pass = 0; pass < 30; ++pass) {
    std::set<std::string> seen;
    for (int word = 0; word < 3; ++word) {
      EXPECT_NE(solo.answer(), previous);
      seen.insert(previous = solo.answer());
      solo.give_up();
    }
    EXPECT_EQ(seen.size(), 3);
  }
}

TEST(Rose, EachCategoryKeepsItsOwnCount) {
  Solo solo;
  std::set<std::string> princesses;
  for (int visit = 0; visit < 13; ++visit) {
    ASSERT_THAT(solo.choose("disney-princesses"), Accepted());
    princesses.insert(solo.answer());
    ASSERT_THAT(solo.choose("countries"), Accepted());
  }
  EXPECT_EQ(princesses.size(), 13);
}

TEST(Rose, AWordScoresItsPetalsAndOneGivenUpScoresNothing) {
  Solo solo = dealt({"ox"});
  solo.give_up();
  EXPECT_EQ(solo.view().score, 0);
  solo.try_letters("bao");
  EXPECT_THAT(solo.view().misses, ElementsAre("B", "A"));
  EXPECT_EQ(solo.view().points, 50);
  EXPECT_EQ(solo.view().score, 0);
  solo.try_letters("x");
  EXPECT_EQ(solo.view().score, 50);
}

TEST(Rose, TheHostsWordsAreTheOnlyCategory) {
  Solo solo = dealt({"ox"});
  EXPECT_THAT(solo.view().categories, ElementsAre(Field(&CategoryOffer::id, "custom")));
  EXPECT_THAT(solo.choose("countries"), Refused(Refusal::unknown_category));
  EXPECT_THAT(solo.host(AddItem{"42"}), Refused(Code::out_of_range));
  EXPECT_THAT(solo.host(EditItem{0, "42"}), Refused(Code::out_of_range));
}

TEST(Rose, APlayerSeesHowMuchOfTheHostsListIsLeft) {
  Solo solo = dealt({"ant", "bee"});
  EXPECT_EQ(solo.view().words_left, 1);
  solo.give_up();
  EXPECT_EQ(solo.view().words_left, 0);
  solo.give_up();
  EXPECT_EQ(solo.view().words_left, 1);
  EXPECT_EQ(Solo{}.view().words_left, std::nullopt);
}

TEST(Rose, TheHostSeesTheBestTotalFirstAndNobodyRemoved) {
  Solo solo = dealt({"ox"});
  solo.try_letters("aox");
  solo.set_removed(solo.join("Cy"), true);
  const SeatId ben = solo.join("Ben");
  ASSERT_THAT(solo.play(ben, Choose{"custom"}), Accepted());
  for (const char* letter : {"o", "x"}) ASSERT_THAT(solo.play(ben, Guess{letter}), Accepted());
  EXPECT_THAT(host_view(solo.table()).players,
              ElementsAre(FieldsAre(ben, "Ben", 1, 0, 70), FieldsAre(solo.ana, "Ana", 1, 0, 60)));
}

TEST(Rose, AnEntryWithNothingToGuessIsQuoted) {
  const auto opened = Solo::try_open(built_in_categories(), {{{"rose", "1234"}}});
  ASSERT_THAT(opened, Refused(Code::bad_options));
  EXPECT_THAT(opened.problem().message, HasSubstr("\"1234\""));
}

TEST(Rose, AnotherCategoryDoesNotDealTheSameWordAgain) {
  const Categories overlapping{{"princesses", false, {"Mulan"}}, {"films", false, {"Mulan", "Up"}}};
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    TestTable<Rose> room{overlapping, {}, RoomKind::hosted, seed};
    const SeatId ana = room.join("Ana");
    ASSERT_THAT(room.play(ana, Choose{"princesses"}), Accepted());
    ASSERT_THAT(room.play(ana, Choose{"films"}), Accepted());
    EXPECT_EQ(room.seat(ana).pattern, "__");
  }
}

TEST(Rose, EndlessCorrectionsDoNotSwellAPlayersRecord) {
  Solo solo = dealt({"ant", "bee"});
  std::set<std::string>& remembered = solo.state().seats[0].dealt["custom"].entries;
  for (std::size_t old = 0; old < max_items; ++old) remembered.insert("w" + std::to_string(old));
  solo.give_up();
  EXPECT_THAT(remembered, ElementsAre("ant", "bee"));
}

TEST(Rose, AWordInPlayStaysAsDealt) {
  Solo solo = dealt({"recieve"});
  EXPECT_THAT(solo.play(solo.ana, EditItem{0, "receive"}), Refused(Code::host_only));
  ASSERT_THAT(solo.host(EditItem{0, "receive"}), Accepted());
  EXPECT_EQ(solo.answer(), "recieve");
  solo.give_up();
  EXPECT_EQ(solo.answer(), "receive");
}

TEST(Rose, AWithdrawnWordIsNotDealtAgainButTheLastOneStays) {
  Solo solo = dealt({"ant"});
  EXPECT_THAT(solo.host(WithdrawItem{0}), Refused(Code::out_of_range));
  ASSERT_THAT(solo.host(AddItem{"bee"}), Accepted());
  ASSERT_THAT(solo.host(WithdrawItem{0}), Accepted());
  for (int word = 0; word < 3; ++word) {
    solo.give_up();
    EXPECT_EQ(solo.answer(), "bee");
  }
}

}  // namespace
}  // namespace parlour::rose
