#include "base/text.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"

namespace parlour::text {
namespace {

TEST(Text, TidyTrimsCollapsesAndComposes) {
  EXPECT_EQ(tidy(" \tAna \u00A0\n Be\u0301a\u200B\x01 "), "Ana Béa");
}

TEST(Text, NamesThatAPersonWouldCallTheSameFoldAlike) {
  EXPECT_EQ(fold("  SAM   o’Neil "), fold("sam O'neil"));
  EXPECT_EQ(fold("Ｓａｍ"), fold("Sam"));
  EXPECT_EQ(fold("Işık"), fold("IŞIK"));
  EXPECT_EQ(fold("İpek"), fold("ipek"));
  EXPECT_EQ(fold("İ\u0323"), fold("ị"));
  EXPECT_EQ(fold("Strauß"), fold("STRAUSS"));
  EXPECT_EQ(fold("\u1FC4\u0323"), fold("\u0389\u0323\u0345"));
  EXPECT_NE(fold("Zoé"), fold("Zoe"));
}

// A soft hyphen is dropped, but only after it has sent the whole text the long way.
TEST(Text, TheQuickWayToTidyAndFoldAgreesWithTheFullOne) {
  const auto check = [](const std::u32string& characters) {
    const std::string quick = encode(characters);
    ASSERT_EQ(tidy(quick), tidy(quick + "\u00AD")) << quick;
    ASSERT_EQ(fold(quick), fold(quick + "\u00AD")) << quick;
  };
  for (char32_t each = 0; each <= 0xFFFF; ++each) {
    const bool is_sign = each >= 0x3400 && each < 0xF900;
    if (is_sign && each % 97 != 0) continue;
    check({each});
    // These letters can join the character that follows them.
    check({U'e', each, U' ', each, each, U'\uAC00', each, U'\u30AB', each});
  }
}

TEST(Text, TextsThatDifferPlainlyNeverFoldAlike) {
  EXPECT_TRUE(differ_plainly("Élan 1", "ÉLAN 2"));
  EXPECT_FALSE(differ_plainly("Hello", "hello!"));

  constexpr std::array pieces{"s", "S", "ß", "ｓ", "e", "é", "\u0301", "\u00AD", " ", "2", "²"};
  Random random{1};
  const auto any_text = [&] { return std::string{random.pick(pieces)} + random.pick(pieces); };
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string start = random.pick(pieces);
    const std::string one = start + any_text();
    const std::string other = start + any_text();
    if (fold(one) == fold(other)) {
      ASSERT_FALSE(differ_plainly(one, other)) << one << ", " << other;
    }
  }
}

TEST(Text, LengthCountsCharactersNotBytes) { EXPECT_EQ(length("é山😀"), 3); }

TEST(Text, OnlyWellFormedUtf8IsUtf8) {
  EXPECT_TRUE(is_utf8("é山😀"));
  EXPECT_TRUE(is_utf8(""));
  EXPECT_FALSE(is_utf8("caf\xE9"));
  EXPECT_FALSE(is_utf8("\xED\xA0\x80"));
}

TEST(Text, ALongQuotationIsCutBetweenCharacters) {
  EXPECT_EQ(quote(encode(std::u32string(99, U'山'))),
            '"' + encode(std::u32string(60, U'山')) + "…\"");
}

TEST(Text, APileOfAccentsIsCutShort) {
  std::string piled = "x";
  for (int count = 0; count < 1000; ++count) piled += "\u0301\u0323";
  EXPECT_EQ(text::length(text::tidy(piled + "y")), 32);
}

TEST(Text, ALettersOwnAccentsCountInThePile) {
  const std::string pile = text::encode(std::u32string(40, U'\u0323'));
  const std::string tidied = text::tidy("ȱ" + pile);
  EXPECT_EQ(tidied, text::tidy("o\u0307\u0304" + pile));
  EXPECT_EQ(text::tidy(tidied), tidied);
}

TEST(Text, APlainLetterIsOneCapitalOfAToZ) {
  std::string found;
  for (const char32_t each : text::decode("@AZ[`az{ 5éÉßж")) {
    found += text::plain_letter(each).value_or('.');
  }
  EXPECT_EQ(found, ".AZ..AZ...EE..");
}

}  // namespace
}  // namespace parlour::text
