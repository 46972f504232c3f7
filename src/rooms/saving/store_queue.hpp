#pragma once

#include <functional>
#include <optional>
#include <string>

#include "rooms/problems.hpp"
#include "rooms/settings.hpp"
#include "rooms/store.hpp"
#include "rooms/waiting_list.hpp"

namespace parlour {

// Calls the store on its own thread, in order, and brings each result back to the rooms' thread.
class StoreQueue {
 public:
  StoreQueue(Store& store, const Clock& clock, Threads& threads, Warn warn)
      : store_(store), clock_(clock), threads_(threads), warn_(std::move(warn)) {}

  // If the store throws, the answer is `unavailable`.
  template <class T>
  void run(std::function<T(Store&)> job, Callback<T> answer) {
    ++under_way_;
    threads_.on_store_thread([this, job = std::move(job), answer = std::move(answer)]() mutable {
      std::optional<T> value;
      std::string failure;
      try {
        value.emplace(job(store_));
      } catch (const std::exception& error) {
        failure = error.what();
      }
      threads_.on_rooms_thread(
          [this, value = std::move(value), failure, answer = std::move(answer)]() mutable {
            --under_way_;
            if (!value) note_failure(failure);
            answer(value ? Result<T>{std::move(*value)} : problems::unavailable());
            if (is_idle() && when_idle_) std::exchange(when_idle_, {})();
          });
    });
  }

  bool is_idle() const { return under_way_ == 0; }
  // Runs the task once, when the last job under way has been answered.
  void when_idle(Task task) { when_idle_ = std::move(task); }

  void note_saved();
  // From the last second's commits if there were any, and otherwise by asking the store.
  void check_health(Callback<std::monostate> answer);

 private:
  void note_failure(const std::string& cause);

  Store& store_;
  const Clock& clock_;
  Threads& threads_;
  Warn warn_;
  int under_way_ = 0;
  Task when_idle_;
  bool is_failing_ = false;
  Time last_heard_;
  WaitingList<std::monostate, std::monostate> awaiting_health_;
};

}  // namespace parlour
