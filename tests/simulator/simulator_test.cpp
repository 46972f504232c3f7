#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>

#include "ledger.hpp"
#include "simulation.hpp"

namespace parlour::simulator {
namespace {

constexpr std::size_t moves_per_seed = 5000;
constexpr std::uint64_t usual_seeds = PARLOUR_SANITIZED ? 1 : 25;

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* given = std::getenv(name);
  return given ? std::stoull(given) : usual;
}

// PARLOUR_SEED=N PARLOUR_SEEDS=1 replays one run.
TEST(Simulator, NoAnsweredMoveIsLostAndNoUnsavedStateIsSeen) {
  const std::uint64_t first = setting("PARLOUR_SEED", 1);
  Tally all;
  for (std::uint64_t seed = first; seed < first + setting("PARLOUR_SEEDS", usual_seeds); ++seed) {
    Tally tally;
    ASSERT_NO_THROW(tally = simulate({seed, moves_per_seed, seed % 3 == 1})) << "seed " << seed;
    all.moves += tally.moves;
    all.crashes += tally.crashes;
    all.failed_commits += tally.failed_commits;
    all.dates_set += tally.dates_set;
    all.sleeps += tally.sleeps;
  }
  EXPECT_GT(all.crashes, 0);
  EXPECT_GT(all.failed_commits, 0);
  EXPECT_GT(all.dates_set, 0);
  EXPECT_GT(all.sleeps, 0);
  std::cout << all.moves << " moves, " << all.crashes << " crashes, " << all.failed_commits
            << " failed commits, " << all.dates_set << " dates set, " << all.sleeps << " sleeps\n";
}

TEST(Simulator, ASeedReplaysItsRun) {
  const auto digest = [](std::uint64_t seed) { return simulate({seed, 300}).digest; };
  EXPECT_EQ(digest(1), digest(1));
  EXPECT_NE(digest(1), digest(2));
}

TEST(Simulator, CatchesAServerThatSendsBeforeItSaves) {
  const auto run = [] { simulate({.seed = 1, .moves = 2000, .sends_before_saving = true}); };
  EXPECT_THAT(run, testing::ThrowsMessage<BrokenPromise>(
                       testing::ContainsRegex("a (move|state) was .* and not saved")));
}

}  // namespace
}  // namespace parlour::simulator
