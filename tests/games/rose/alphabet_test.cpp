#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "base/characters.hpp"
#include "solo.hpp"

namespace parlour::rose {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string keyboard_of(const Solo& solo) {
  const std::vector<std::string> keys = shared_view(solo.table()).alphabet;
  return std::accumulate(keys.begin(), keys.end(), std::string{});
}

std::string reason_against(const Options& options) {
  const auto opened = Solo::try_open(built_in_categories(), options);
  EXPECT_THAT(opened, Refused(Code::bad_options));
  return opened ? "" : opened.problem().reason.value_or("");
}

TEST(RoseAlphabets, EachLanguageHasItsOwnKeysInItsOwnOrder) {
  for (const auto& [language, keys] :
       std::map<std::string, std::string>{{"es-MX", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"},
                                          {"pl", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ"},
                                          {"da", "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"},
                                          {"de", "AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ"},
                                          {"fr", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
                                          {"la", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
                                          {"sr-latn", "ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ"},
                                          {"TR", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"}}) {
    EXPECT_EQ(keyboard_of(dealt({"ada"}, {.language = language})), keys);
  }
  EXPECT_EQ(keyboard_of(dealt({"кот"})), "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ");
  EXPECT_EQ(keyboard_of(dealt({"λόγος"})), "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ");
  EXPECT_EQ(keyboard_of(dealt({"שלום"})), "אבגדהוזחטיכלמנסעפצקרשת");
}

TEST(RoseAlphabets, AKeyRevealsWhatItsLanguageTakesForTheSameLetter) {
  struct Story {
    std::string language, word, typed, pattern;
  };
  for (const auto& [language, word, typed, pattern] :
       std::vector<Story>{{"es", "mañána", "an", "_A_ÁNA"},
                          {"pl", "żółw", "zoł", "__Ł_"},
                          {"de", "Gefäße", "asẞ", "____ß_"},
                          {"fr", "cœur brûlé", "é", "__E__ ____É"},
                          {"tr", "ılık İki", "i", "____ İ_İ"},
                          {"tr", "ılık İki", "I", "I_I_ ___"},
                          {"ru", "ёжик й", "еи", "__И_ _"},
                          {"uk", "мʼяч", "м", "Мʼ__"},
                          {"el", "σάκος", "ςΑ", "ΣΆ__Σ"},
                          {"he", "מַיִם", "מ", "מַ_ם"},
                          {"ar", "أَسَد", "ا", "أَ__"},
                          {"vi", "mật ấm ba", "â", "_Ậ_ Ấ_ __"},
                          {"ka", "კატა", "ა", "_ა_ა"},
                          {"en", "ﬁsh", "f", "F___"}}) {
    Solo solo = dealt({word}, {.language = language});
    solo.try_letters(typed);
    EXPECT_EQ(solo.view().pattern, pattern);
  }
}

TEST(RoseAlphabets, ALetterThatTheLanguageLacksGetsAKeyEvenWhenItIsAddedLater) {
  Solo solo = dealt({"taxi"}, {.language = "tr"});
  EXPECT_THAT(keyboard_of(solo), HasSubstr("VXYZ"));
  EXPECT_THAT(solo.guess("ø"), Refused(Refusal::not_a_letter));
  ASSERT_THAT(solo.host(EditItem{0, "Tromsø"}), Accepted());
  EXPECT_THAT(keyboard_of(solo), HasSubstr("Ø"));
  solo.try_letters("taxi");
  EXPECT_EQ(solo.view().phase, Phase::won);
}

TEST(RoseAlphabets, StrictAccentsAreKeysOfTheirOwn) {
  Solo solo = dealt({"élève"}, {.accents = Accents::strict});
  EXPECT_THAT(keyboard_of(solo), HasSubstr("DEÈÉF"));
  solo.try_letters("eé");
  EXPECT_EQ(solo.view().pattern, "É___E");
}

TEST(RoseAlphabets, SmallLettersKeepANamesCapital) {
  Solo solo = dealt({"Paris"}, {.small_letters = true});
  solo.try_letters("PAx");
  EXPECT_EQ(keyboard_of(solo), "abcdefghijklmnopqrstuvwxyz");
  EXPECT_EQ(solo.view().pattern, "Pa___");
  EXPECT_THAT(solo.view().hits, ElementsAre("p", "a"));

  Solo shouted = dealt({"ΟΔΟΣ"}, {.small_letters = true});
  shouted.try_letters("Σ");
  EXPECT_EQ(shouted.view().pattern, "___ς");
}

TEST(RoseAlphabets, TheViewSaysWhichWayToReadAndWhatWasNotFound) {
  Solo solo = dealt({"قط 2"});
  EXPECT_TRUE(shared_view(solo.table()).right_to_left);
  EXPECT_TRUE(solo.view().right_to_left);
  solo.try_letters("قابتثجحخ");
  EXPECT_THAT(solo.view().given, ElementsAre(3));
  EXPECT_THAT(solo.view().unfound, ElementsAre(1));
  EXPECT_FALSE(dealt({"cat"}, {.language = "ar"}).view().right_to_left);
}

TEST(RoseAlphabets, TheLanguageIsGuessedFromTheLetters) {
  for (const auto& [word, language] : std::map<std::string, std::string>{{"rose", "en"},
                                                                         {"école", "fr"},
                                                                         {"cœur", "fr"},
                                                                         {"niño", "es"},
                                                                         {"Käse", "de"},
                                                                         {"żółw", "pl"},
                                                                         {"İlk", "tr"},
                                                                         {"ağaç", "tr"},
                                                                         {"maçã", "pt"},
                                                                         {"øl", "da"},
                                                                         {"кот", "ru"},
                                                                         {"їжак", "uk"},
                                                                         {"γάτα", "el"},
                                                                         {"قطة", "ar"},
                                                                         {"پدر", "fa"},
                                                                         {"שלום", "he"},
                                                                         {"食べる", "ja"},
                                                                         {"猫", "zh"},
                                                                         {"고양이", "ko"}}) {
    const Solo solo = dealt({word}, {.language = "und", .mode = Mode::spell});
    EXPECT_EQ(shared_view(solo.table()).language, language) << word;
  }
  EXPECT_EQ(shared_view(dealt({"cœur"}).table()).language, std::nullopt);
  const Solo built_in{{.mode = Mode::spell}};
  EXPECT_EQ(shared_view(built_in.table()).language, "en");
}

TEST(RoseAlphabets, WhatCannotBePlayedIsRefusedWithItsReason) {
  EXPECT_EQ(reason_against(with_words({"rose"}, {.language = "xx"})), "unknown_language");
  EXPECT_EQ(reason_against(with_words({"кот", "42"})), "no_letter");
  EXPECT_EQ(reason_against(with_words({"猫"})), "too_many_signs");
  EXPECT_EQ(reason_against(with_words({"neko"}, {.language = "ja"})), "too_many_keys");
  EXPECT_EQ(reason_against(with_words({"абвгдежзиклмнопрстуфхцчшщ", "αβγδεζηθικλμνξοπρστυφχψω"},
                                      {.language = "en"})),
            "too_many_keys");
  EXPECT_THAT(dealt({"кот"}).host(AddItem{"猫"}), Refused(Code::out_of_range));
}

// Mostly one script, with marks, signs and now and then any character at all.
rc::Gen<std::string> any_entry() {
  using Block = std::pair<char32_t, char32_t>;
  const auto within = [](Block block) {
    return rc::gen::resize(100, rc::gen::inRange<std::uint32_t>(block.first, block.second + 1));
  };
  const auto blocks = rc::gen::element<Block>(
      Block{0x41, 0x7A}, Block{0xC0, 0x24F}, Block{0x370, 0x3FF}, Block{0x400, 0x4FF},
      Block{0x591, 0x5F4}, Block{0x600, 0x6FF}, Block{0x900, 0xEFF}, Block{0x10A0, 0x10FF},
      Block{0x1E00, 0x1FFF}, Block{0xFB00, 0xFFEF});
  return rc::gen::mapcat(blocks, [within](Block block) {
    const auto character = rc::gen::weightedOneOf<std::uint32_t>({{12, within(block)},
                                                                  {2, within({0x20, 0x7E})},
                                                                  {1, within({0x300, 0x30F})},
                                                                  {1, within({0x2000, 0x2030})},
                                                                  {1, within({0xA0, 0xD7FF})}});
    return rc::gen::map(
        rc::gen::container<std::vector<std::uint32_t>>(6, character),
        [](auto codes) { return text::encode(std::u32string(codes.begin(), codes.end())); });
  });
}

Options any_options(Mode mode) {
  const auto language = rc::gen::element<std::string>("und", "und", "en", "es", "fr", "de", "pl",
                                                      "tr", "vi", "ru", "el", "ar", "he", "hi");
  return with_words({*any_entry()}, {.language = *language,
                                     .accents = *rc::gen::element(Accents::loose, Accents::strict),
                                     .mode = mode,
                                     .small_letters = *rc::gen::arbitrary<bool>()});
}

Solo dealt_and_hidden(const Options& options) {
  RC_PRE(static_cast<bool>(Solo::try_open(built_in_categories(), options)));
  Solo solo{options};
  RC_ASSERT(static_cast<bool>(solo.choose("custom")));
  const std::u32string pattern = text::decode(solo.view().pattern);
  RC_ASSERT(std::ranges::none_of(pattern, is_guessable));
  RC_ASSERT(std::ranges::count(pattern, U'_') > 0);
  return solo;
}

RC_GTEST_PROP(RoseAlphabets, AnyAcceptedEntryStartsHiddenAndIsWonWithTheKeysOffered, ()) {
  Solo solo = dealt_and_hidden(any_options(Mode::guess));
  std::vector<std::string> right_keys;
  const Player fresh = solo.state().seats[0];
  for (const std::string& key : shared_view(solo.table()).alphabet) {
    RC_ASSERT(static_cast<bool>(solo.guess(key)));
    if (solo.view().hits == std::vector{key}) right_keys.push_back(key);
    solo.state().seats[0] = fresh;
  }
  for (const std::string& key : right_keys) RC_ASSERT(static_cast<bool>(solo.guess(key)));
  RC_ASSERT(solo.view().phase == Phase::won);
  RC_ASSERT(solo.view().petals == full_bloom);
}

RC_GTEST_PROP(RoseAlphabets, AnyAcceptedEntryCanBeSpeltWithTheKeysOffered, ()) {
  Solo solo = dealt_and_hidden(any_options(Mode::spell));
  const std::vector<std::string> keys = shared_view(solo.table()).alphabet;
  const Alphabet alphabet{solo.table().shared().settings};
  std::string typed;
  for (const std::u32string& letter : alphabet.letters_spelt(solo.answer())) {
    for (const char32_t part : letter) {
      const auto key = std::ranges::find_if(keys, [&](const std::string& face) {
        return text::decode(face).front() == part ||
               alphabet.letters_spelt(face) == std::vector{std::u32string{part}};
      });
      if (key != keys.end()) typed += *key;
    }
  }
  RC_ASSERT(static_cast<bool>(solo.spell(keys.empty() ? solo.answer() : typed)));
  RC_ASSERT(solo.view().phase == Phase::won);
}

}  // namespace
}  // namespace parlour::rose
