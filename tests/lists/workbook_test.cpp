#include "memory_cap.hpp"
#include "reading.hpp"
#include "workbooks.hpp"

namespace parlour::lists::testing {
namespace {

// Rewrites the size that each entry claims, in its own header and in the directory.
std::string claiming_to_be_small(std::string zip) {
  for (const auto& [signature, offset] : {std::pair{"PK\3\4", 22}, std::pair{"PK\1\2", 24}}) {
    for (auto at = zip.find(signature); at != std::string::npos; at = zip.find(signature, at + 1)) {
      zip.replace(at + offset + 2, 2, 2, '\0');
    }
  }
  return zip;
}

TEST(Workbook, EveryKindOfCellReadsAsExcelShowsIt) {
  const std::string strings =
      "<si><r><t>rich</t></r><r><t> </t></r><r><t>text</t></r><rPh><t>guide</t></rPh></si>"
      "<si><t>two_x000D_lines &amp; snake_case</t></si>";
  const std::string styles =
      "<numFmts><numFmt numFmtId='164' formatCode='dd/mm/yy hh:mm'/>"
      "<numFmt numFmtId='165' formatCode='[Red]0 \"days\"'/></numFmts><cellXfs><xf/>"
      "<xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='9'/></cellXfs>";
  std::string rows;
  for (const char* cell :
       {"<c t='s'><v>0</v></c>", "<c t='s'><v>1</v></c>", "<c t='str'><f>A1</f><v>007</v></c>",
        "<x:c t='inlineStr'><x:is><x:t>inline</x:t></x:is></x:c>", "<c t='b'><v>1</v></c>",
        "<c t='e'><v>#N/A</v></c>", "<c><v>0.30000000000000004</v></c>",
        "<c s='1'><v>46082</v></c>", "<c s='2'><v>46082.75</v></c>", "<c s='3'><v>12</v></c>",
        "<c s='4'><v>0.5</v></c>"}) {
    rows.append("<row>").append(cell).append("</row>");
  }
  EXPECT_THAT(items_of(workbook({{rows}}, strings, styles)),
              ElementsAre("rich text", "two lines & snake_case", "007", "inline", "TRUE", "0.3",
                          "2026-03-01", "2026-03-01 18:00", "12", "50%"));
}

std::string shown_as(const std::string& format, const std::string& value) {
  const bool is_id = format.starts_with("id ");
  const std::string custom =
      "<numFmts><numFmt numFmtId='164' formatCode='" + format + "'/></numFmts>";
  const std::string style = "<xf numFmtId='" + (is_id ? format.substr(3) : "164") + "'/>";
  const std::string book = workbook({{"<row><c s='0'><v>" + value + "</v></c></row>"}}, "",
                                    custom + "<cellXfs>" + style + "</cellXfs>");
  return preview_as(ListPurpose::facts, book).items.at(0);
}

TEST(Workbook, ForAPurposeANumberFollowsItsFormat) {
  for (const Texts& cell : std::vector<Texts>{{"id 12", "0.33333333333333331", "1/3"},
                                              {"# ?/?", "2.5", "2 1/2"},
                                              {"# ?/8", "0.5", "4/8"},
                                              {"?/?", "1.5", "3/2"},
                                              {"id 13", "0.0625", "1/16"},
                                              {"m/d", "46025", "1/3"},
                                              {"id 9", "0.66666666666666663", "67%"},
                                              {"0.0%", "0.125", "12.5%"},
                                              {"id 20", "0.15625", "03:45"},
                                              {"id 45", "0.0026041666666666665", "03:45"},
                                              {"[h]:mm", "1.5", "36:00"},
                                              {"id 18", "0.75", "6:00 PM"},
                                              {"mm:ss.0", "0.0026099537", "03:45.5"},
                                              {"00000", "1234", "01234"},
                                              {"000\\-0000", "123456", "012-3456"},
                                              {"0.00", "1.005", "1.01"},
                                              {"#.##", "0.5", ".5"},
                                              {"id 3", "1234567", "1,234,567"},
                                              {"id 37", "-1200", "(1,200)"},
                                              {"0", "-3", "-3"},
                                              {"[$€-407]\\ 0.00", "3.5", "€ 3.50"},
                                              {"[Red]0 \"days\"", "12", "12 days"},
                                              {"dddd d mmm yyyy", "46082", "Sunday 1 Mar 2026"},
                                              {"id 14", "46082", "2026-03-01"},
                                              {"General", "0.1", "0.1"},
                                              {"@", "7", "7"},
                                              {"0.00", "1e300", "1e+300"}}) {
    EXPECT_EQ(shown_as(cell[0], cell[1]), cell[2]) << cell[0];
  }
}

TEST(Workbook, AnEmojiMayBeEscapedAsTwoHalves) {
  EXPECT_THAT(items_of(workbook({{row_of({"Hi _xD83D__xDE00_ _xD83D_ _x005F_x0041_"})}})),
              ElementsAre("Hi 😀 \uFFFD _x0041_"));
}

TEST(Workbook, HiddenEmptyAndCoverSheetsArePassedOver) {
  const ListPreview preview = preview_of(workbook({{row_of({"secret"}), "name='A' state='hidden'"},
                                                   {row_of({" "}), "name='B'"},
                                                   {row_of({"Fill this in"}), "name='Read me'"},
                                                   {row_of({"otter"}), "name='Animals'"},
                                                   {row_of({"oak"}), "name='Trees'"}}));
  EXPECT_THAT(preview.items, ElementsAre("otter"));
  EXPECT_THAT(preview.notes, ElementsAre(HasSubstr("Animals")));
}

TEST(Workbook, HiddenRowsAreKeptAndPointedOut) {
  const std::string book =
      workbook({{row_of({"otter"}) + "<row hidden='1'><c><v>7</v></c></row>"}});
  EXPECT_THAT(items_of(book), ElementsAre("otter", "7"));
  EXPECT_THAT(remarks_on(book), ElementsAre("hidden_rows"));
}

TEST(Workbook, ATableMayStartAnywhere) {
  const std::string rows = row_of({"", "Team night"}) + "<row r='7'/>" +
                           row_of({"", "Name", "Fact"}) + row_of({"", "Ada", "Sings"});
  EXPECT_THAT(items_of(workbook({{rows}})), ElementsAre("Sings"));
  EXPECT_EQ(failure_of(workbook({{rows + row_of({"", "Ben", repeated("x", 201)})}})),
            "row_too_long 10");
}

TEST(Workbook, GoogleFormsZippedDownloadIsOpened) {
  EXPECT_THAT(items_of(zipped({{"Form.csv", "Name,Fact\nAda,Sings"}})), ElementsAre("Sings"));
}

TEST(Workbook, OtherZipFilesAreRefusedByName) {
  EXPECT_EQ(failure_of(zipped({{"word/document.xml", "<a/>"}})), "document");
  EXPECT_EQ(failure_of(zipped({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}})),
            "other_spreadsheet");
  EXPECT_EQ(failure_of(zipped({{"a.csv", "a"}, {"b.csv", "b"}})), "archive");
  EXPECT_EQ(failure_of(workbook({{row_of({"otter"})}}).substr(0, 200)), "damaged_workbook");
  EXPECT_EQ(failure_of(workbook({{"<row><c t='s'><v>9</v></c></row>"}})), "damaged_workbook");
  EXPECT_EQ(failure_of(workbook({{"<row>"}})), "damaged_workbook");
}

TEST(Workbook, OneThatUnpacksPastTheLimitIsRefusedWhateverItClaims) {
  const std::string bomb = workbook({{row_of({"otter"}) + std::string(51 << 20, ' ')}});
  EXPECT_EQ(failure_of(bomb), "workbook_too_large");
  EXPECT_EQ(failure_of(claiming_to_be_small(bomb)), "workbook_too_large");
}

TEST(Workbook, OneThatUnpacksToFourTimesTheLimitIsRefusedWithinACapOnMemory) {
  if (PARLOUR_SANITIZED) GTEST_SKIP() << "ASan holds on to freed memory";
  const std::string spaces = claiming_to_be_small(workbook({{std::string(200 << 20, ' ')}}));
  const std::string elements = workbook({{repeated(repeated("<a/>", 1000), 10'000)}});

  const MemoryCap cap{128 << 20};
  EXPECT_THROW(std::string(200 << 20, ' '), std::bad_alloc);
  EXPECT_EQ(failure_of(spaces), "workbook_too_large");
  EXPECT_EQ(failure_of(elements), "workbook_too_large");
}

TEST(Workbook, OneThatWouldFillMemoryIsRefused) {
  if (PARLOUR_SANITIZED) GTEST_SKIP() << "It takes minutes here, and `unit` runs it";
  EXPECT_EQ(failure_of(workbook({{repeated("<a/>", 2'000'000)}})), "workbook_too_large");
  EXPECT_EQ(failure_of(workbook({{repeated("<row><c t='s'><v>0</v></c></row>", 5000)}},
                                "<si><t>" + std::string(4 << 20, 'x') + "</t></si>")),
            "table_too_large");
  const SheetXml spaces{repeated("<row><c t='s'><v>0</v></c></row>", 9)};
  EXPECT_EQ(
      failure_of(workbook({spaces, spaces}, "<si><t>" + std::string(1 << 20, ' ') + "</t></si>")),
      "table_too_large");
  for (const std::string& rows : {std::string{"<row r='99999999999999999999'/>"},
                                  std::string{"<row><c r='XFD1'><v>1</v></c></row>"},
                                  std::string{"<row><c r='ZZZZZZZZZZZZZZZZ1'/></row>"},
                                  repeated("<row><c r='ALL1'><v>1</v></c></row>", 1000)}) {
    EXPECT_EQ(failure_of(workbook({{rows}})), "table_too_large");
  }
}

}  // namespace
}  // namespace parlour::lists::testing
