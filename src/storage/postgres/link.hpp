#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "storage/postgres/schema.hpp"

namespace parlour::postgres {

// A connection to an up-to-date database, made afresh whenever the last one is lost.
class Link {
 public:
  Link(Address address, IfOlder if_older);

  const Address& address() const { return address_; }
  Connection& connection();

 private:
  void reconnect();

  Address address_;
  IfOlder if_older_;
  std::optional<Connection> connection_;
  // Names the server's end of the last connection.
  std::string backend_;

  std::chrono::steady_clock::time_point resting_until_;
  std::string last_failure_;
};

}  // namespace parlour::postgres
