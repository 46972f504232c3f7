#pragma once

#include <algorithm>

#include "base/time.hpp"

namespace parlour {

struct Rate {
  double per_second = 0;
  double burst = 0;
};

// A token bucket. It starts full.
class Bucket {
 public:
  bool take(const Rate& rate, Time now) {
    // A clock that is set back gives nothing, and takes nothing.
    const std::chrono::duration<double> passed = std::max(now - counted_at_, 0ms);
    spent_ = std::max(spent_ - passed.count() * rate.per_second, 0.0);
    counted_at_ = now;
    if (spent_ + 1 > rate.burst) return false;
    ++spent_;
    return true;
  }

 private:
  double spent_ = 0;
  Time counted_at_;
};

}  // namespace parlour
