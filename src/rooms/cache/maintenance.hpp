#pragma once

#include "rooms/cache/expiry.hpp"
#include "rooms/cache/room_cache.hpp"

namespace parlour {

// The work that no request asks for: erasing expired rooms, measuring the store, and noticing
// when another process has taken a room over.
class Maintenance {
 public:
  Maintenance(RoomCache& cache, Store& store, Threads& threads);
  Maintenance(const Maintenance&) = delete;
  ~Maintenance();

 private:
  void run_after(const std::string& name, Millis pause, Task task);
  void measure_space();
  void watch_ownership(Threads& threads);

  RoomCache& cache_;
  Store& store_;
  const Clock& clock_;
  Expiry expiry_;
  std::optional<std::uint64_t> commits_when_measured_;
};

}  // namespace parlour
