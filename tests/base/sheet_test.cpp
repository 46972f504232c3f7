#include "base/sheet.hpp"

#include <gmock/gmock.h>

namespace parlour {
namespace {

TEST(Sheet, TextIsQuotedWhereASpreadsheetWouldSplitIt) {
  EXPECT_EQ(to_csv({{"name", "score"}, {"Ana, \"A\"", -3}}),
            "\uFEFFname,score\r\n\"Ana, \"\"A\"\"\",-3\r\n");
}

TEST(Sheet, TextNeverRunsAsAFormula) {
  EXPECT_EQ(to_csv({{"=1", "+1", "-1", "@a", "\tb", "\rc"}}),
            "\uFEFF'=1,'+1,'-1,'@a,\"'\tb\",\"'\rc\"\r\n");
}

}  // namespace
}  // namespace parlour
