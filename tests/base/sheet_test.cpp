#include "base/sheet.hpp"

#include <gmock/gmock.h>

#include "support/series.hpp"

namespace parlour {
namespace {

std::string csv_of(std::vector<SheetRow> rows) { return to_csv(series_of(std::move(rows))); }

TEST(Sheet, TextIsQuotedWhereASpreadsheetWouldSplitIt) {
  EXPECT_EQ(csv_of({{"name", "score"}, {"Ana, \"A\"", -3}}),
            "\uFEFFname,score\r\n\"Ana, \"\"A\"\"\",-3\r\n");
}

TEST(Sheet, TextNeverRunsAsAFormula) {
  EXPECT_EQ(csv_of({{"=1", "+1", "-1", "@a", "\tb", "\rc"}}),
            "\uFEFF'=1,'+1,'-1,'@a,\"'\tb\",\"'\rc\"\r\n");
}

}  // namespace
}  // namespace parlour
