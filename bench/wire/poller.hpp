#pragma once

#include <chrono>
#include <optional>

namespace parlour::bench {

using Instant = std::chrono::steady_clock::time_point;

// Gives the result of a system call, or throws its error.
int checked(int result, const char* what);

class Readable {
 public:
  virtual ~Readable() = default;

  virtual void on_readable() = 0;
};

// Level-triggered epoll, with one alarm.
class Poller {
 public:
  Poller();
  Poller(const Poller&) = delete;
  ~Poller();

  void watch(int file, Readable& reader) const;
  // Serves what can be read, waiting for that no longer than `until`.
  void poll(std::optional<Instant> until = {});

 private:
  void add(int file, Readable* reader) const;
  void set_alarm(std::optional<Instant> at);

  int epoll_;
  int timer_;
  std::optional<Instant> alarm_;
};

}  // namespace parlour::bench
