#include "net/xlsx.hpp"

#include <gmock/gmock.h>
#include <zip.h>

#include "support/series.hpp"

namespace parlour::net {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string part_of(const std::string& workbook, const char* name) {
  zip_source_t* source = zip_source_buffer_create(workbook.data(), workbook.size(), 0, nullptr);
  zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  zip_file_t* file = archive ? zip_fopen(archive, name, 0) : nullptr;
  if (!file) throw std::runtime_error(std::string{"the workbook has no "} + name);
  std::string text(10'000, '\0');
  text.resize(static_cast<std::size_t>(zip_fread(file, text.data(), text.size())));
  zip_fclose(file);
  zip_discard(archive);
  return text;
}

std::string workbook_of(std::vector<SheetRow> rows, std::uint32_t rows_per_sheet = excel_rows) {
  return to_xlsx(series_of(std::move(rows)), rows_per_sheet).read(1 << 20);
}

std::string text_cell(const std::string& place, const std::string& text) {
  return "<c r=\"" + place + R"(" t="inlineStr"><is><t>)" + text + "</t></is></c>";
}

TEST(Xlsx, TextStaysTextAndNumbersAreNumbers) {
  const std::string cells = part_of(workbook_of({{"name", "score"}, {"=1+1", -3}, {"007", 0}}),
                                    "xl/worksheets/sheet1.xml");
  EXPECT_THAT(cells, HasSubstr(text_cell("A2", "=1+1") + R"(<c r="B2"><v>-3</v></c>)"));
  EXPECT_THAT(cells, HasSubstr(text_cell("A3", "007") + R"(<c r="B3"><v>0</v></c>)"));
  EXPECT_THAT(cells, Not(HasSubstr("<f>")));
}

TEST(Xlsx, MarkupAndExcelsOwnEscapesAreNotObeyed) {
  const std::string texts =
      part_of(workbook_of({{"<b>Zoë & 李", "_x0041_x0042_", "a_x"}}), "xl/worksheets/sheet1.xml");
  EXPECT_THAT(texts, HasSubstr("<t>&lt;b&gt;Zoë &amp; 李</t>"));
  EXPECT_THAT(texts, HasSubstr("<t>_x005F_x0041_x005F_x0042_</t>"));
  EXPECT_THAT(texts, HasSubstr("<t>a_x</t>"));
}

TEST(Xlsx, ACellThatExcelCannotHoldIsRefusedRatherThanLeftOut) {
  EXPECT_THROW(workbook_of({{std::string(40'000, 'a')}}), std::runtime_error);
}

TEST(Xlsx, RowsGoOnInAnotherSheetUnderTheSameHeadings) {
  const std::string workbook = workbook_of({{"name"}, {"a"}, {"b"}, {"c"}, {"d"}}, 3);
  const std::string first = part_of(workbook, "xl/worksheets/sheet1.xml");
  const std::string second = part_of(workbook, "xl/worksheets/sheet2.xml");
  EXPECT_THAT(first, HasSubstr(text_cell("A3", "b") + "</row></sheetData>"));
  EXPECT_THAT(second, HasSubstr("<t>name</t>"));
  EXPECT_THAT(second, HasSubstr(text_cell("A2", "c")));
  EXPECT_THAT(second, HasSubstr(text_cell("A3", "d")));
  EXPECT_THAT(part_of(workbook, "xl/workbook.xml"), Not(HasSubstr("Parlour 3")));
}

}  // namespace
}  // namespace parlour::net
