#pragma once

#include <vector>

#include "groups/upkeep/group_reader.hpp"

namespace parlour::groups {

// Clears erased members out of their groups' rooms, one room at a time. The store knows which
// rooms are left, so a sweep that a crash cuts short is finished by the next.
class Sweeper {
 public:
  Sweeper(RoomCache& cache, GroupReader& reader);

  // `done` runs when a sweep that began after this call has ended, even if some room failed.
  void sweep(Task done);

 private:
  void start();
  void find_rooms();
  void clear_next();
  void clear(const RoomCode& code, const Callback<std::monostate>& answer);
  void finish();

  RoomCache& cache_;
  GroupReader& reader_;
  std::vector<Task> waiting_;
  // Not empty while a sweep is under way.
  std::vector<Task> served_;
  std::vector<RoomCode> rooms_left_;
  bool has_cleared_any_ = false;
};

}  // namespace parlour::groups
