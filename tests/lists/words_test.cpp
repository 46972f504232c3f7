#include "reading.hpp"
#include "workbooks.hpp"

namespace parlour::lists::testing {
namespace {

Texts words_of(std::string_view bytes) { return printed(preview_as(ListPurpose::words, bytes)); }

// Puts the sign in place of each ~.
std::string parted_by(const std::string& sign, std::string_view list) {
  std::string parted;
  for (const char each : list) parted += each == '~' ? sign : std::string{each};
  return parted;
}

TEST(Words, AClueFollowsAnySign) {
  for (const std::string sign :
       {"\t", "\t\t", ",", ", ", ";", "; ", "|", " - ", " – ", "—", " = ", "=", ": ", " : "}) {
    EXPECT_THAT(words_of(parted_by(sign, "Igel~hedgehog\nwell-known~known by all")),
                ElementsAre("Igel\thedgehog", "well-known\tknown by all"))
        << sign;
  }
}

TEST(Words, ATabInsideACellDoesNotMakeATableOfTabs) {
  for (const char* list : {"word,meaning,tags\nlune,moon,sky\tnight\nmer,sea,water",
                           "\"word\";\"meaning\"\n\"lune\";\"\tmoon\"\n\"mer\";\"\tsea\""}) {
    EXPECT_THAT(words_of(list), ElementsAre("lune\tmoon", "mer\tsea")) << list;
  }
}

TEST(Words, AClueKeepsItsOwnCommasAndDashes) {
  for (const std::string sign : {"\t", ",", ";", " - ", " = ", ": "}) {
    EXPECT_THAT(words_of(parted_by(sign, "brisk~quick, lively\nmurky~dark, or dim - as fog")),
                ElementsAre("brisk\tquick, lively", "murky\tdark, or dim - as fog"))
        << sign;
  }
  EXPECT_THAT(words_of("brisk - quick, lively"), ElementsAre("brisk\tquick, lively"));
}

TEST(Words, SomeMayHaveNoClue) {
  for (const std::string sign : {"\t", " - ", " = "}) {
    EXPECT_THAT(words_of("otter\nheron" + sign + "a bird\nnewt\nvole"),
                ElementsAre("otter", "heron\ta bird", "newt", "vole"))
        << sign;
  }
  EXPECT_THAT(preview_as(ListPurpose::words, "otter\nheron").clues, ElementsAre("", ""));
}

TEST(Words, ALineTypedUnderATableIsPartedAtItsSign) {
  const std::string table = "hola\thello\nadiós\tgoodbye\n2 + 2 = 4\ta sum\nex-novio\n";
  for (const std::string sign : {" = ", " - "}) {
    EXPECT_THAT(words_of(table + parted_by(sign, "¿qué tal?~how are you?")),
                ElementsAre("hola\thello", "adiós\tgoodbye", "2 + 2 = 4\ta sum", "ex-novio",
                            "¿qué tal?\thow are you?"))
        << sign;
  }
}

TEST(Words, HeadersAndNumbersGo) {
  for (const char* list :
       {"Word,Meaning\nlune,moon\nmer,sea", "French\tEnglish\nlune\tmoon\nmer\tsea",
        "Definition;Term\nmoon;lune\nsea;mer", "Word - Meaning\nlune - moon\nmer - sea",
        "1. lune - moon\n2. mer - sea", "1.\tlune\tmoon\n2.\tmer\tsea",
        "1. lune\tmoon\n2. mer\tsea", "1,lune,moon\n2,mer,sea", "Sky and sea\n\nlune,moon\nmer,sea",
        "No,Level,Word,Example,Clue\n1,easy,lune,La lune brille,moon\n2,hard,mer,La mer monte,sea",
        "| Mot | Traduction |\n|---|---|\n| lune | moon |\n| mer | sea |"}) {
    EXPECT_THAT(words_of(list), ElementsAre("lune\tmoon", "mer\tsea")) << list;
  }
}

TEST(Words, OneThatReadsLikeAHeaderIsStillAWord) {
  for (const std::string sign : {"\t", ",", " - "}) {
    for (const auto& [word, clue] :
         {std::pair{"name", "nom"}, {"time", "temps"}, {"Name", "Nom"}}) {
      const std::string first = word + sign + clue;
      EXPECT_THAT(words_of(first + parted_by(sign, "\nMoon~Lune\nSea~Mer")),
                  ElementsAre(std::string{word} + '\t' + clue, "Moon\tLune", "Sea\tMer"))
          << first;
    }
  }
}

TEST(Words, CommasOverSeveralLinesPartThem) {
  for (const char* list : {"name, time, game,\nsame, lime", "name,time,game\nsame,lime",
                           "name, time,\ngame, same,\nlime", "Words:\nname; time; game\nsame; lime",
                           "name, time, game, same, lime"}) {
    EXPECT_THAT(words_of(list), ElementsAre("name", "time", "game", "same", "lime")) << list;
  }
  EXPECT_THAT(words_of("Hello, Dolly\nCats\nAnnie"), ElementsAre("Hello, Dolly", "Cats", "Annie"));
}

TEST(Words, QuizletMayPutEveryCardOnOneLine) {
  for (const char* list :
       {"lune\tmoon;mer\tsea;", "lune,moon;mer,sea", "*lune* - moon;mer - sea\n"}) {
    EXPECT_THAT(words_of(list), ElementsAre("lune\tmoon", "mer\tsea")) << list;
  }
}

TEST(Words, AnkisOwnColumnsAndMarkupGo) {
  EXPECT_THAT(
      words_of("#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n"
               "a#1;Basic;French;\"<div>&eacute;t&#233;</div>\";summer<br>time\n"
               "b#2;Cloze;French;{{c1::mer::m}};\"<img src=\"\"sea.png\"\">sea &amp; tide\""),
      ElementsAre("été\tsummer time", "mer\tsea & tide"));
  EXPECT_THAT(words_of("a < b\tless\nR&D\t<name> works; hard"),
              ElementsAre("a < b\tless", "R&D\t<name> works; hard"));
  EXPECT_EQ(failure_as(ListPurpose::words, "#separator:tab\n#html:true\n"), "empty_list");
}

TEST(Words, AnotherColumnCanBeTheWord) {
  const auto read = [](const char* bytes, const char* column) {
    return printed(*read_list(bytes, {ListPurpose::words, column}));
  };
  EXPECT_THAT(read("lune, moon\nmer, sea", "2"), ElementsAre("moon\tlune", "sea\tmer"));
  EXPECT_THAT(read("Word,Clue\nlune,moon", "clue"), ElementsAre("moon\tlune"));
}

TEST(Words, AFormsNamesAreNoClues) {
  EXPECT_THAT(
      words_of("Timestamp,Name,Your animal\n3/1/2026 18:00,Ada,otter\n3/1/2026 18:01,Ben,newt"),
      ElementsAre("otter", "newt"));
}

TEST(Sections, TitlesPartTheListAndAreNeverItems) {
  for (const ListPurpose as : {ListPurpose::words, ListPurpose::facts, ListPurpose::names}) {
    for (const std::string& list :
         {std::string{"Week 1:\nOtter\nHeron\nWeek 2:\nNewt\nVole"},
          std::string{"# Autumn\n## Week 1\n- Otter\n- Heron\n\n## Week 2\n- Newt\n- Vole"},
          std::string{"**Week 1**\n1) Otter\n2) Heron\nWeek 2\n1) Newt\n2) Vole\nWeek 3:"},
          workbook({{row_of({"Week 1:"}) + row_of({"Otter"}) + row_of({"Heron"}) +
                     row_of({"Week 2:"}) + row_of({"Newt"}) + row_of({"Vole"})}})}) {
      EXPECT_THAT(sections_of(preview_as(as, list)),
                  ElementsAre("Week 1: Otter Heron", "Week 2: Newt Vole"))
          << list;
      EXPECT_THAT(preview_as(as, list).items, ElementsAre("Otter", "Heron", "Newt", "Vole"))
          << list;
    }
  }
  EXPECT_THAT(items_of("otter\nWeek 2:\nnewt"), ElementsAre("otter", "Week 2:", "newt"));
}

TEST(Sections, WordsHaveThemInEveryLayout) {
  for (const char* list :
       {"Week 1:\nlune,moon\nmer,sea\nWeek 2:\nmer,sea\nvent,wind",
        "Word\tClue\nWeek 1:\t\nlune\tmoon\nmer\tsea\nWeek 2:\t\nmer\tsea\nvent\twind",
        "Week 1: lune, mer\nWeek 2: mer, vent", "Week 1,Week 2\nlune,mer\nmer,vent"}) {
    const ListPreview preview = preview_as(ListPurpose::words, list);
    EXPECT_THAT(preview.items, ElementsAre("lune", "mer", "vent")) << list;
    EXPECT_THAT(sections_of(preview), ElementsAre("Week 1: lune mer", "Week 2: mer vent")) << list;
  }
}

TEST(Sections, OneOverAllIsAHeadingAndSquaresMayEndInColons) {
  EXPECT_THAT(preview_as(ListPurpose::words, "Animals:\notter\nnewt").sections, IsEmpty());
  EXPECT_THAT(preview_as(ListPurpose::facts, "Has a pet:\nSings:\nRuns").items,
              ElementsAre("Has a pet:", "Sings:", "Runs"));
}

}  // namespace
}  // namespace parlour::lists::testing
