#include "reading.hpp"

namespace parlour::lists::testing {
namespace {

using namespace std::string_view_literals;

TEST(Lines, SentencesKeepTheirCommasAndQuotes) {
  for (const Texts& lines :
       {Texts{"First, I was a chef", "Second, I flew"},
        Texts{"Name, rank and number", "Likes tea, not coffee"},
        Texts{"1,000 stamps", "2,500 coins"}, Texts{"Sings; badly", "Runs; slowly"},
        Texts{R"("Hello", she said)", R"("Hi" and "bye")"}, Texts{R"("Never closed)", "Is tall"},
        Texts{"[x] marks the spot", "{braces} too"}}) {
    EXPECT_EQ(items_of(lines[0] + "\n" + lines[1]), lines);
  }
}

TEST(Lines, BulletsAndRunningNumbersGo) {
  for (const char* list :
       {"• otter\n• heron", "\uF0B7\totter\no\theron", "- otter\n  * heron", "-otter\n-heron",
        "1.\totter\n2.\theron", "1) otter\n2) heron", "(7) otter\n(8) heron", "1. otter\n1. heron",
        "1 - otter\n2 - heron", "otter\n• heron", "- [ ] otter\n- [x] heron", "otter,\nheron,",
        "otter\n-----\nheron\n,,"}) {
    EXPECT_THAT(items_of(list), ElementsAre("otter", "heron")) << list;
  }
  EXPECT_THAT(items_of("a) ant\nb) bee\nc) cow"), ElementsAre("ant", "bee", "cow"));
}

TEST(Lines, AnItemsOwnNumberStays) {
  for (const Texts& lines :
       {Texts{"1 cat", "2 dogs"}, Texts{"3.5 km a day", "4.5 kg of cat"},
        Texts{"1999 - moved", "2000 - married"}, Texts{"-5 is cold", "3-legged dog"},
        Texts{"A. Lincoln", "B. Obama"}, Texts{"7:30 is early", "8:30 is not"}}) {
    EXPECT_EQ(items_of(lines[0] + "\n" + lines[1]), lines);
  }
}

TEST(Lines, APlainHeadingGoesWithItsTitle) {
  for (const std::string top :
       {"Words", "words", "Animals:", "Week 3 spellings\n", "Liste de mots", "Answer",
        "Class 4B\n\nWords", "# Exported today\n# By me\nWords", "Tell us about yourself"}) {
    EXPECT_THAT(items_of(top + "\notter\nheron"), ElementsAre("otter", "heron")) << top;
    EXPECT_THAT(remarks_on(top + "\notter\nheron"), Contains("heading_dropped")) << top;
  }
  EXPECT_THAT(items_of("River life\n1. otter\n2. heron"), ElementsAre("otter", "heron"));
}

TEST(Lines, ATitleOrALeadInGoesWithoutAHeading) {
  for (const std::string top : {"Team night 2026\n\n", "Summer party,\n,\n", "Find someone who…\n",
                                "Class 4B\nTrouve quelqu’un qui\n"}) {
    EXPECT_THAT(items_of(top + "Keeps bees\nLikes tea, not coffee\nSings"),
                ElementsAre("Keeps bees", "Likes tea, not coffee", "Sings"))
        << top;
  }
}

TEST(Lines, AFirstFactAboveAStrayBlankRowStays) {
  for (const std::string first : {"Keeps goats", "Has hosted a party", "Watches Doctor Who"}) {
    EXPECT_THAT(items_of(first + "\n\nKeeps bees\nSings"),
                ElementsAre(first, "Keeps bees", "Sings"));
  }
}

TEST(Lines, AWordThatMerelyLooksLikeAHeadingStaysAndIsPointedOut) {
  for (const char* list : {"word\nwork\nworld", "Name\nGame\nSame", "Answer\nBridge\nCastle",
                           "Do you like tea?\nHas a dog\nRuns"}) {
    EXPECT_EQ(items_of(list).size(), 3) << list;
    EXPECT_THAT(remarks_on(list), ElementsAre("maybe_heading")) << list;
  }
  EXPECT_EQ(items_of("Words can hurt\nI like tea").size(), 2);
  EXPECT_EQ(items_of("fiction\nfacts\nfable").size(), 3);
}

TEST(Lines, OneLineIsSplit) {
  for (const char* line : {"otter, heron,,", "otter;heron", "otter\theron", "Words: otter, heron",
                           "Words:\notter, heron,", R"("otter","heron")"}) {
    EXPECT_THAT(items_of(line), ElementsAre("otter", "heron")) << line;
  }
  EXPECT_THAT(items_of("name, time, word"), ElementsAre("name", "time", "word"));
  EXPECT_THAT(items_of("Lima, Peru; Rome, Italy"), ElementsAre("Lima, Peru", "Rome, Italy"));
  EXPECT_THAT(items_of(R"("Sings, badly")"), ElementsAre("Sings, badly"));
}

TEST(Lines, ASpreadsheetsOneColumnIsUnwrapped) {
  EXPECT_THAT(items_of("Facts\n\"Two\nlines\"\n\"Says \"\"hi\"\"\""),
              ElementsAre("Two lines", R"(Says "hi")"));
  EXPECT_THAT(items_of(";Words;\n;otter;\n;;\n;heron;"), ElementsAre("otter", "heron"));
  EXPECT_THAT(items_of("Beast\notter", "beast"), ElementsAre("otter"));
  EXPECT_EQ(failure_of("\"Sings, badly\"\n\"Runs, slowly\nSwims"), "unclosed_quote 2");
}

TEST(Lines, WhatWasDroppedIsCounted) {
  EXPECT_THAT(preview_of("otter\nheron\n\nOTTER\n heron \n\n").notes,
              ElementsAre("2 repeats dropped.", "1 blank row dropped."));
  EXPECT_THAT(preview_of("otter\nheron\n").notes, IsEmpty());
}

TEST(Lines, WhatCameTwiceIsNamedOnce) {
  EXPECT_THAT(preview_of("Sam\nAna\nBen\nben\nSAM\nSam").repeated, ElementsAre("Sam", "Ben"));
  EXPECT_THAT(preview_of("Sam\nAna").repeated, IsEmpty());
}

TEST(Lines, OldEncodingsAreToldApart) {
  for (const char* bytes : {"caf\xE9\ncr\xE8me", "caf\x8E\ncr\x8Fme", "caf\x82\ncr\x8Ame",
                            "café\ncr\xE8me", "cafe\u0301\ncre\u0300me"}) {
    EXPECT_THAT(items_of(bytes), ElementsAre("café", "crème"));
  }
  EXPECT_THAT(items_of("It\x92s mine\nI\x92m here"), ElementsAre("It’s mine", "I’m here"));
  EXPECT_THAT(remarks_on("caf\xE9\nthé"), ElementsAre("encoding_guessed"));
}

TEST(Lines, JsonMustBeAnArrayOfStrings) {
  EXPECT_THAT(items_of(R"([" 1. otter", "a, b", null, "A, B"])"), ElementsAre("1. otter", "a, b"));
  for (const char* json : {R"(["otter", )", R"({"words": ["otter"]})", R"([["otter"]])"}) {
    EXPECT_EQ(failure_of(json), "bad_json") << json;
  }
}

TEST(Lines, OtherKindsOfFileAreRefusedByName) {
  EXPECT_EQ(failure_of(""), "empty_list");
  EXPECT_EQ(failure_of("\uFEFF \r\n,,\r\n"), "empty_list");
  EXPECT_EQ(failure_of("\xD0\xCF\x11\xE0"), "old_workbook");
  EXPECT_EQ(failure_of("\xD0\xCF\x11\xE0W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t"sv), "document");
  EXPECT_EQ(failure_of("%PDF-1.7"), "pdf");
  EXPECT_EQ(failure_of("{\\rtf1 otter}"), "document");
  EXPECT_EQ(failure_of("\x89PNG\r\n"), "picture");
  EXPECT_EQ(failure_of("<html><td>otter</td></html>"), "web_page");
  EXPECT_EQ(failure_of("\177ELF\2\1\1\0\0\0\1"sv), "not_text");
  EXPECT_THAT(items_of("BMX\nPK"), ElementsAre("BMX", "PK"));
}

TEST(Lines, LimitsAreExact) {
  EXPECT_EQ(failure_of("otter\n\n" + repeated("é", 200)), "none");
  EXPECT_EQ(failure_of("otter\n\n" + repeated("é", 201)), "row_too_long 3");
  EXPECT_EQ(failure_of(std::string((5 << 20) + 1, 'a')), "file_too_large");
  std::string list;
  for (int number = 0; number < 5000; ++number) list += "otter " + std::to_string(number) + "\n";
  EXPECT_EQ(items_of(list + list).size(), 5000);
  EXPECT_EQ(failure_of(list + "heron"), "too_many_items");
}

}  // namespace
}  // namespace parlour::lists::testing
