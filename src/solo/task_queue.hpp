#pragma once

#include <deque>

#include "rooms/ports.hpp"

namespace parlour::solo {

// One thread does the work of all three, and time moves only when the page says so.
class TaskQueue final : public Clock, public Threads {
 public:
  Time now() const override { return now_; }
  Time date() const override { return date_; }
  void set_alarm(Time at, Task task) override;

  void on_store_thread(Task task) override { tasks_.push_back(std::move(task)); }
  void on_reader_thread(Task task) override { tasks_.push_back(std::move(task)); }
  void on_rooms_thread(Task task) override { tasks_.push_back(std::move(task)); }

  void set_time(Time now, Time date);
  // Runs every task, and the alarm if it is due, until nothing is left to do at this time.
  void run();
  std::optional<Time> alarm() const;

 private:
  Time now_;
  Time date_;
  std::deque<Task> tasks_;
  Time alarm_at_;
  Task alarm_;
};

}  // namespace parlour::solo
