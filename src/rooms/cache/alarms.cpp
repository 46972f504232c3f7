#include "rooms/cache/alarms.hpp"

#include <vector>

namespace parlour {

void Alarms::ring_by(const std::string& name, Time at, Task task) {
  if (is_stopped_) return;
  if (const auto set = alarms_.find(name); set != alarms_.end() && set->second.at <= at) return;
  cancel(name);
  alarms_[name] = {at, std::move(task)};
  order_.emplace(at, name);
  set_clock();
}

void Alarms::cancel(const std::string& name) {
  const auto alarm = alarms_.find(name);
  if (alarm == alarms_.end()) return;
  order_.erase({alarm->second.at, name});
  alarms_.erase(alarm);
}

void Alarms::stop() {
  is_stopped_ = true;
  alarms_.clear();
  order_.clear();
}

void Alarms::ring() {
  clock_rings_at_.reset();
  std::vector<Task> due;
  for (const Time now = clock_.now(); !order_.empty() && order_.begin()->first <= now;) {
    const std::string name = order_.begin()->second;
    due.push_back(std::move(alarms_.at(name).task));
    cancel(name);
  }
  for (const Task& task : due) task();
  set_clock();
}

void Alarms::set_clock() {
  if (order_.empty() || clock_rings_at_.value_or(Time::max()) <= order_.begin()->first) return;
  clock_rings_at_ = order_.begin()->first;
  clock_.set_alarm(*clock_rings_at_, [this] { ring(); });
}

}  // namespace parlour
