#pragma once

#include <functional>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "rooms/alarms.hpp"
#include "rooms/committer.hpp"
#include "rooms/rooms.hpp"

namespace parlour {

// The rooms that are in memory. It loads each on first use, wakes it when it is due, and lets it
// go when it is idle or can no longer be trusted.
class Lodge {
 public:
  Lodge(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
        const Random& random);
  ~Lodge();

  // Those who ask for one room get it in the order that they asked.
  void with_room(const std::string& code, Answer<LiveRoom*> use);
  LiveRoom* find(const std::string& code);
  LiveRoom& add_new(Room room);
  std::string unused_code();
  const Game* standing_game(const std::string& code) const;

  void stop(Task done);
  bool is_stopping() const { return is_stopping_; }

  const Games& games() const { return games_; }
  const RoomsSettings& settings() const { return settings_; }
  Errands& errands() { return errands_; }
  Moment moment() { return {clock_.now(), random_}; }
  RoomsCounts counts() const;

 private:
  // Where a room's versions stood when it could not be saved.
  struct LostVersions {
    Version saved_ceiling = 0;
    Version last = 0;
  };

  void finish_loading(const std::string& code, const Result<std::optional<StoredRoom>>& stored);
  Result<LiveRoom*> move_in(const std::string& code, const std::optional<StoredRoom>& stored);
  LiveRoom& add(Room room, Claim claim, Version first);
  void set_alarm(LiveRoom& room);
  void wake(LiveRoom& room);
  void forget(LiveRoom& room);

  void watch_rivals(Threads& threads);
  void check_claims();
  void watch_for_stalls();
  void erase_expired();
  void measure_space();
  void stop_if_done();

  Games games_;
  Store& store_;
  Clock& clock_;
  RoomsSettings settings_;
  Random random_;
  Surroundings surroundings_;
  Errands errands_;
  Committer committer_;
  Alarms alarms_;

  std::unordered_map<std::string, LiveRoomPtr> rooms_;
  std::unordered_map<std::string, std::vector<Answer<LiveRoom*>>> loading_;
  std::map<std::string, LostVersions> lost_versions_;
  Time space_measured_at_;
  bool is_stopping_ = false;
  Task on_stopped_;
};

}  // namespace parlour
