#include "lists/encodings.hpp"

#include "reading.hpp"

namespace parlour::lists::testing {
namespace {

using namespace std::string_view_literals;

TEST(Encodings, AFewWordsAreEnoughToGuess) {
  struct Sample {
    std::string encoding;
    std::string words;
    std::string bytes;
  };
  const std::vector<Sample> samples{
      {"windows-1252", "crème œuf été", "cr\xE8me \x9Cuf \xE9t\xE9"},
      {"windows-1252", "José Zoë Søren Müller João", "Jos\xE9 Zo\xEB S\xF8ren M\xFCller Jo\xE3o"},
      {"macintosh", "café crème école", "caf\x8E cr\x8Fme \x8E\x63ole"},
      {"ibm850", "café crème école", "caf\x82 cr\x8Ame \x82\x63ole"},
      {"windows-1250", "žába kůň řeka čaj", "\x9E\xE1\x62\x61 k\xF9\xF2 \xF8\x65ka \xE8\x61j"},
      {"windows-1250", "gyűrű erdő tűz", "gy\xFBr\xFB erd\xF5 t\xFBz"},
      {"windows-1254", "ağaç kuş ışık", "a\xF0\x61\xE7 ku\xFE \xFD\xFE\xFDk"},
      {"windows-1251", "КОТ ДОМ СОБАКА", "\xCA\xCE\xD2 \xC4\xCE\xCC \xD1\xCE\xC1\xC0\xCA\xC0"},
      {"windows-1251", "їжак кіт сонце", "\xBF\xE6\xE0\xEA \xEA\xB3\xF2 \xF1\xEE\xED\xF6\xE5"},
      {"windows-1253", "ήλιος νερό", "\xDE\xEB\xE9\xEF\xF2 \xED\xE5\xF1\xFC"},
      {"windows-1255", "שלום בית ילד ספר",
       "\xF9\xEC\xE5\xED \xE1\xE9\xFA \xE9\xEC\xE3 \xF1\xF4\xF8"},
      {"windows-1256", "كتاب مدرسة قلم", "\xDF\xCA\xC7\xC8 \xE3\xCF\xD1\xD3\xC9 \xDE\xE1\xE3"},
      {"gbk", "猫 狗 鱼 老师", "\xC3\xA8 \xB9\xB7 \xD3\xE3 \xC0\xCF\xCA\xA6"},
      {"shift_jis", "犬 さくら 学校", "\x8C\xA2 \x82\xB3\x82\xAD\x82\xE7 \x8Aw\x8DZ"},
      {"big5", "老師 學校 蘋果", "\xA6\xD1\xAEv \xBE\xC7\xAE\xD5 \xC4\xAB\xAAG"},
      {"euc-kr", "사과 학교 고양이 선생님",
       "\xBB\xE7\xB0\xFA \xC7\xD0\xB1\xB3 \xB0\xED\xBE\xE7\xC0\xCC \xBC\xB1\xBB\xFD\xB4\xD4"},
  };
  for (const auto& [encoding, words, bytes] : samples) {
    const ListPreview preview = preview_as(ListPurpose::facts, bytes);
    EXPECT_THAT(preview.items, ElementsAre(words));
    EXPECT_EQ(preview.encoding, encoding) << words;
  }
}

TEST(Encodings, AChosenOneOverrulesTheGuess) {
  const auto read = [](std::string_view bytes, const char* encoding) {
    return read_list(bytes, {.encoding = encoding})->items.at(0);
  };
  EXPECT_EQ(read("\xE8\x61j", ""), "èaj");
  for (const char* name : {"windows-1250", "CP1250", "Windows 1250"}) {
    EXPECT_EQ(read("\xE8\x61j", name), "čaj");
  }
  EXPECT_EQ(read("\xE8\x61j", "utf-8"), "\uFFFDaj");
  EXPECT_EQ(read("\xC2\xA5", "gbk"), "楼");
  EXPECT_EQ(read("\x2B\x73", "utf-16le"), "猫");
  EXPECT_EQ(read("\uFEFFčaj", "gbk"), "čaj");
  EXPECT_EQ(read_list("tea", {.encoding = "morse"}).problem().reason, "no_such_encoding");
}

TEST(Encodings, EachOneOfferedHasItsTable) {
  for (const std::string& name : encoding_names()) {
    if (name.starts_with("utf-16")) continue;
    const Result<ListPreview> preview = read_list("tea", {.encoding = name});
    EXPECT_THAT(preview->items, ElementsAre("tea"));
    EXPECT_EQ(preview->encoding, name);
  }
  EXPECT_EQ(preview_of("thé").encoding, std::nullopt);
}

TEST(Encodings, WideTextKeepsItsEmojiAndSurvivesDamage) {
  EXPECT_THAT(items_of("\xFF\xFE\x3D\xD8\x00\xDE"sv), ElementsAre("😀"));
  EXPECT_THAT(items_of("\0\0\xFE\xFF\0\x01\xF6\0"sv), ElementsAre("😀"));
  EXPECT_THAT(items_of("\xFF\xFE\x3D\xD8\x61\0\x62"sv), ElementsAre("\uFFFDa\uFFFD"));
}

}  // namespace
}  // namespace parlour::lists::testing
