#include "net/transport/loop.hpp"

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "net/transport/asio.hpp"
#include "platform/process.hpp"

namespace parlour::net {

using platform::since_boot;

struct Loop::Parts {
  // One fault must not end every game on the server.
  template <class Work>
  void survive(const Work& work) const {
    try {
      work();
    } catch (const std::exception& error) {
      warn(std::string{"unexpected error: "} + error.what());
    }
  }

  void run_on(asio::thread_pool& pool, Task job, Task then) {
    asio::post(pool, [this, job = std::move(job), then = std::move(then)]() mutable {
      survive(job);
      asio::post(context, std::exchange(then, nullptr));
    });
  }

  Time read_clock() const { return std::chrono::floor<Millis>(booted_at + since_boot()); }

  std::function<void(const std::string&)> warn;
  // Other threads only post to it, so its sockets need no locks.
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  Time::clock::time_point booted_at = Time::clock::now() - since_boot();
  asio::steady_timer alarm{context};
  std::uint64_t alarms_set = 0;
  // The alarm's task, from when its time comes until it runs.
  Task due;
  std::optional<Time> ringing_at;
  std::atomic<bool> has_quit = false;
  asio::executor_work_guard<Executor> until_quit{context.get_executor()};
  asio::signal_set signals{context};
  asio::thread_pool store_thread{1};
  asio::thread_pool reader_thread{1};
  asio::thread_pool background_thread{1};
  asio::thread_pool export_threads{2};
};

Loop::Loop(std::function<void(const std::string&)> warn) : parts_(std::make_unique<Parts>()) {
  parts_->warn = std::move(warn);
}

Loop::~Loop() = default;

Time Loop::now() const { return parts_->ringing_at ? *parts_->ringing_at : parts_->read_clock(); }

Time Loop::date() const { return std::chrono::floor<Millis>(Time::clock::now()); }

void Loop::set_alarm(Time at, Task task) {
  constexpr Millis longest_wait = std::chrono::years{100};
  parts_->due = nullptr;
  parts_->alarm.expires_after(std::clamp(at - parts_->read_clock(), 0ms, longest_wait));
  // An alarm that has rung already cannot be cancelled, so each checks that it is the last.
  parts_->alarm.async_wait(
      [this, number = ++parts_->alarms_set, task = std::move(task)](ErrorCode error) mutable {
        if (error || number != parts_->alarms_set) return;
        parts_->due = std::move(task);
        // `run` takes it from here, because a handler may not run other handlers.
        parts_->context.stop();
      });
}

// After a stall, a move that came in time may still be waiting in its socket, so all that is ready
// runs first. The clock then stands still, lest a new stall let a deadline overtake a move.
void Loop::ring_alarm() {
  // So that a server which is never idle still meets its deadlines.
  constexpr int most_handlers_first = 10'000;
  Time read_until = now();
  for (int handlers = 0; handlers < most_handlers_first; ++handlers) {
    parts_->context.restart();
    if (parts_->has_quit) return;
    if (parts_->context.poll_one() == 0) break;
    read_until = now();
  }
  if (!parts_->due) return;
  parts_->ringing_at = read_until;
  parts_->survive(std::exchange(parts_->due, nullptr));
  parts_->ringing_at.reset();
}

void Loop::on_store_thread(Task task) {
  asio::post(parts_->store_thread, [this, task = std::move(task)] { parts_->survive(task); });
}

void Loop::on_reader_thread(Task task) {
  asio::post(parts_->reader_thread, [this, task = std::move(task)] { parts_->survive(task); });
}

void Loop::on_rooms_thread(Task task) { asio::post(parts_->context, std::move(task)); }

void Loop::in_background(Task job, Task then) {
  parts_->run_on(parts_->background_thread, std::move(job), std::move(then));
}

void Loop::on_export_thread(Task job, Task then) {
  parts_->run_on(parts_->export_threads, std::move(job), std::move(then));
}

void Loop::on_stop_signal(Task task) {
  parts_->signals.add(SIGINT);
  parts_->signals.add(SIGTERM);
  parts_->signals.async_wait([this, task = std::move(task)](ErrorCode error, int) {
    if (error) return;
    parts_->signals.clear();
    task();
  });
}

void Loop::run() {
  while (!parts_->has_quit) {
    parts_->survive([this] { parts_->due ? ring_alarm() : void(parts_->context.run()); });
    parts_->context.restart();
  }
  parts_->export_threads.join();
  parts_->background_thread.stop();
  parts_->background_thread.join();
  parts_->reader_thread.join();
  parts_->store_thread.join();
}

void Loop::quit() {
  parts_->has_quit = true;
  parts_->context.stop();
}

asio::io_context& Loop::context() { return parts_->context; }

}  // namespace parlour::net
