#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace parlour::platform {

using Ipv4 = std::array<unsigned char, 4>;
using Ipv6 = std::array<unsigned char, 16>;

std::optional<Ipv4> parse_ipv4(const std::string& text);
std::optional<Ipv6> parse_ipv6(const std::string& text);
std::string write_ip(const Ipv4& address);
std::string write_ip(const Ipv6& address);

// This machine's addresses on its networks, the default route's first. It contacts nothing.
std::vector<Ipv4> network_addresses();

// Linux needs SO_REUSEADDR to listen again at once. On Windows it lets two servers share a port.
bool needs_address_reuse();

}  // namespace parlour::platform
