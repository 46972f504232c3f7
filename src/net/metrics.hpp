#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "rooms/rooms.hpp"

namespace parlour::net {

struct Traffic {
  std::size_t connections = 0;
  std::size_t sockets = 0;
  std::uint64_t slow_readers = 0;
  // By status.
  std::map<int, std::uint64_t> responses;
};

// In Prometheus's text format.
std::string write_metrics(const Traffic& traffic, const RoomsCounts& rooms);

}  // namespace parlour::net
