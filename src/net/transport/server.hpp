#pragma once

#include <memory>
#include <string>

#include "net/settings.hpp"
#include "net/transport/loop.hpp"
#include "rooms/rooms.hpp"

namespace parlour::groups {
struct Groups;
}

namespace parlour::net {

// Serves the rooms and the pages over HTTP and WebSocket, once the loop runs.
class Server {
 public:
  // Throws, with one line that names the cause, if it cannot listen.
  Server(Loop& loop, Rooms& rooms, groups::Groups& groups, Settings settings);
  ~Server();

  // http://HOST:PORT
  std::string listening_on() const;
  std::string address_to_share() const;
  std::uint16_t port() const;

  // Takes no more connections, stops the rooms, lets the last answers leave, and quits the loop.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace parlour::net
