#include "net/transport/loop.hpp"

#include <boost/asio/signal_set.hpp>
#include <boost/asio/system_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "net/transport/asio.hpp"

namespace parlour::net {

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

  std::function<void(const std::string&)> warn;
  // Other threads only post to it, so its sockets need no locks.
  asio::io_context context{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  asio::system_timer alarm{context};
  std::uint64_t alarms_set = 0;
  asio::signal_set signals{context};
  asio::thread_pool store_thread{1};
  asio::thread_pool background_thread{1};
};

Loop::Loop(std::function<void(const std::string&)> warn) : parts_(std::make_unique<Parts>()) {
  parts_->warn = std::move(warn);
}

Loop::~Loop() = default;

Time Loop::now() const { return std::chrono::floor<Millis>(Time::clock::now()); }

void Loop::set_alarm(Time at, Task task) {
  constexpr Time latest = std::chrono::floor<Millis>(Time::clock::time_point::max());
  parts_->alarm.expires_at(std::clamp(at, Time{}, latest));
  // An alarm that has rung already cannot be cancelled, so each checks that it is the last.
  parts_->alarm.async_wait(
      [this, number = ++parts_->alarms_set, task = std::move(task)](ErrorCode error) {
        if (!error && number == parts_->alarms_set) task();
      });
}

void Loop::on_store_thread(Task task) {
  asio::post(parts_->store_thread, [this, task = std::move(task)] { parts_->survive(task); });
}

void Loop::on_rooms_thread(Task task) { asio::post(parts_->context, std::move(task)); }

void Loop::in_background(Task job, Task then) {
  asio::post(parts_->background_thread,
             [this, job = std::move(job), then = std::move(then)]() mutable {
               parts_->survive(job);
               on_rooms_thread(std::exchange(then, nullptr));
             });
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
  while (!parts_->context.stopped()) parts_->survive([this] { parts_->context.run(); });
  parts_->background_thread.stop();
  parts_->background_thread.join();
  parts_->store_thread.join();
}

void Loop::quit() { parts_->context.stop(); }

asio::io_context& Loop::context() { return parts_->context; }

}  // namespace parlour::net
