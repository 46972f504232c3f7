#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace parlour::net {

// An IPv6 address, or an IPv4 address mapped into one.
struct Ip {
  std::array<unsigned char, 16> bytes{};

  static std::optional<Ip> parse(std::string_view text);
  static Ip of_v4(const std::array<unsigned char, 4>& address);

  bool is_v4() const;
  bool is_loopback() const;
  bool is_unspecified() const;
  // As a URL writes it: IPv6 goes in brackets.
  std::string as_host() const;
  // Who is held to a limit: an IPv4 address, or the /64 that one IPv6 customer is given.
  Ip subscriber() const;

  auto operator<=>(const Ip&) const = default;
};

struct Subnet {
  Ip first;
  int bits = 0;

  // One address, or a range such as 10.0.0.0/8.
  static std::optional<Subnet> parse(std::string_view text);

  bool contains(const Ip& ip) const;
};

bool is_among(const Ip& ip, std::span<const Subnet> subnets);

// The nearest hop that is not a trusted proxy. What lies beyond it is the client's own claim.
Ip client_of(Ip peer, std::string_view forwarded_for, std::span<const Subnet> proxies);

}  // namespace parlour::net
