#pragma once

#include <map>

#include "rooms/ports.hpp"

namespace parlour {

// Fake time, and all that is due to happen in it. Tasks for one moment run in the order given.
class Timeline {
 public:
  Time now() const { return now_; }
  Time date() const { return now_ + date_lead_; }

  // Sets the wall clock forward, or back if the span is negative.
  void move_date(Millis span) { date_lead_ += span; }
  // Time passes and nothing runs. What fell due meanwhile runs late, in its order.
  void sleep(Millis span) { now_ += span; }

  void at(Time time, Task task) { tasks_.emplace(std::max(time, now_), std::move(task)); }
  void after(Millis delay, Task task) { at(now_ + delay, std::move(task)); }

  void run_for(Millis span) {
    const Time end = now_ + span;
    while (!tasks_.empty() && tasks_.begin()->first <= end) {
      const auto next = tasks_.extract(tasks_.begin());
      now_ = std::max(now_, next.key());
      next.mapped()();
    }
    now_ = std::max(now_, end);
  }

 private:
  Time now_{1'800'000'000'000ms};
  Millis date_lead_{};
  std::multimap<Time, Task> tasks_;
};

}  // namespace parlour
