#pragma once

#include <stop_token>
#include <thread>

#include "rooms/store.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// Passes on what is announced on the channel `parlour`: a room's id, owner and code, with spaces
// between. It has a thread and a connection of its own, and reconnects until it is destroyed.
class Listener {
 public:
  Listener(Address address, OwnershipListener ownership);

 private:
  void keep_listening(const std::stop_token& stop) const;
  void listen(const std::stop_token& stop) const;
  void pass_on(const std::string& announcement) const;

  Address address_;
  OwnershipListener ownership_;
  std::jthread thread_;
};

}  // namespace parlour::postgres
