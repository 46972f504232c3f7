#include <gmock/gmock.h>

#include <boost/describe/class.hpp>

#include "support/series.hpp"

namespace parlour {
namespace {

struct Counted {
  std::string title;
  Series<int> numbers;
};
BOOST_DESCRIBE_STRUCT(Counted, (), (title, numbers))

struct Signed {
  std::string by;
};
BOOST_DESCRIBE_STRUCT(Signed, (), (by))

TEST(JsonStream, WritesTheFieldsOfAllPartsAsOneObject) {
  EXPECT_EQ(to_json(Counted{"\"a\"", series_of<int>({1, 2})}, Signed{"Ana"}),
            R"({"title":"\"a\"","numbers":[1,2],"by":"Ana"})");
  EXPECT_EQ(to_json(Counted{"", series_of<int>({})}), R"({"title":"","numbers":[]})");
}

TEST(JsonStream, WritesEachItemBeforeTheNextIsMade) {
  std::string text;
  const auto count = [&](const auto& take) {
    take(7);
    EXPECT_THAT(text, testing::EndsWith("[7"));
    take(8);
  };
  json::stream(appending_to(text), Counted{"", {count}});
  EXPECT_THAT(text, testing::EndsWith("[7,8]}"));
}

}  // namespace
}  // namespace parlour
