#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace parlour {

// Takes a line for the server's log. It never holds a token or a name.
using Warn = std::function<void(const std::string&)>;

struct RoomsSettings {
  int keep_days = 365;
  std::int64_t max_data_bytes = std::int64_t{2000} << 20;
  bool rate_limits = true;
  // Makes the games' draws repeatable. Codes and tokens never come from it.
  std::optional<std::uint64_t> deal_seed;
  Warn warn = [](const std::string&) {};
};

struct RoomsCounts {
  std::size_t rooms_loaded = 0;
  std::uint64_t moves = 0;
  std::uint64_t commits = 0;
  std::uint64_t failed_commits = 0;
};

}  // namespace parlour
