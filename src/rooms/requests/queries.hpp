#pragma once

#include <deque>
#include <map>

#include "rooms/cache/room_cache.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour {

// Answers a quick query from the live room, and any other from a copy, on the reader's thread. Each
// room has one query there at a time, so none can keep that thread from the others.
class Queries {
 public:
  explicit Queries(RoomCache& cache) : cache_(cache) {}

  void ask(const Caller& caller, json::Value query, Callback<std::string> answer);

 private:
  using Found = Result<std::string>;
  // What is left to do once the live room is saved.
  using Rest = std::function<void(const Callback<std::string>&)>;

  struct Waiting {
    std::function<Found()> find;
    Callback<std::string> answer;
  };

  Rest from_copy(LiveRoom& live, const Actor& actor, const json::Value& query);
  void run_first(std::int64_t room);

  RoomCache& cache_;
  std::map<std::int64_t, std::deque<Waiting>> waiting_;
};

}  // namespace parlour
