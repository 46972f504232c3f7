#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "rooms/cache/alarms.hpp"
#include "rooms/saving/committer.hpp"

namespace parlour {

// The rooms that are in memory. It loads each on first use, has its changes saved, wakes it when
// it is due, and drops it when it is idle or can no longer be trusted.
class RoomCache {
 public:
  RoomCache(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
            const Random& random);
  ~RoomCache();

  // Brings a room that was just loaded up to date with other rooms, before anyone can use it. It
  // reads what it needs, and answers with the step that changes the room.
  using Preparation = std::function<void(Room& room, Claim claim, Callback<Task> ready)>;
  void prepare_with(Preparation prepare) { prepare_ = std::move(prepare); }

  // Those who ask for one room get it in the order that they asked.
  void with_room(const RoomCode& code, Callback<LiveRoom*> use);
  LiveRoom* find(const RoomCode& code);
  LiveRoom& add_new(RoomPtr room);
  bool is_in_use(const RoomCode& code) const;
  RoomCode unused_code();
  const Game* standing_game(const RoomCode& code) const;

  // Every change that a request makes to a loaded room goes through here.
  template <class Work>
  void update(LiveRoom& room, Work work) {
    room.run(std::move(work));
    mark_dirty(room);
  }

  // Plays the rehearsal on another thread, and then goes on here.
  void rehearse(const RehearsalPtr& rehearsal, Task then);

  // Asks the store whether another process has taken the room over, or erased it.
  void check_claim(LiveRoom& room);
  void check_all_claims();

  void stop(Task done);
  bool is_stopping() const { return is_stopping_; }

  const Games& games() const { return games_; }
  const RoomsSettings& settings() const { return settings_; }
  StoreQueue& store_queue() { return queue_; }
  Alarms& alarms() { return alarms_; }
  RoomContext& context() { return context_; }
  RoomsCounts counts() const;

 private:
  void restore(const RoomCode& code, Result<std::optional<StoredRoom>> stored);
  void resume(const std::shared_ptr<RoomPtr>& room, Claim claim);
  Result<LiveRoom*> add_if_standing(const RoomCode& code);
  LiveRoom& add_loaded(RoomPtr room, Claim claim);
  LiveRoom& add(RoomPtr room, Claim claim, VersionCounter versions);
  void mark_dirty(LiveRoom& room);
  void flush();
  void set_alarm(LiveRoom& room);
  void wake(LiveRoom& room);
  void watch_clocks();
  void drop_lost(LiveRoom& room);
  void stop_if_done();

  Games games_;
  Threads& threads_;
  RoomsSettings settings_;
  Random random_;
  std::optional<Random> seeded_deals_;
  RoomContext context_;
  StoreQueue queue_;
  Committer committer_;
  Alarms alarms_;
  Preparation prepare_ = [](Room&, Claim, const Callback<Task>& ready) { ready(Task{[] {}}); };

  boost::unordered_flat_map<RoomCode, LiveRoomPtr> rooms_;
  WaitingList<RoomCode, LiveRoom*> loading_;
  // Of the rooms that were dropped because they could not be saved.
  std::map<RoomCode, VersionCounter> lost_versions_;
  bool is_flush_due_ = false;
  bool is_stopping_ = false;
  Task on_stopped_;
};

}  // namespace parlour
