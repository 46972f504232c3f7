#pragma once

#include <vector>

#include "net/ip.hpp"

namespace parlour::net {

// This machine's IPv4 addresses on its networks, the default route's first. It contacts nothing.
std::vector<Ip> network_addresses();

}  // namespace parlour::net
