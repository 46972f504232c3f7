#include "games/anagrams/spellings.hpp"

#include <numeric>

#include "games/anagrams/views.hpp"
#include "support/test_table.hpp"

namespace parlour::anagrams {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

using Entries = std::vector<WordEntry>;

// Ana, alone in a round of a whole list.
struct Spelling : TestTable<Anagrams> {
  explicit Spelling(const Entries& words, const char* language = "en", std::uint64_t seed = 1)
      : TestTable(built_in_dictionary(), {.words = words, .language = language}, RoomKind::solo,
                  seed) {
    EXPECT_THAT(host(Start{}), Accepted());
  }

  SeatView view() const { return seat(ana); }
  Outcome guess(std::string word) { return play(ana, Guess{std::move(word)}); }

  SeatId ana = join("Ana");
};

std::string refusal_of(const Options& options) {
  const Result<Shared> room = Spelling::try_open(built_in_dictionary(), options);
  EXPECT_THAT(room, Refused(Code::bad_options));
  return room ? "" : room.problem().message;
}

TEST(AnagramSpellings, AWordIsItsTilesItsShapeAndItsClue) {
  Spelling round{{CluedWord{"Ice-cream", "A cold treat"}}};
  EXPECT_THAT(round.view().tiles, UnorderedElementsAre("i", "c", "e", "c", "r", "e", "a", "m"));
  EXPECT_THAT(round.view().blanks, ElementsAre("•••-•••••"));
  EXPECT_EQ(round.view().clue, "A cold treat");
  EXPECT_THAT(round.guess(round.view().word.value()), Refused(Refusal::not_a_word));
  EXPECT_THAT(round.guess("ice"), Refused(Refusal::wrong_letters));
  EXPECT_THAT(round.guess("ICE CREAM"), Accepted());
  EXPECT_EQ(round.view().last_found, "Ice-cream");
  EXPECT_EQ(round.shared().phase, rounds::Phase::over);
}

TEST(AnagramSpellings, ReportsHaveTheWordsAsTheHostWroteThem) {
  Spelling round{{CluedWord{"Paris", "1"}, CluedWord{"New York", "2"}}};
  if (round.view().clue == "2") std::ranges::reverse(round.state().shared.deck);
  ASSERT_THAT(round.guess("paris"), Accepted());
  ASSERT_THAT(round.play(round.ana, Skip{}), Accepted());
  const Played whole{.words = {{"Paris", 1, 0}, {"New York", 0, 1}}, .goal = goal(round.table())};
  EXPECT_THAT(round.plays(round.ana), ElementsAre(whole));
  const Missed missed = round.view().missed.value().at(0);
  EXPECT_THAT(missed.anagrams, ElementsAre("New York"));
  EXPECT_EQ(missed.clue.value_or(""), "2");
}

TEST(AnagramSpellings, WordsThatNothingTellsApartAreFoundInAnyOrder) {
  Spelling round{{"its", "it's", "sit"}};
  EXPECT_EQ(round.view().left, 3U);
  for (const char* tapped : {"sit", "its", "its"}) EXPECT_THAT(round.guess(tapped), Accepted());
  EXPECT_EQ(round.shared().phase, rounds::Phase::over);
}

TEST(AnagramSpellings, ARoundMayKeepToOneLength) {
  TestTable<Anagrams> room{built_in_dictionary(), {.words = Entries{"cat", "it's", "horse"}}};
  EXPECT_THAT(room.shared().lengths, ElementsAre(3, 5));
  EXPECT_THAT(room.host(Start{4}), Refused(Code::out_of_range));
  ASSERT_THAT(room.host(Start{3}), Accepted());
  EXPECT_EQ(room.state().shared.deck.size(), 2U);
}

TEST(AnagramSpellings, TilesSpellNeitherAnotherWordOfTheListNorARudeOne) {
  ASSERT_TRUE(built_in_dictionary().is_rude("arse"));
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Spelling round{{CluedWord{"ears", "1"}, CluedWord{"eras", "2"}}, "en", seed};
    for (const Puzzle& puzzle : round.state().shared.deck) {
      EXPECT_THAT(puzzle.word, testing::Not(testing::AnyOf("ears", "eras", "arse")));
    }
  }
}

TEST(AnagramSpellings, AnyEntryIsScrambledIfItCanBeAndIsWonByTilesOrKeys) {
  const Words signs{"a", "a", "É",  "ß",  "İ",  "I", "Σ", "ά", "Ж", "ب",
                    "ם", "מ", "कि", "한", "山", "7", " ", "-", "’", "\u200C"};
  Random random{1};
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    std::string entry = signs[random.between(0, 15)];
    for (int more = random.between(0, 4); more > 0; --more) entry += random.pick(signs);
    SCOPED_TRACE(entry);
    const char* tag = random.one_in(2) ? "tr" : "el";
    const Language language = *Language::named(tag);
    Spelling round{{entry}, tag, seed};

    const Words answer = tiles_of(entry, language);
    ASSERT_THAT(round.view().tiles, testing::UnorderedElementsAreArray(answer));
    const bool has_another_order = std::ranges::any_of(answer, [&](const std::string& tile) {
      return without_final_forms(tile) != without_final_forms(answer[0]);
    });
    if (has_another_order) {
      EXPECT_THAT(round.guess(round.view().word.value()), Refused(Refusal::not_a_word));
    }
    const std::string tapped = std::accumulate(answer.begin(), answer.end(), std::string{});
    EXPECT_THAT(round.guess(random.one_in(2) ? tapped : entry), Accepted());
  }
}

TEST(AnagramSpellings, TurkishIsToldFromTheWordsAndNotTheClues) {
  EXPECT_THAT(Spelling({"Işık"}, "und").view().tiles, UnorderedElementsAre("ı", "ş", "ı", "k"));
  EXPECT_EQ(Spelling({CluedWord{"India", "Hindistan’ın adı"}}, "und").shared().language,
            std::nullopt);
}

TEST(AnagramSpellings, AListThatCannotBePlayedSaysWhatToChange) {
  EXPECT_THAT(refusal_of({.words = Entries{" "}}), HasSubstr("no words. Add one"));
  EXPECT_THAT(refusal_of({.words = Entries{"cat", "?!"}}), HasSubstr("\"?!\" has no letters"));
  EXPECT_THAT(refusal_of({.words = Entries{std::string(41, 'a')}}), HasSubstr("40 letters"));
  EXPECT_THAT(refusal_of({.words = Entries{"cat"}, .language = "xx"}), HasSubstr("such as fr"));
  EXPECT_THAT(refusal_of({std::vector<Words>{{"on", "no"}}, Entries{"cat"}}), HasSubstr("either"));
}

TEST(AnagramSpellings, ASavedListIsOfSpellingsUnlessItIsOfAnagrams) {
  const auto is_spelling = [](const std::vector<ListItem>& list, Options options = {}) {
    EXPECT_THAT(take_list(options, list), Accepted());
    return options.words.has_value();
  };
  EXPECT_TRUE(is_spelling({{"because"}, {"dog"}, {"god"}, {"bye bye"}}));
  EXPECT_TRUE(is_spelling({{"dog", "It barks."}, {"god"}}));
  EXPECT_TRUE(is_spelling({{"dog"}, {"god"}}, {.words = Entries{}}));
  EXPECT_FALSE(is_spelling({{"dog"}, {"god"}}));
  EXPECT_FALSE(is_spelling({{"İlk, kil"}}, {.language = "und"}));
}

}  // namespace
}  // namespace parlour::anagrams
