#include "rooms/views/version_counter.hpp"

#include <algorithm>

#include "base/invariant.hpp"

namespace parlour {

VersionCounter::VersionCounter(Version stored_ceiling)
    : current_(std::max(stored_ceiling, Version{1})),
      ceiling_(stored_ceiling),
      saved_ceiling_(stored_ceiling) {}

Version VersionCounter::advance() {
  is_shown_ = false;
  return ++current_;
}

void VersionCounter::mark_shown() {
  invariant(current_ < ceiling_, "every version shown is below the ceiling");
  is_shown_ = true;
}

// One version is kept spare, for writing the views.
bool VersionCounter::is_running_out() const { return current_ + 1 >= ceiling_; }

Version VersionCounter::reserve() {
  constexpr Version block = 10'000;
  return ceiling_ = current_ + block;
}

VersionCounter VersionCounter::resumed() const {
  VersionCounter counter{saved_ceiling_};
  counter.current_ = std::min(counter.current_, current_ + 1);
  return counter;
}

}  // namespace parlour
