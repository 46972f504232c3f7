#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "lists/request.hpp"
#include "net/settings.hpp"

namespace parlour {

struct Flags {
  enum class Command { serve, open, list, backup, host_link, desk, copy };

  Command command = Command::serve;
  net::Settings net;
  std::filesystem::path data;
  std::string database;
  int keep_days = 365;
  int max_data_mb = 2000;
  bool no_rate_limits = false;
  bool reset = false;
  std::optional<std::uint64_t> deal_seed;

  std::string file;
  ListRequest list;
  std::string code;

  bool serves() const { return command == Command::serve || command == Command::open; }
};

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Reads the arguments and the PARLOUR_ variables. Gives nothing once it has printed the help or
// the version, and throws UsageError.
std::optional<Flags> read_flags(int argc, const char* const* argv);

}  // namespace parlour
