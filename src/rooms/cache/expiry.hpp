#pragma once

#include "rooms/cache/room_cache.hpp"

namespace parlour {

// Erases rooms that nobody has opened for `keep_days`. The date may be wrong, so a room must stay
// overdue for a day of running time first. A room in memory on any process never does, because it
// is marked as opened every hour.
class Expiry {
 public:
  explicit Expiry(RoomCache& cache);
  Expiry(const Expiry&) = delete;

 private:
  void take_step(Millis running_time);
  void plan_step(Millis pause, Millis running_time);

  RoomCache& cache_;
};

}  // namespace parlour
