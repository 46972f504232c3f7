#pragma once

#include <cstddef>
#include <cstdint>

namespace parlour::simulator {

struct Scenario {
  std::uint64_t seed = 0;
  std::size_t moves = 0;
  // Two processes on one store, and not one.
  bool shares_store = false;
  // A server that takes its commits for done a moment before they are.
  bool sends_before_saving = false;
};

struct Tally {
  std::size_t moves = 0;
  std::size_t crashes = 0;
  std::size_t failed_commits = 0;
  std::size_t dates_set = 0;
  std::size_t sleeps = 0;
  // Of every byte that reached the disk.
  std::size_t digest = 0;
};

// Plays all five games through a bad network, failing commits, crashes, set clocks and sleeps,
// until so many moves are saved. Throws BrokenPromise.
Tally simulate(const Scenario& scenario);

}  // namespace parlour::simulator
