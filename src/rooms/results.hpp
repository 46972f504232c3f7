#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"

// What a group's members have done, as the store keeps it. A group is named by its room's id.
namespace parlour {

struct ResultRow {
  int member = 0;
  Time at;
  // Zero unless it was homework.
  int assignment = 0;
  // Whether it counts as doing the assignment once.
  bool completes = false;
  bool late = false;
  // JSON.
  std::string text;

  bool operator==(const ResultRow&) const = default;
};

struct ResultsQuery {
  std::int64_t group = 0;
  std::optional<int> member;
  // `from` is included, and `to` is not.
  std::optional<Time> from;
  std::optional<Time> to;
  // Whether these rows may soon be asked for again, and so are worth keeping in memory.
  bool may_recur = true;
};

// A member's latest results since `from`, among those whose text starts in a given way.
struct LatestQuery {
  std::int64_t group = 0;
  int member = 0;
  Time from;
  // ASCII.
  std::string text_start;
  std::size_t most = 0;
};

// Counts the results that complete an assignment.
struct Progress {
  int assignment = 0;
  int member = 0;
  int done = 0;
  int on_time = 0;

  bool operator==(const Progress&) const = default;
};

// It has a connection of its own, so one thread can read while the store writes on another. Calls
// block and throw StoreError. After one has thrown, the next tries afresh.
class ResultsReader {
 public:
  virtual ~ResultsReader() = default;

  // From one snapshot, in order of `at` and then of arrival.
  virtual void read_results(const ResultsQuery& query,
                            const std::function<void(const ResultRow&)>& take) = 0;
  // The latest first.
  virtual std::vector<ResultRow> read_latest(const LatestQuery& query) = 0;
  // In order of assignment, then member. It finds those rows by index, so it may be polled.
  virtual std::vector<Progress> read_progress(std::int64_t group) = 0;
};

}  // namespace parlour
