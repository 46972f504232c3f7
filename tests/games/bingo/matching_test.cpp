#include "games/bingo/matching.hpp"

#include <gtest/gtest.h>

namespace parlour::bingo {
namespace {

using Names = std::vector<std::string>;

void expect_verdicts(const Names& owners, const Names& right, const Names& wrong) {
  for (const std::string& note : right)
    EXPECT_TRUE(NameMatcher{}.names_an_owner(note, owners)) << note;
  for (const std::string& note : wrong)
    EXPECT_FALSE(NameMatcher{}.names_an_owner(note, owners)) << note;
}

TEST(BingoVerdicts, APartOfANameMeansThatPerson) {
  expect_verdicts({"Seán O'Neill"},
                  {"seán o’neill", "Sean", "ONeill", "O'Neill, Sean", "Seán O'Neill!"},
                  {"", "?", "Se", "Sean Murphy", "and"});
  expect_verdicts({"Femke van der Berg"}, {"Berg", "van der Berg"}, {"van", "van der"});
  expect_verdicts({"山田太郎"}, {"山田", "山田 太郎"}, {"山本"});
  expect_verdicts({"Min-jun Søren"}, {"Minjun Soren"}, {});
  expect_verdicts({"Νίκος Παπάς"}, {"ΝΙΚΟΣ"}, {});
  expect_verdicts({"Guest 12"}, {"guest 12"}, {"Guest 1", "Guest 2"});
}

TEST(BingoVerdicts, AnInitialStandsForAWord) {
  expect_verdicts({"Emily Stone"}, {"Emily S", "emily s.", "E. Stone"},
                  {"Emily B", "Emily E", "E S", "S"});
  expect_verdicts({"Emily S."}, {"Emily Stone", "Emily"}, {"Emily Brown", "S"});
}

TEST(BingoVerdicts, ANoteMayKnowMoreOfTheName) {
  expect_verdicts({"Femke"}, {"Femke Berg", "Femke van der Berg"}, {"Femke Ada Ben Cy"});
  expect_verdicts({"Noah Kim"}, {"Noah James Kim", "maybe Noah Kim"}, {});
}

TEST(BingoVerdicts, ADenialOrASecondGuessIsWrong) {
  expect_verdicts({"Noah Kim"}, {},
                  {"not Noah Kim", "pas Noah Kim", "isn’t Noah Kim", "Noah Kim or Emily",
                   "Noah Kim / Emily", "Noah Kim Emily Stone"});
  expect_verdicts({"Noah"}, {}, {"not Noah", "Noah, Emily"});
  expect_verdicts({"Or Cohen", "No Min-ho"}, {"Or", "Or Cohen", "No Min-ho"}, {"not Or Cohen"});
}

TEST(BingoVerdicts, EitherOwnerIsRightAndSoAreBoth) {
  expect_verdicts({"Ada Example", "Ben Sample"}, {"Ada", "Ben S", "Ada and Ben", "Ben & Ada"},
                  {"Ada Sample", "Ada and Cy"});
  expect_verdicts({}, {}, {"", "Ada"});
}

TEST(BingoNames, AGuestIsTheOwnerWhoseNameIsLongerOrShorter) {
  EXPECT_TRUE(NameMatcher{}.same_person("Ada Example", "ada"));
  EXPECT_TRUE(NameMatcher{}.same_person("Emily S", "Emily Stone"));
  EXPECT_FALSE(NameMatcher{}.same_person("Emily Brown", "Emily Stone"));
  EXPECT_FALSE(NameMatcher{}.same_person("", "Emily Stone"));
}

}  // namespace
}  // namespace parlour::bingo
