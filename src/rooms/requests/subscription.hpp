#pragma once

#include <memory>

#include "rooms/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/requests/caller.hpp"

namespace parlour {

class RoomCache;
struct Watcher;

// A socket's or a long poll's place in a room's audience. Its seat is online until this is
// destroyed, which must not happen inside a Callback or a call to a SocketSink.
class Subscription {
 public:
  Subscription(RoomCache& cache, const Caller& caller, Watcher wanted);
  Subscription(const Subscription&) = delete;
  ~Subscription();

  // A socket's command. It may follow `connect` at once. The reply goes to the socket's sink.
  void command(json::Value command);
  void measured(Millis round_trip);
  // The socket has answered a probe.
  void note_sign_of_life();
  // Whether to ping every 2 s.
  bool wants_round_trips() const;
  // The time that a view would show as `now`.
  Time now() const;

  // Answers with one whole view, which needs no subscription to outlive the call.
  static void view_once(RoomCache& cache, const Caller& caller, Callback<std::string> answer);

 private:
  struct Attached;

  static std::shared_ptr<Attached> attach(RoomCache& cache, const Caller& caller, Watcher wanted);

  RoomCache& cache_;
  std::shared_ptr<Attached> watcher_;
};

}  // namespace parlour
