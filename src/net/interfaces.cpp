#include "net/interfaces.hpp"

#include "net/limits.hpp"
#include "platform/network.hpp"

namespace parlour::net {

std::vector<Ip> network_addresses() {
  // A laptop changes networks while it serves, but not between one request and the next.
  thread_local std::vector<Ip> known;
  thread_local Instant good_until;
  if (const Instant now = Instant::clock::now(); now >= good_until) {
    known.clear();
    for (const auto& address : platform::network_addresses()) known.push_back(Ip::of_v4(address));
    good_until = now + 2s;
  }
  return known;
}

}  // namespace parlour::net
