#pragma once

#include <memory>

#include "groups/groups.hpp"
#include "world/timeline.hpp"

namespace parlour {

// The real room layer on a fake clock and fake threads. Destroying it is a crash: whatever it had
// queued on either thread never happens.
class Process final : public Clock, public Threads {
 public:
  Process(Timeline& timeline, Games games, Store& store, RoomsSettings settings, std::uint64_t seed)
      : timeline_(timeline),
        rooms_(std::move(games), store, *this, *this, std::move(settings), Random{seed}),
        groups_(rooms_) {}

  Rooms& rooms() { return rooms_; }
  groups::Groups& groups() { return groups_; }
  // Expires at the crash.
  std::weak_ptr<int> life() const { return life_; }

  Time now() const override { return timeline_.now(); }
  Time date() const override { return timeline_.date(); }

  void set_alarm(Time at, Task task) override {
    schedule(at, [this, alarm = ++alarms_set_, task = std::move(task)] {
      if (alarm == alarms_set_) task();
    });
  }

  void on_store_thread(Task task) override {
    store_is_free_at_ = std::max(store_is_free_at_, now()) + store_delay_();
    schedule(store_is_free_at_, std::move(task));
  }

  void on_reader_thread(Task task) override { schedule(now() + reader_delay_, std::move(task)); }
  void on_rooms_thread(Task task) override { schedule(now(), std::move(task)); }

  void set_store_delay(std::function<Millis()> delay) { store_delay_ = std::move(delay); }
  void set_reader_delay(Millis delay) { reader_delay_ = delay; }

 private:
  void schedule(Time at, Task task) {
    timeline_.at(at, [alive = life(), task = std::move(task)] {
      if (!alive.expired()) task();
    });
  }

  Timeline& timeline_;
  std::shared_ptr<int> life_ = std::make_shared<int>();
  std::uint64_t alarms_set_ = 0;
  std::function<Millis()> store_delay_ = [] { return 1ms; };
  Millis reader_delay_ = 1ms;
  Time store_is_free_at_;
  Rooms rooms_;
  groups::Groups groups_;
};

}  // namespace parlour
