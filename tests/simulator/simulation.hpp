#pragma once

#include <cstddef>
#include <cstdint>

namespace parlour::simulator {

// What is wrong with the store.
enum class Fault {
  none,
  // It takes its commits for done a moment before they are.
  answers_before_saving,
  doubles_results,
  drops_results,
  reads_results_twice,
  reads_no_progress,
  forgets_keys,
  never_sweeps,
};

struct Scenario {
  std::uint64_t seed = 0;
  std::size_t moves = 0;
  // Two processes on one store, and not one.
  bool shares_store = false;
  bool has_plain_rooms = true;
  bool has_class = true;
  Fault fault = Fault::none;
};

struct Tally {
  std::size_t moves = 0;
  std::size_t patches = 0;
  std::size_t crashes = 0;
  std::size_t failed_commits = 0;
  std::size_t dates_set = 0;
  std::size_t sleeps = 0;
  std::size_t results = 0;
  std::size_t homework_done = 0;
  std::size_t members_erased = 0;
  // Of every byte that reached the disk.
  std::size_t digest = 0;
};

// Plays all five games, in plain rooms and in a class, through a bad network, failing commits,
// crashes, set clocks and sleeps, until so many moves are saved. Throws BrokenPromise.
Tally simulate(const Scenario& scenario);

}  // namespace parlour::simulator
