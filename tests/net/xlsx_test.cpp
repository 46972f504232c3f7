#include "net/xlsx.hpp"

#include <gmock/gmock.h>
#include <zip.h>

#include "net/workbook_writer.hpp"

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

TEST(Xlsx, TextStaysTextAndNumbersAreNumbers) {
  const std::string workbook = *to_xlsx({{"name", "score"}, {"=1+1", -3}, {"007", 0}});
  const std::string cells = part_of(workbook, "xl/worksheets/sheet1.xml");
  EXPECT_THAT(cells, HasSubstr(R"(<c r="A2" t="s"><v>2</v></c><c r="B2"><v>-3</v></c>)"));
  EXPECT_THAT(cells, HasSubstr(R"(<c r="A3" t="s"><v>3</v></c><c r="B3"><v>0</v></c>)"));
  EXPECT_THAT(cells, Not(HasSubstr("<f>")));
  EXPECT_THAT(part_of(workbook, "xl/sharedStrings.xml"),
              HasSubstr("<si><t>=1+1</t></si><si><t>007</t></si>"));
}

TEST(Xlsx, MarkupAndExcelsOwnEscapesAreNotObeyed) {
  const std::string texts =
      part_of(*to_xlsx({{"<b>Zoë & 李", "_x0041_x0042_", "a_x"}}), "xl/sharedStrings.xml");
  EXPECT_THAT(texts, HasSubstr("<t>&lt;b&gt;Zoë &amp; 李</t>"));
  EXPECT_THAT(texts, HasSubstr("<t>_x005F_x0041_x005F_x0042_</t>"));
  EXPECT_THAT(texts, HasSubstr("<t>a_x</t>"));
}

TEST(Xlsx, ACellThatExcelCannotHoldIsRefusedRatherThanLeftOut) {
  EXPECT_FALSE(to_xlsx({{std::string(40'000, 'a')}}));
}

TEST(WorkbookWriter, RefusesWhileItsQueueIsFull) {
  std::vector<std::pair<Task, Task>> queue;
  WorkbookWriter writer{
      [&](Task job, Task then) { queue.emplace_back(std::move(job), std::move(then)); }};
  int refused = 0;
  const auto ask = [&] {
    writer.write({{"a"}},
                 [&](const Result<std::string>& workbook) { refused += workbook ? 0 : 1; });
  };
  for (std::size_t i = 0; i <= limits::waiting_workbooks; ++i) ask();
  EXPECT_EQ(refused, 1);
  queue.pop_back();
  ask();
  EXPECT_EQ(refused, 1);
}

}  // namespace
}  // namespace parlour::net
