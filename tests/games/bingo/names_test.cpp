#include "games/bingo/names.hpp"

#include <fstream>
#include <sstream>

#include "base/characters.hpp"
#include "base/json_read.hpp"
#include "base/text.hpp"
#include "support/test_table.hpp"

namespace parlour::bingo {
namespace {

struct NameCase {
  std::string typed;
  std::optional<std::string> shown;
};
BOOST_DESCRIBE_STRUCT(NameCase, (), (typed, shown))

std::optional<std::string> shown(std::string_view typed, bool single_names = false) {
  const Result<std::string> name = spell_name(text::tidy(typed), single_names);
  if (name) return *name;
  EXPECT_THAT(name, Refused(Code::bad_name));
  return std::nullopt;
}

TEST(BingoNames, AreWrittenAsTheExamplesSay) {
  std::stringstream file;
  file << std::ifstream{PARLOUR_TESTS "/games/bingo/names.json"}.rdbuf();
  const auto cases = json::restore<std::vector<NameCase>>(file.str());
  ASSERT_FALSE(cases.empty());
  for (const NameCase& each : cases) EXPECT_EQ(shown(each.typed), each.shown) << each.typed;
}

TEST(BingoNames, EachPartGetsItsCapital) {
  EXPECT_EQ(shown("JEAN-LUC D’ARCY"), "Jean-Luc D’Arcy");
  EXPECT_EQ(shown("mary smith-mcdonald"), "Mary Smith-McDonald");
  EXPECT_EQ(shown("j.r. o'brien jr."), "J.R. O'Brien Jr.");
  EXPECT_EQ(shown("ka'iulani hamcke"), "Ka'iulani Hamcke");
}

TEST(BingoNames, ParticlesStaySmallOnlyBetweenOtherWords) {
  EXPECT_EQ(shown("MARIA DE LA CRUZ"), "Maria de la Cruz");
  EXPECT_EQ(shown("al di"), "Al Di");
}

TEST(BingoNames, CapitalsThatLookMeantStay) {
  for (const char* name :
       {"Ada Van der Example", "Charles d'Artagnan", "Neil deGrasse Tyson", "Omar al-Rashid",
        "Ana Ortega y Gasset", "Jan ter Horst", "IJsbrand de Vries", "JoAnn MacLeod", "AC Sample",
        "JFK Sample II", "Mary-kate O'Neill", "Emily S", "Emily S.", "Ka'iulani Sample"}) {
    EXPECT_EQ(shown(name), name);
  }
}

TEST(BingoNames, EachWordIsMendedOnItsOwn) {
  EXPECT_EQ(shown("DeShawn mcDONALD"), "DeShawn McDonald");
  EXPECT_EQ(shown("AdA Smith-JONES"), "Ada Smith-Jones");
  EXPECT_EQ(shown("anne-Marie D'arcy"), "Anne-Marie D'Arcy");
  EXPECT_EQ(shown("Amy NG"), "Amy Ng");
  EXPECT_EQ(shown("LI Wei"), "Li Wei");
  EXPECT_EQ(shown("AJ SAMPLE JR"), "AJ Sample Jr");
  EXPECT_EQ(shown("tom sample iii"), "Tom Sample III");
  EXPECT_EQ(shown("nguyen le anh"), "Nguyen Le Anh");
}

TEST(BingoNames, CapitalsOfOtherAlphabetsComeDownRightly) {
  EXPECT_EQ(shown("ΝΊΚΟΣ ΠΑΠΆΣ"), "Νίκος Παπάς");
  EXPECT_EQ(shown("İPEK ÇELİK"), "İpek Çelik");
  EXPECT_EQ(shown("HANS STRAUß"), "Hans Strauß");
  EXPECT_EQ(shown("ı\u0301de NAJ\u030CAF"), "Íde Naǰaf");
  // This accent has a capital, which is a letter.
  EXPECT_EQ(shown("\u0345ada example"), "\u0345Ada Example");
}

TEST(BingoNames, ADigraphInTitleCaseIsACapital) {
  EXPECT_EQ(shown("Ana ǅ"), "Ana ǅ");
  EXPECT_EQ(shown("ǅEMAL ǉubić"), "ǅemal ǈubić");
  EXPECT_EQ(shown("ǋegoš ǅoAnn"), "ǋegoš ǅoAnn");
}

TEST(BingoNames, EveryLetterWithACaseCanStandAloneOrBesideAnother) {
  int letters = 0;
  for (char32_t letter = U'A'; letter <= U'\U0001FFFF'; ++letter) {
    if (!text::is_letter(letter) || text::to_lower(letter) == text::to_upper(letter)) continue;
    ++letters;
    for (const std::u32string& word : std::vector<std::u32string>{
             {letter}, {letter, letter}, {letter, U'\''}, {letter, U'A'}, {U'a', letter}}) {
      const std::string typed = text::encode(word);
      ASSERT_EQ(text::fold(shown(typed, true).value_or("")), text::fold(typed)) << typed;
    }
  }
  EXPECT_GT(letters, 2000);
}

TEST(BingoNames, ScriptsWithoutCapitalsOrSpacesNeedNone) {
  for (const char* name :
       {"محمد علي", "प्रिया शर्मा", "김민준", "สมชาย", "ジョン・スミス", "ნინო ბერიძე"}) {
    EXPECT_EQ(shown(name), name);
  }
  EXPECT_EQ(shown("محمد"), std::nullopt);
  EXPECT_EQ(shown("山"), std::nullopt);
}

TEST(BingoNames, SymbolsAndBlanksAreNoLastName) {
  for (const char* name : {"Ada 🎉", "Ada ℹ", "Ada -", "Ada \u3164", "Ada Ex_ample", "Ada ٣"}) {
    EXPECT_EQ(shown(name, true), std::nullopt) << name;
  }
}

TEST(BingoNames, AnApostropheThatIsALetterIsNoNameByItself) {
  EXPECT_EQ(shown("ʼ", true), std::nullopt);
  EXPECT_EQ(shown("Ada ʻ"), std::nullopt);
  EXPECT_EQ(shown("kaʻiulani ʻakana"), "Kaʻiulani ʻAkana");
}

TEST(BingoNames, TheHostMayAllowSingleNames) {
  EXPECT_EQ(spell_name("ada", false).problem().reason, "one_word");
  EXPECT_EQ(shown("ada", true), "Ada");
}

}  // namespace
}  // namespace parlour::bingo
