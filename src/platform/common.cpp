// What is written alike for every system, but for its headers.
#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

#include <cstdio>
#include <random>

#include "platform/files.hpp"
#include "platform/network.hpp"

namespace parlour::platform {
namespace {

template <class Address>
std::optional<Address> parse_in(int family, const std::string& text) {
  Address address{};
  if (inet_pton(family, text.c_str(), address.data()) != 1) return std::nullopt;
  return address;
}

std::string write_in(int family, const unsigned char* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, bytes, text.data(), text.size());
}

}  // namespace

std::optional<Ipv4> parse_ipv4(const std::string& text) { return parse_in<Ipv4>(AF_INET, text); }

std::optional<Ipv6> parse_ipv6(const std::string& text) { return parse_in<Ipv6>(AF_INET6, text); }

std::string write_ip(const Ipv4& address) { return write_in(AF_INET, address.data()); }

std::string write_ip(const Ipv6& address) { return write_in(AF_INET6, address.data()); }

std::string random_suffix() {
  std::array<char, 9> text{};
  std::snprintf(text.data(), text.size(), "%08x", std::random_device{}());
  return text.data();
}

}  // namespace parlour::platform
