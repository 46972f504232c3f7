#include "reading.hpp"
#include "workbooks.hpp"

namespace parlour::lists::testing {
namespace {

Texts facts_of(std::string_view bytes) { return preview_as(ListPurpose::facts, bytes).items; }

Texts names_of(std::string_view bytes) { return preview_as(ListPurpose::names, bytes).items; }

TEST(Facts, ACardNeedsNoHeader) {
  const Texts boxes{"Keeps bees",  "Sings",        "Has a twin", "Runs",
                    "Knits socks", "Hates olives", "Skis",       "Mends clocks"};
  for (const char* card :
       {"Keeps bees,Sings,Has a twin\nRuns,,Knits socks\nHates olives,Skis,Mends clocks",
        "Team bingo\nKeeps bees\tSings\tHas a twin\nRuns\t\tKnits socks\nHates olives\tSkis\tMends "
        "clocks",
        "b, i, n, g, o\nKeeps bees, Sings, Has a twin, Runs, Knits socks\nHates olives, Skis, "
        "Mends clocks",
        "B I N G O\nKeeps bees\nSings\nHas a twin\nRuns\nKnits socks\nHates olives\nSkis\nMends "
        "clocks"}) {
    EXPECT_EQ(facts_of(card), boxes) << card;
  }
}

TEST(Facts, ATableOfPeopleIsNoCard) {
  const std::string rows =
      "Ada\tKeeps bees\tSales\nBen\tRuns at dawn\tLegal\nCy\tHas a twin\tDesign";
  for (const std::string& table : {rows, "Name\tFact\tTeam\n" + rows}) {
    EXPECT_THAT(facts_of(table), ElementsAre("Keeps bees", "Runs at dawn", "Has a twin"));
    EXPECT_THAT(preview_as(ListPurpose::facts, table).owners, ElementsAre("Ada", "Ben", "Cy"));
  }
}

TEST(Names, AHeadingThatWasLeftOutIsNotAlsoInDoubt) {
  const ListPreview preview = preview_as(ListPurpose::names, "Name\nAda\nBen\nCy");
  ASSERT_EQ(preview.remarks.size(), 1);
  EXPECT_EQ(preview.remarks[0].reason, RemarkReason::heading_dropped);
  EXPECT_THAT(preview.notes, ElementsAre(HasSubstr("left out")));
}

TEST(Names, EveryKindOfRegisterGivesFirstNameThenLast) {
  for (const char* list :
       {"Ada Example\nBen Sample", "Name\nAda Example\nBen Sample", "Ada,Example\nBen,Sample",
        "Class 4B\n1. Ada Example\n2. Ben Sample", "Ada\tExample\t4B\nBen\tSample\t4B",
        "Example, Ada\nSample, Ben", "\"Example, Ada\"\n\"Sample, Ben\"",
        "Example, Ada; Sample, Ben", "Surname, First name\nExample, Ada\nSample, Ben",
        "Nom;Prénom\nExample;Ada\nSample;Ben", "Name,Surname\nAda,Example\nBen,Sample",
        "Name;Vorname\nExample;Ada\nSample;Ben",
        "Student ID,Student Name,Teacher Name\n1,\"Example, Ada\",Ms Lo\n2,\"Sample, Ben\",Ms Lo",
        ("Parent first name,Legal Surname,Legal Forename,Preferred Forename\n"
         "Jo,Example,Adelaide,Ada\nAl,Sample,Benjamin,Ben"),
        "Full name,First name\nAda Example,Ada\nBen Sample,Ben", "Ada Example, Ben Sample",
        "Ada Example <ada@example.org>; Ben Sample <ben@example.org>"}) {
    EXPECT_THAT(names_of(list), ElementsAre("Ada Example", "Ben Sample")) << list;
  }
}

TEST(Names, CapitalsMarkASurnameButInitialsAndSuffixesStay) {
  EXPECT_THAT(
      names_of("DE LA TOUR Chloé\nJJ Example\nADA LO\nKing, Martin, Jr.\nBen Sample, Jr."),
      ElementsAre("Chloé DE LA TOUR", "JJ Example", "ADA LO", "Martin King Jr.", "Ben Sample Jr."));
  EXPECT_THAT(names_of("DUBOIS;Chloé\nMARTIN;Léo"), ElementsAre("Chloé DUBOIS", "Léo MARTIN"));
}

TEST(Names, SeveralMayShareALine) {
  EXPECT_THAT(names_of("Ada, Ben, Cy,\nDi, Ed"), ElementsAre("Ada", "Ben", "Cy", "Di", "Ed"));
  EXPECT_THAT(names_of("Ada Lo, Ben Yu\nCy Li, Di Wu"),
              ElementsAre("Ada Lo", "Ben Yu", "Cy Li", "Di Wu"));
}

TEST(Names, TwoOfTheSameAreKeptAndPointedOut) {
  const ListPreview preview = preview_as(ListPurpose::names, "Sam\nAna\nsam");
  EXPECT_THAT(preview.items, ElementsAre("Sam", "Ana", "sam"));
  EXPECT_THAT(preview.repeated, ElementsAre("Sam"));
  EXPECT_THAT(preview.notes, ElementsAre(R"("Sam" is in the list more than once.)"));
}

TEST(Groups, AnySeparatorOrQuotingGivesTheSameWords) {
  for (const std::string& list :
       {std::string{"lemon melon\ntea eat ate"}, std::string{"1. lemon, melon\n\n2. tea; eat; ate"},
        std::string{"sep=;\n\"lemon\";\"melon\";\n\"tea\";\"eat\";\"ate\""},
        std::string{"Word 1\tWord 2\n\"lemon, melon\"\n\"tea\" \"eat\"\tate"},
        workbook({{row_of({"lemon", "melon"}) + row_of({"tea", "eat", "ate"})}})}) {
    EXPECT_THAT(preview_as(ListPurpose::groups, list).groups,
                ElementsAre(ElementsAre("lemon", "melon"), ElementsAre("tea", "eat", "ate")))
        << list;
  }
  EXPECT_EQ(preview_as(ListPurpose::groups, "words, sword\ntime, item").groups.size(), 2);
}

TEST(Groups, FaultsAreNamed) {
  EXPECT_EQ(failure_as(ListPurpose::groups, R"([["tea", "eat"])"), "bad_groups");
  EXPECT_EQ(failure_as(ListPurpose::groups, R"([["tea", "eat"], "ate"])"), "not_a_group");
  EXPECT_EQ(failure_as(ListPurpose::groups, "tea,eat\n\"lemon,melon"), "unclosed_quote");
  EXPECT_EQ(failure_as(ListPurpose::groups, repeated("tea,eat\n", 5001)), "too_many_items");
}

TEST(TooLong, AFewAreSetAsideWithTheirPlace) {
  const std::string essay = repeated("é", 201);
  const ListPreview preview =
      preview_as(ListPurpose::words,
                 "Week 1:\notter - swims\nWeek 2:\nheron - " + essay + "\n" + repeated("x", 3000));
  EXPECT_THAT(preview.items, ElementsAre("otter"));
  ASSERT_EQ(preview.too_long.size(), 2);
  EXPECT_EQ(preview.too_long[0].row, 4);
  EXPECT_EQ(preview.too_long[0].text, "heron");
  EXPECT_EQ(preview.too_long[0].clue, essay);
  EXPECT_EQ(preview.too_long[0].section, 1);
  EXPECT_EQ(preview.too_long[1].text, repeated("x", 2000) + "…");
  EXPECT_THAT(preview.notes, ElementsAre(HasSubstr("row 4"), HasSubstr("row 5")));
}

TEST(TooLong, ManyOrAllAreRefused) {
  const std::string essay = repeated("x", 201) + "\n";
  EXPECT_EQ(failure_as(ListPurpose::facts, "Sings\n" + repeated(essay, 50)), "none");
  EXPECT_EQ(failure_as(ListPurpose::facts, "Sings\n" + repeated(essay, 51)), "row_too_long");
  EXPECT_EQ(failure_as(ListPurpose::facts, essay), "row_too_long");
}

}  // namespace
}  // namespace parlour::lists::testing
