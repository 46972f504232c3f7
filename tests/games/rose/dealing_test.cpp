#include "base/json_read.hpp"
#include "base/json_write.hpp"
#include "solo.hpp"

namespace parlour::rose {
namespace {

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

TEST(Rose, AWordLeftBeforeItsFirstLetterGoesBackToItsCategory) {
  Solo solo;
  std::string previous;
  for (int pass = 0; pass < 10; ++pass) {
    std::set<std::string> princesses;
    for (int visit = 0; visit < 13; ++visit) {
      ASSERT_THAT(solo.choose("disney-princesses"), Accepted());
      EXPECT_NE(solo.answer(), previous);
      princesses.insert(previous = solo.answer());
      solo.give_up();
      ASSERT_THAT(solo.choose("countries"), Accepted());
    }
    EXPECT_EQ(princesses.size(), 13);
  }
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

TEST(Rose, ACorrectedWordIsNotDealtAgain) {
  Solo solo = dealt({"freind"});
  ASSERT_THAT(solo.host(AddItem{"ox"}), Accepted());
  ASSERT_THAT(solo.host(EditItem{0, "frend"}), Accepted());
  EXPECT_EQ(solo.view().words_left, 1);
  solo.give_up();
  ASSERT_THAT(solo.host(EditItem{0, "friend"}), Accepted());
  EXPECT_EQ(solo.answer(), "ox");
  EXPECT_EQ(solo.view().words_left, 0);
}

TEST(Rose, AWordWithdrawnAndPutBackIsNotDealtAgain) {
  Solo solo = dealt({"ant"});
  ASSERT_THAT(solo.host(AddItem{"bee"}), Accepted());
  solo.give_up();
  ASSERT_THAT(solo.host(WithdrawItem{0}), Accepted());
  ASSERT_THAT(solo.host(AddItem{"Ant"}), Accepted());
  EXPECT_EQ(solo.view().words_left, 0);
}

TEST(Rose, AGuessSavesLittleHoweverManyWordsWereDealt) {
  std::vector<std::string> words;
  words.reserve(500);
  for (int word = 0; word < 500; ++word)
    words.push_back(std::string(195, 'a') + std::to_string(word));
  Solo solo = dealt(words);
  std::set<std::string> seen{solo.answer()};
  for (int word = 1; word < 500; ++word) {
    solo.give_up();
    seen.insert(solo.answer());
  }
  EXPECT_EQ(seen.size(), 500);

  const auto guessed = solo.guess("z");
  ASSERT_THAT(guessed, Accepted());
  EXPECT_FALSE(guessed->shared);
  // The word, and 125 digits each for the words played, ever missed and still missed.
  EXPECT_LT(json::write(solo.table().seat_of(solo.ana)).size(), 900);
}

Solo loaded(const Options& options, std::string_view seat_of_version_1_0) {
  Solo solo{options};
  solo.state().seats[0] = json::restore<Player>(seat_of_version_1_0);
  solo.restart();
  return solo;
}

TEST(Rose, ASeatOfVersion1KeepsItsPlaceInTheHostsList) {
  Solo solo = loaded({{{"ant", "bee", "cat", "dog"}}}, R"({"category": "custom",
    "word": {"answer": "cat", "tried": "AZ"}, "score": 70, "words_won": 1, "words_lost": 1,
    "dealt": {"custom": {"entries": ["ant", "cat", "dog"], "last": "cat"}}})");
  EXPECT_EQ(solo.view().pattern, "_A_");
  EXPECT_EQ(solo.view().score, 70);
  EXPECT_TRUE(solo.table().seat_of(solo.ana).dealt.empty());

  ASSERT_THAT(solo.host(EditItem{0, "ants"}), Accepted());
  EXPECT_EQ(solo.view().words_left, 1);
  solo.give_up();
  EXPECT_EQ(solo.answer(), "bee");
}

TEST(Rose, ASeatOfVersion1GivesBackTheWordThatItHasNotBegun) {
  Solo solo = loaded({}, R"({"category": "disney-princesses",
    "word": {"answer": "Belle", "tried": ""}, "score": 0, "words_won": 0, "words_lost": 1,
    "dealt": {"disney-princesses": {"entries": ["Ariel", "Belle"], "last": "Belle"}}})");
  EXPECT_EQ(solo.answer(), "Belle");
  ASSERT_THAT(solo.choose("countries"), Accepted());
  ASSERT_THAT(solo.choose("disney-princesses"), Accepted());
  std::multiset<std::string> rest;
  for (int word = 0; word < 12; ++word) {
    rest.insert(solo.answer());
    solo.give_up();
  }
  EXPECT_EQ(rest.count("Ariel"), 0);
  EXPECT_EQ(rest.count("Belle"), 1);
}

}  // namespace
}  // namespace parlour::rose
