#include "games/rose/views.hpp"
#include "playbook.hpp"
#include "solo.hpp"
#include "support/random_play.hpp"

namespace parlour::rose {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::FieldsAre;
using testing::HasSubstr;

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

TEST(Rose, TheHostSeesTheBestTotalFirstAndNobodyRemoved) {
  Solo solo = dealt({"ox"});
  solo.try_letters("aox");
  solo.set_removed(solo.join("Cy"), true);
  const SeatId ben = solo.join("Ben");
  ASSERT_THAT(solo.play(ben, Choose{"custom"}), Accepted());
  for (const char* letter : {"o", "x"}) ASSERT_THAT(solo.play(ben, Guess{letter}), Accepted());
  EXPECT_THAT(host_view(solo.table()).players,
              ElementsAre(FieldsAre(ben, "Ben", 1, 0, 70, 0, 1),
                          FieldsAre(solo.ana, "Ana", 1, 0, 60, 0, 2)));
}

TEST(Rose, EqualTotalsShareAPlaceAndNoPointsHaveNone) {
  Solo solo;
  for (const int score : {70, 50, 70, 50, 10}) {
    const SeatId seat = solo.join("Player");
    solo.state().seats[index_of(seat)].score = score;
  }
  std::vector<std::optional<int>> places;
  for (const Standing& row : host_view(solo.table()).players) places.push_back(row.place);
  EXPECT_THAT(places, ElementsAre(1, 1, 3, 3, 5, std::nullopt));
}

TEST(Rose, AWordGivenUpAtTheLastPetalIsCountedAndExported) {
  Solo solo = dealt({"ox"});
  solo.try_letters("abcdef");
  EXPECT_THAT(solo.choose("custom"), Refused(Refusal::word_in_progress));
  ASSERT_THAT(solo.play(solo.ana, Next{}), Accepted());
  EXPECT_THAT(solo.play(solo.ana, Next{}), Refused(Refusal::not_playing));
  EXPECT_EQ(host_view(solo.table()).players.at(0).words_given_up, 1);
  EXPECT_EQ(results(solo.review()).players.at(0).words_given_up, 1);
  EXPECT_EQ(all_in(results_sheet(solo.review())),
            (std::vector<SheetRow>{{"name", "words_won", "words_lost", "score", "words_given_up"},
                                   {"Ana", 0, 0, 0, 1}}));
}

TEST(Rose, AnAnswerGivenUpShowsUntilTheNextLetter) {
  Solo solo;
  ASSERT_THAT(solo.choose("countries"), Accepted());
  const std::string country = solo.answer();
  solo.give_up();
  EXPECT_EQ(solo.view().phase, Phase::ready);
  EXPECT_EQ(solo.view().given_up, country);
  ASSERT_THAT(solo.choose("disney-movies"), Accepted());
  EXPECT_EQ(solo.view().given_up, country);
  solo.try_letters("e");
  EXPECT_EQ(solo.view().given_up, std::nullopt);
  EXPECT_EQ(host_view(solo.table()).players.at(0).words_given_up, 1);
}

TEST(Rose, MovingOnFromAFinishedWordGivesNothingUp) {
  Solo solo = dealt({"ox"});
  for (const char* letters : {"ox", "abcdefg"}) {
    solo.try_letters(letters);
    ASSERT_THAT(solo.play(solo.ana, Next{}), Accepted());
    EXPECT_EQ(solo.view().given_up, std::nullopt);
  }
  EXPECT_THAT(host_view(solo.table()).players,
              ElementsAre(FieldsAre(solo.ana, "Ana", 1, 1, 70, 0, 1)));
}

TEST(Rose, AnEntryWithNothingToGuessIsQuoted) {
  const auto opened = Solo::try_open(built_in_categories(), with_words({"rose", "1234"}));
  ASSERT_THAT(opened, Refused(Code::bad_options));
  EXPECT_THAT(opened.problem().message, HasSubstr("\"1234\""));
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
