#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "net/handlers.hpp"

namespace parlour::net {

// What lets a caller in: nothing, a room's code, a token, or a token sent over the socket.
enum class Access { open, code, token, hello };

// When the host password is needed. With `perhaps` the route decides, by a small body.
enum class Password { never, perhaps, always };

struct Route {
  std::string_view method;
  std::string_view pattern;
  Handler* handle = nullptr;
  Access access = Access::open;
  std::size_t body_limit = limits::command_bytes;
  std::optional<Ration> ration;
  Password password = Password::never;
};

// All but the pages.
std::span<const Route> api_routes();

struct FoundRoute {
  const Route* route = nullptr;
  // Each is empty for a pattern without it.
  std::string code;
  std::string id;
};

FoundRoute find_route(std::string_view method, const Path& path);

}  // namespace parlour::net
