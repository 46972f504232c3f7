#include "base/random.hpp"

#include <gmock/gmock.h>

#include <map>

namespace parlour {
namespace {

TEST(Random, ASeedReplaysItsDrawsAndTheSystemsDoesNot) {
  EXPECT_EQ(Random{7}.bits(), Random{7}.bits());
  EXPECT_NE(Random{7}.bits(), Random{8}.bits());
  EXPECT_NE(Random{}.bits(), Random{}.bits());
}

TEST(Random, EveryOrderOfAShuffleIsAboutAsLikely) {
  Random random{1};
  std::map<std::string, int> counts;
  for (int shuffles = 0; shuffles < 6000; ++shuffles) {
    std::string cards = "abc";
    random.shuffle(cards);
    ++counts[cards];
  }
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 100) << order;
}

}  // namespace
}  // namespace parlour
