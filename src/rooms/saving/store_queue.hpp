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
    threads_.on_store_thread(as_task<T>([this, job = std::move(job)] { return job(store_); },
                                        std::move(answer), &StoreQueue::note_failure));
  }

  // As `run`, on a thread and a connection of its own, so that a long read delays no move.
  template <class T>
  void read(std::function<T(ResultsReader&)> job, Callback<T> answer) {
    auto open_and_read = [this, job = std::move(job)] {
      if (!reader_) reader_ = store_.open_reader();
      return job(*reader_);
    };
    threads_.on_reader_thread(
        as_task<T>(std::move(open_and_read), std::move(answer), &StoreQueue::note_unread));
  }

  // On that same thread, for a job that needs no ResultsReader.
  template <class T>
  void read_aside(std::function<T()> job, Callback<T> answer) {
    threads_.on_reader_thread(
        as_task<T>(std::move(job), std::move(answer), &StoreQueue::note_unread));
  }

  // Works out a Result<T>: at once if the job is small, and otherwise on that same thread.
  template <class T, class Job>
  void work_out(bool is_large, Job job, Callback<T> answer) {
    // Shared, because T may not be copyable.
    const auto result = std::make_shared<Result<T>>(problems::unavailable());
    attempt(
        is_large, [result, job = std::move(job)] { *result = job(); },
        [result, answer = std::move(answer)] { answer(std::move(*result)); });
  }

  // For the calls that any thread may make.
  Store& store() { return store_; }
  bool is_idle() const { return under_way_ == 0; }
  // Runs the task once, when the last job under way has been answered.
  void when_idle(Task task) { when_idle_ = std::move(task); }

  void note_saved();
  // From the last second's commits if there were any, and otherwise by asking the store.
  void check_health(Callback<std::monostate> answer);

 private:
  using OnFailure = void (StoreQueue::*)(const std::string& cause);

  template <class T, class Job>
  Task as_task(Job job, Callback<T> answer, OnFailure on_failure) {
    ++under_way_;
    return [this, job = std::move(job), answer = std::move(answer), on_failure]() mutable {
      std::optional<T> value;
      std::string failure;
      try {
        value.emplace(job());
      } catch (const std::exception& error) {
        failure = error.what();
      }
      threads_.on_rooms_thread([this, value = std::move(value), failure, on_failure,
                                answer = std::move(answer)]() mutable {
        --under_way_;
        if (!value) (this->*on_failure)(failure);
        answer(value ? Result<T>{std::move(*value)} : problems::unavailable());
        if (is_idle() && when_idle_) std::exchange(when_idle_, {})();
      });
    };
  }

  void attempt(bool is_large, Task job, Task then);
  void note_failure(const std::string& cause);
  void note_unread(const std::string& cause);

  Store& store_;
  const Clock& clock_;
  Threads& threads_;
  Warn warn_;
  // Only the reader's thread touches this.
  std::unique_ptr<ResultsReader> reader_;
  std::string last_unread_;
  int under_way_ = 0;
  Task when_idle_;
  bool is_failing_ = false;
  Time last_heard_;
  WaitingList<std::monostate, std::monostate> awaiting_health_;
};

}  // namespace parlour
