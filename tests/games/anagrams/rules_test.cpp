#include <set>

#include "games/anagrams/views.hpp"
#include "playbook.hpp"
#include "support/random_play.hpp"
#include "support/test_table.hpp"

namespace parlour::anagrams {
namespace {

using rounds::Phase;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Ana, in a round that has just begun.
struct Hunt : TestTable<Anagrams> {
  explicit Hunt(int length, const Options& options = {})
      : TestTable(built_in_dictionary(), options) {
    EXPECT_THAT(host(Start{length}), Accepted());
    wait(rounds::countdown);
  }

  SeatView view() const { return seat(ana); }
  Outcome guess(std::string word) { return play(ana, Guess{std::move(word)}); }
  void skip(SeatId player) { ASSERT_THAT(play(player, Skip{}), Accepted()); }

  SeatId ana = join("Ana");
};

// The built-in group that holds `word` comes first, with that word on show.
Hunt showing(const std::string& word) {
  Hunt hunt{static_cast<int>(word.size())};
  std::vector<Puzzle>& deck = hunt.state().shared.deck;
  for (Puzzle& puzzle : deck) {
    if (letters_of(puzzle.word) != letters_of(word)) continue;
    std::ranges::replace(puzzle.anagrams, word, std::exchange(puzzle.word, word));
    std::swap(puzzle, deck.front());
  }
  EXPECT_EQ(hunt.view().word, word);
  return hunt;
}

const Options two_groups{{{{"tea", "eat", "ate"}, {"now", "own"}}}};

TEST(Anagrams, PassesRandomPlay) { play_at_random(playbook()); }

TEST(Anagrams, ARoundLastsAMinute) {
  const Hunt hunt{5};
  EXPECT_EQ(hunt.shared().ends_at, hunt.now() + 60s);
}

TEST(Anagrams, ASkipOrAGuessForAnEarlierRoundIsStale) {
  Hunt hunt{3, two_groups};
  ASSERT_THAT(hunt.host(rounds::Finish{}), Accepted());
  ASSERT_THAT(hunt.host(Start{3}), Accepted());
  hunt.wait(rounds::countdown);
  const std::string anagram = hunt.state().shared.deck.at(0).anagrams.at(0);
  EXPECT_THAT(hunt.play(hunt.ana, Skip{1}), Refused(Refusal::stale));
  EXPECT_THAT(hunt.play(hunt.ana, Guess{anagram, 1}), Refused(Refusal::stale));
  EXPECT_THAT(hunt.play(hunt.ana, Guess{anagram, 2}), Accepted());
  EXPECT_THAT(hunt.play(hunt.ana, Skip{2}), Accepted());
}

TEST(Anagrams, AFindIsListedScoresAndLeavesOneFewer) {
  Hunt hunt = showing("beard");
  EXPECT_EQ(hunt.view().left, 3U);
  ASSERT_THAT(hunt.guess("bread"), Accepted());
  EXPECT_THAT(hunt.view().found, ElementsAre("bread"));
  EXPECT_EQ(hunt.view().score, 1);
  EXPECT_EQ(hunt.view().left, 2U);
}

TEST(Anagrams, CaseAndOuterSpacesDoNotMatterAndARepeatScoresOnce) {
  Hunt hunt = showing("beard");
  EXPECT_THAT(hunt.guess("Bread "), Accepted());
  EXPECT_THAT(hunt.guess(" BREAD"), Refused(Refusal::already_found));
  EXPECT_EQ(hunt.view().score, 1);
}

TEST(Anagrams, EachKindOfMissSaysWhy) {
  Hunt hunt = showing("beard");
  EXPECT_THAT(hunt.guess("Beard"), Refused(Refusal::is_prompt));
  EXPECT_THAT(hunt.guess("board"), Refused(Refusal::wrong_letters));
  EXPECT_THAT(hunt.guess(""), Refused(Refusal::wrong_letters));
  EXPECT_THAT(hunt.guess("drabe"), Refused(Refusal::not_a_word));
  EXPECT_EQ(hunt.view().score, 0);
}

TEST(Anagrams, EveryAnagramOfListenCountsAndThenANewWordComes) {
  Hunt hunt = showing("listen");
  for (const char* word : {"silent", "enlist", "tinsel", "inlets"}) {
    EXPECT_THAT(hunt.guess(word), Accepted()) << word;
  }
  EXPECT_EQ(hunt.view().score, 4);
  EXPECT_NE(hunt.view().word, "listen");
  EXPECT_THAT(hunt.view().found, IsEmpty());
}

TEST(Anagrams, ABritishSpellingIsABonusThatLeavesTheCountAlone) {
  Hunt hunt = showing("recent");
  ASSERT_THAT(hunt.guess("centre"), Accepted());
  EXPECT_EQ(hunt.view().score, 1);
  EXPECT_EQ(hunt.view().left, 1U);
  EXPECT_THAT(hunt.view().bonus, ElementsAre("centre"));
  EXPECT_THAT(hunt.guess("centre"), Refused(Refusal::already_found));
}

TEST(Anagrams, WhatWasSkippedOrLeftOpenShowsOnlyAfterTheBell) {
  Hunt hunt = showing("beard");
  ASSERT_THAT(hunt.guess("bread"), Accepted());
  hunt.skip(hunt.ana);
  EXPECT_FALSE(hunt.view().missed);

  const Puzzle open = hunt.state().shared.deck.at(1);
  hunt.wait(61s);
  EXPECT_THAT(hunt.guess(open.anagrams.front()), Refused(Refusal::not_playing));
  EXPECT_EQ(hunt.view().score, 1);
  EXPECT_THAT(*hunt.view().missed,
              ElementsAre(FieldsAre("beard", ElementsAre("bared", "debar"), testing::_),
                          FieldsAre(open.word, open.anagrams, testing::_)));
}

TEST(Anagrams, EveryGroupComesOnceAndInTheSameOrderForAll) {
  Hunt hunt{3};
  const SeatId ben = hunt.join("Ben");
  std::set<std::u32string> seen;
  while (const auto word = hunt.view().word) {
    EXPECT_EQ(hunt.seat(ben).word, word);
    EXPECT_TRUE(seen.insert(letters_of(*word)).second) << *word;
    hunt.skip(hunt.ana);
    hunt.skip(ben);
  }
  EXPECT_EQ(seen.size(), built_in_dictionary().all.front().groups.size());
}

TEST(Anagrams, TheRoundEndsWhenEveryoneStillSeatedIsDone) {
  Hunt hunt{3, two_groups};
  const SeatId ben = hunt.join("Ben");
  hunt.skip(hunt.ana);
  hunt.skip(hunt.ana);
  EXPECT_TRUE(hunt.view().done);
  EXPECT_THAT(hunt.play(hunt.ana, Skip{}), Refused(Refusal::not_playing));
  EXPECT_EQ(hunt.shared().phase, Phase::playing);
  hunt.set_removed(ben, true);
  EXPECT_EQ(hunt.shared().phase, Phase::over);
}

TEST(Anagrams, TheNextRoundStartsAfresh) {
  Hunt hunt{3, {{{{"now", "own"}}}}};
  for (int round = 1; round <= 2; ++round) {
    ASSERT_THAT(hunt.guess(hunt.view().word == "now" ? "own" : "now"), Accepted());
    EXPECT_EQ(hunt.shared().phase, Phase::over);
    EXPECT_EQ(hunt.view().score, 1);
    ASSERT_THAT(hunt.host(Start{3}), Accepted());
    hunt.wait(rounds::countdown);
  }
}

TEST(Anagrams, WithAHostsGroupsOnlyThoseWordsCount) {
  Hunt hunt{3, {{{{"Now", "OWN "}}}}};
  EXPECT_THAT(hunt.shared().lengths, ElementsAre(3));
  EXPECT_THAT(hunt.guess("won"), Refused(Refusal::not_a_word));
}

TEST(Anagrams, AGroupOfThousandsIsPlayedToItsLastWord) {
  Words group{"abcdefg"};
  for (std::string word = group[0]; std::ranges::next_permutation(word).found;) {
    group.push_back(word);
  }
  Hunt hunt{7, {std::vector<Words>{group}}};
  const Words wanted = hunt.state().shared.deck[0].anagrams;
  hunt.state().seats[0].found.assign(wanted.begin() + 1, wanted.end());
  EXPECT_EQ(hunt.view().left, 1U);
  EXPECT_EQ(hunt.view().found.size(), 5038U);
  ASSERT_THAT(hunt.guess(wanted[0]), Accepted());
  EXPECT_EQ(hunt.shared().phase, Phase::over);
}

TEST(Anagrams, ALengthWithNoGroupsNamesThoseOnOffer) {
  TestTable<Anagrams> room{built_in_dictionary()};
  const auto outcome = room.host(Start{9});
  ASSERT_THAT(outcome, Refused(Code::out_of_range));
  EXPECT_THAT(outcome.problem().message, HasSubstr("3, 4, 5, 6, 7, 8"));
  EXPECT_EQ(room.shared().phase, Phase::waiting);
}

TEST(Anagrams, RecordsFindsAsRightAndSkippedWordsAsWrong) {
  Hunt hunt{3, {std::vector<Words>{{"tea", "eat", "ate"}, {"dog", "god"}}}};
  hunt.state().shared.deck = {{"tea", {"ate", "eat"}}, {"dog", {"god"}}};
  const SeatId idle = hunt.join("Ben");
  ASSERT_THAT(hunt.guess("EAT"), Accepted());
  hunt.skip(hunt.ana);
  hunt.wait(120s);
  const Played whole{.words = {{"eat", 1, 0}, {"ate", 0, 1}}, .goal = goal(hunt.table())};
  EXPECT_THAT(hunt.plays(hunt.ana), ElementsAre(whole));
  EXPECT_THAT(hunt.plays(idle), IsEmpty());
}

TEST(Anagrams, GoingThroughEveryGroupReachesTheGoalOnlyWithAFind) {
  Hunt hunt{3, {std::vector<Words>{{"dog", "god"}}}};
  hunt.skip(hunt.ana);
  EXPECT_FALSE(hunt.plays(hunt.ana).at(0).goal);

  ASSERT_THAT(hunt.play({.seat = hunt.ana, .alone = true}, Start{3}), Accepted());
  hunt.wait(rounds::countdown);
  ASSERT_THAT(hunt.guess(hunt.view().word == "dog" ? "god" : "dog"), Accepted());
  EXPECT_TRUE(hunt.plays(hunt.ana).at(1).goal);
}

TEST(Anagrams, AmongEverydayWordsAnyOtherRealWordIsABonus) {
  TestTable<Anagrams> room{built_in_dictionary(), {}, RoomKind::solo};
  const SeatId ana = room.join("Ana");
  ASSERT_THAT(room.host(Start{5, 0, Vocabulary::everyday}), Accepted());
  while (letters_of(room.seat(ana).word.value()) != letters_of("bread")) {
    ASSERT_THAT(room.play(ana, Skip{}), Accepted());
  }
  EXPECT_THAT(room.seat(ana).word.value(), testing::AnyOf("beard", "bread"));
  ASSERT_THAT(room.play(ana, Guess{"debar"}), Accepted());
  EXPECT_EQ(room.seat(ana).left, 1U);
  EXPECT_THAT(room.seat(ana).bonus, ElementsAre("debar"));
}

TEST(Anagrams, OnlyEverydayWordsAreASettingOfTheirOwn) {
  const auto setting_of = [](const Options& options, std::optional<Vocabulary> vocabulary) {
    TestTable<Anagrams> room{built_in_dictionary(), options};
    EXPECT_THAT(room.host(Start{3, 60, vocabulary}), Accepted());
    return goal(room.table()).value_or("");
  };
  const std::string plain = R"({"length":3,"seconds":60})";
  EXPECT_EQ(setting_of({}, std::nullopt), plain);
  EXPECT_EQ(setting_of({}, Vocabulary::all), plain);
  EXPECT_EQ(setting_of(two_groups, Vocabulary::everyday), plain);
  EXPECT_THAT(setting_of({}, Vocabulary::everyday), HasSubstr("everyday"));
}

TEST(Anagrams, TheLanguageMakesCaseRight) {
  Options options{.groups = std::vector<Words>{{"İlk", "kil"}}};
  EXPECT_THAT(Hunt::try_open(built_in_dictionary(), options), Refused(Code::bad_options));
  options.language = "TR";
  Hunt hunt{3, options};
  EXPECT_EQ(hunt.shared().language, "tr");
  EXPECT_THAT(hunt.guess("KIL"), Refused(Refusal::wrong_letters));
  EXPECT_THAT(hunt.guess(hunt.view().word == "ilk" ? "KİL" : "İLK"), Accepted());
}

TEST(Anagrams, ATileOfAFinalLetterMayGoAnywhere) {
  Hunt hunt{4, {std::vector<Words>{{"ορος", "σορο"}}}};
  hunt.state().shared.deck = {{"ορος", {"σορο"}}};
  EXPECT_THAT(hunt.guess("οροσ"), Refused(Refusal::is_prompt));
  EXPECT_THAT(hunt.guess("ςορο"), Accepted());
}

TEST(Anagrams, TakesAListOfGroupsOrOfWordsThatPairUp) {
  Options options;
  ASSERT_THAT(take_list(options, {{"Dog"}, {"tea, eat;ate"}, {"god"}}), Accepted());
  EXPECT_EQ(options.groups, (std::vector<Words>{{"dog", "god"}, {"tea", "eat", "ate"}}));

  ASSERT_THAT(take_list(options, {{"lemon", "melon"}}), Accepted());
  EXPECT_EQ(options.groups, (std::vector<Words>{{"lemon", "melon"}}));

  const Verdict lone = take_list(options, {{"because"}, {"tea, eat"}});
  ASSERT_THAT(lone, Refused(Code::bad_options));
  EXPECT_THAT(lone.problem().message, HasSubstr("because"));
}

}  // namespace
}  // namespace parlour::anagrams
