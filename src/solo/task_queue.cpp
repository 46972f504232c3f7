#include "solo/task_queue.hpp"

#include <utility>

namespace parlour::solo {

void TaskQueue::set_alarm(Time at, Task task) {
  alarm_at_ = at;
  alarm_ = std::move(task);
}

void TaskQueue::set_time(Time now, Time date) {
  now_ = now;
  date_ = date;
}

void TaskQueue::run() {
  while (!tasks_.empty() || (alarm_ && alarm_at_ <= now_)) {
    if (tasks_.empty()) tasks_.push_back(std::exchange(alarm_, nullptr));
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
  }
}

std::optional<Time> TaskQueue::alarm() const {
  return alarm_ ? std::optional{alarm_at_} : std::nullopt;
}

}  // namespace parlour::solo
