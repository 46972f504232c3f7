#include "net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <fstream>
#include <limits>
#include <memory>
#include <sstream>

#include "net/limits.hpp"

namespace parlour::net {
namespace {

std::string default_interface() {
  std::ifstream routes{"/proc/net/route"};
  std::string best;
  long least_metric = std::numeric_limits<long>::max();
  for (std::string line; std::getline(routes, line);) {
    std::istringstream fields{line};
    std::string name;
    std::string mask;
    std::string unused;
    long metric = 0;
    fields >> name >> unused >> unused >> unused >> unused >> unused >> metric >> mask;
    if (mask != "00000000" || metric >= least_metric) continue;
    best = name;
    least_metric = metric;
  }
  return best;
}

bool is_on_a_network(const ifaddrs& interface) {
  return interface.ifa_addr && interface.ifa_addr->sa_family == AF_INET &&
         (interface.ifa_flags & IFF_RUNNING) && !(interface.ifa_flags & IFF_LOOPBACK);
}

std::vector<Ip> read_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};

  const std::string preferred = default_interface();
  std::vector<Ip> likely;
  std::vector<Ip> others;
  for (const ifaddrs* interface = first; interface; interface = interface->ifa_next) {
    if (!is_on_a_network(*interface)) continue;
    const in_addr address = reinterpret_cast<const sockaddr_in*>(interface->ifa_addr)->sin_addr;
    (interface->ifa_name == preferred ? likely : others).push_back(*Ip::parse(inet_ntoa(address)));
  }
  likely.insert(likely.end(), others.begin(), others.end());
  return likely;
}

}  // namespace

std::vector<Ip> network_addresses() {
  // A laptop changes networks while it serves, but not between one request and the next.
  thread_local std::vector<Ip> known;
  thread_local Instant good_until;
  if (const Instant now = Instant::clock::now(); now >= good_until) {
    known = read_interfaces();
    good_until = now + 2s;
  }
  return known;
}

}  // namespace parlour::net
