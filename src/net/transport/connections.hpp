#pragma once

#include <array>
#include <boost/intrusive/list.hpp>

#include "net/budget.hpp"
#include "net/service.hpp"
#include "net/transport/corks.hpp"

namespace parlour::net {

// A connection's part of what the server, and its client's address, may have open.
struct Place {
  Budget::Share on_server;
  AddressCounts::Ticket of_address;
};

// Kept alive by its own reads and writes. None of these calls destroys it before returning.
class Connection : public boost::intrusive::list_base_hook<
                       boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
 public:
  virtual ~Connection() = default;

  virtual void on_second() = 0;
  // The server is stopping: finish what was begun, and begin nothing.
  virtual void wind_down() = 0;
  // Lets go of the room and the socket now.
  virtual void end() = 0;
};

// All the open connections, and what they share.
class Connections {
 public:
  static constexpr int turns_a_second = 10;

  Connections(Service& to, std::size_t most) : service(to), places(most) {}

  void add(Connection& connection) { slices_[added_++ % slices_.size()].push_back(connection); }

  // Visits one slice of them, so that their pings do not all leave together.
  void turn() {
    for (Connection& connection : slices_[turns_++ % slices_.size()]) connection.on_second();
  }

  void for_each(void (Connection::*action)()) {
    for (Slice& slice : slices_) {
      for (Connection& connection : slice) (connection.*action)();
    }
  }

  Service& service;
  Budget places;
  Budget sockets{limits::connections};
  Budget requests{limits::request_bytes};
  Budget unsent_messages{limits::unsent_message_bytes};
  OutgoingBodies response_bodies{limits::response_body_bytes};
  Corks corks;

 private:
  using Slice = boost::intrusive::list<Connection, boost::intrusive::constant_time_size<false>>;

  std::array<Slice, turns_a_second> slices_;
  std::size_t added_ = 0;
  std::size_t turns_ = 0;
};

}  // namespace parlour::net
