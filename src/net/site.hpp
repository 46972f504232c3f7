#pragma once

#include <functional>
#include <string>
#include <vector>

#include "net/http.hpp"
#include "net/interfaces.hpp"
#include "net/settings.hpp"

namespace parlour::net {

// Where the server is, as browsers see it. No address here ends in a slash.
class Site {
 public:
  using Interfaces = std::function<std::vector<Ip>()>;

  explicit Site(const Settings& settings, Interfaces interfaces = network_addresses);

  // What pages resolve their links against: "/" or "/games/".
  std::string base() const;
  // Takes the public URL's prefix off, unless a proxy has done so.
  Path below_base(Path path) const;

  // Refuses a request that another site's page made.
  Verdict check_origin(const Request& request) const;

  // The address to share, for someone at the server's own keyboard and for a caller.
  std::string address() const;
  std::string address_for(const Request& request) const;
  // That address and then the others that phones might reach.
  std::vector<std::string> addresses_for(const Request& request) const;
  // Where the page that this request asks for will open its sockets.
  std::vector<std::string> socket_origins_for(const Request& request) const;

 private:
  // The first value of an X-Forwarded header, if a trusted proxy sent it.
  std::string forwarded(const Request& request, std::string_view header) const;
  std::string authority_of(const Request& request) const;
  std::string origin_at(const Ip& ip) const;
  std::vector<std::string> network_origins() const;

  const Settings& settings_;
  Interfaces interfaces_;
  Path prefix_;
};

}  // namespace parlour::net
