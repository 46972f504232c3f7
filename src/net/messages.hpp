#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "base/time.hpp"
#include "rooms/messages.hpp"

// What the server says that is not about one room's state.
namespace parlour {

struct ServerFacts {
  std::string version;
  bool needs_password = false;
  int keep_days = 0;
  // Where phones might reach this server, the likeliest first.
  std::vector<std::string> addresses;
};
BOOST_DESCRIBE_STRUCT(ServerFacts, (), (version, needs_password, keep_days, addresses))

struct Failure {
  Problem error;
};
BOOST_DESCRIBE_STRUCT(Failure, (), (error))

struct Hello {
  static constexpr std::string_view type = "hello";
  std::string token;
  std::optional<bool> patches;
};
BOOST_DESCRIBE_STRUCT(Hello, (), (token, patches))

}  // namespace parlour
