#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>

#include "ledger.hpp"
#include "simulation.hpp"

namespace parlour::simulator {
namespace {

constexpr std::size_t moves_per_seed = 5000;
constexpr std::uint64_t usual_seeds = PARLOUR_SANITIZED ? 1 : 9;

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
    all.patches += tally.patches;
    all.crashes += tally.crashes;
    all.failed_commits += tally.failed_commits;
    all.dates_set += tally.dates_set;
    all.sleeps += tally.sleeps;
    all.results += tally.results;
    all.homework_done += tally.homework_done;
    all.members_erased += tally.members_erased;
  }
  EXPECT_GT(all.patches, 0);
  EXPECT_GT(all.crashes, 0);
  EXPECT_GT(all.failed_commits, 0);
  EXPECT_GT(all.dates_set, 0);
  EXPECT_GT(all.sleeps, 0);
  EXPECT_GT(all.results, 0);
  EXPECT_GT(all.homework_done, 0);
  EXPECT_GT(all.members_erased, 0);
  std::cout << all.moves << " moves, " << all.patches << " patched views, " << all.crashes
            << " crashes, " << all.failed_commits << " failed commits, " << all.dates_set
            << " dates set, " << all.sleeps << " sleeps, " << all.results << " results, "
            << all.homework_done << " homework done, " << all.members_erased << " members erased\n";
}

TEST(Simulator, ASeedReplaysItsRun) {
  const auto digest = [](std::uint64_t seed) { return simulate({seed, 300}).digest; };
  EXPECT_EQ(digest(1), digest(1));
  EXPECT_NE(digest(1), digest(2));
}

TEST(Simulator, CatchesAServerThatSendsBeforeItSaves) {
  const auto run = [] {
    simulate({.seed = 1, .moves = 2000, .has_class = false, .fault = Fault::answers_before_saving});
  };
  EXPECT_THAT(run, testing::ThrowsMessage<BrokenPromise>(
                       testing::ContainsRegex("a (move|state) was .* and not saved")));
}

// What the simulator says of a class on a store with this fault.
std::string verdict_on(Fault fault) {
  try {
    // Not every short run has a member erased who had played, or homework done.
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      simulate({.seed = seed, .moves = 300, .has_plain_rooms = false, .fault = fault});
    }
  } catch (const BrokenPromise& broken) {
    return broken.what();
  }
  return "nothing is wrong";
}

TEST(Simulator, CatchesAStoreThatMiscountsResults) {
  EXPECT_EQ(verdict_on(Fault::doubles_results), "a result is kept more often than it was played");
  EXPECT_EQ(verdict_on(Fault::drops_results), "a result was played and not kept");
  EXPECT_EQ(verdict_on(Fault::reads_results_twice), "a report differs from what was played");
  EXPECT_EQ(verdict_on(Fault::reads_no_progress), "`done` differs from what was played");
}

TEST(Simulator, CatchesAStoreThatMakesARoomTwice) {
  EXPECT_EQ(verdict_on(Fault::forgets_keys), "one request made two rooms");
}

TEST(Simulator, CatchesAStoreThatKeepsAnErasedMember) {
  EXPECT_EQ(verdict_on(Fault::never_sweeps), "something is left of an erased member");
}

}  // namespace
}  // namespace parlour::simulator
