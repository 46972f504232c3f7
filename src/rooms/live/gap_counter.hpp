#pragma once

#include <cstdint>
#include <utility>

#include "base/time.hpp"

namespace parlour {

// Counts the times that the process has stood still for seconds, because it was stopped or its
// machine slept. Whoever asks first after a gap finds it.
class GapCounter {
 public:
  // It must be asked this often, or idleness would pass for a gap.
  static constexpr Millis interval = 1s;

  std::uint64_t count(Time now) {
    if (now - std::exchange(asked_at_, now) > interval + 2s) ++gaps_;
    return gaps_;
  }

 private:
  Time asked_at_;
  std::uint64_t gaps_ = 0;
};

}  // namespace parlour
