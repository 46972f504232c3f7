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
  // How far it is from full. A clock that is set back gives nothing, and takes nothing.
  double spent(const Rate& rate, Time now) const {
    const std::chrono::duration<double> passed = std::max(now - counted_at_, 0ms);
    return std::max(spent_ - passed.count() * rate.per_second, 0.0);
  }

  // How long until one can be taken.
  Millis wait(const Rate& rate, Time now) const {
    const double lacking = std::max(spent(rate, now) + 1 - rate.burst, 0.0);
    return std::chrono::ceil<Millis>(std::chrono::duration<double>{lacking / rate.per_second});
  }

  bool take(const Rate& rate, Time now) {
    spent_ = spent(rate, now);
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
