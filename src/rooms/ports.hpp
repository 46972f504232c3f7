#pragma once

#include <functional>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"

// What the room layer needs from the world, besides a Store. The simulator fakes all of it.
namespace parlour {

using Task = std::function<void()>;

// Called exactly once, on the rooms' thread, perhaps before the call that took it returns.
template <class T>
using Callback = std::function<void(Result<T>)>;

class Clock {
 public:
  virtual ~Clock() = default;

  // For durations and deadlines. It is never set, and it runs on while the machine sleeps.
  virtual Time now() const = 0;
  // The wall clock, for dates alone. It may be set forward or back at any moment.
  virtual Time date() const = 0;
  // Has `task` run on the rooms' thread once `now` reaches that time, and after all that has
  // arrived by then is read. There is one alarm: this replaces the last.
  virtual void set_alarm(Time at, Task task) = 0;
};

class Threads {
 public:
  virtual ~Threads() = default;

  // Each runs its tasks later, one at a time and in order. Any thread may call them.
  virtual void on_store_thread(Task task) = 0;
  virtual void on_reader_thread(Task task) = 0;
  virtual void on_rooms_thread(Task task) = 0;
};

// The sending end of one socket. None of these may call back into the rooms before it returns.
class SocketSink {
 public:
  virtual ~SocketSink() = default;

  virtual void send(std::string_view message) = 0;
  // Sends a ping now. Its pong goes to Subscription::note_sign_of_life.
  virtual void probe() = 0;
  // Says why, after all that was sent before, and closes the socket.
  virtual void close(const Problem& why) = 0;
};

}  // namespace parlour
