#include "net/ip.hpp"

#include <algorithm>

#include "net/url.hpp"
#include "platform/network.hpp"

namespace parlour::net {
namespace {

constexpr int all_bits = 128;
constexpr int v4_offset = 12;
constexpr Ip any_v4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}};
constexpr Ip loopback_v6{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};

Ip keep_bits(Ip ip, int bits) {
  for (unsigned char& byte : ip.bytes) {
    byte &= 0xff00 >> std::clamp(bits, 0, 8);
    bits -= 8;
  }
  return ip;
}

// Some proxies add the client's port.
std::optional<Ip> parse_hop(std::string_view hop) {
  const std::optional<Ip> bare = Ip::parse(hop);
  return bare ? bare : Ip::parse(host_of(hop));
}

}  // namespace

std::optional<Ip> Ip::parse(std::string_view text) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const std::string terminated{text};
  if (const auto v4 = platform::parse_ipv4(terminated)) return of_v4(*v4);
  if (const auto v6 = platform::parse_ipv6(terminated)) return Ip{*v6};
  return std::nullopt;
}

Ip Ip::of_v4(const std::array<unsigned char, 4>& address) {
  Ip ip = any_v4;
  std::ranges::copy(address, ip.bytes.begin() + v4_offset);
  return ip;
}

bool Ip::is_v4() const { return keep_bits(*this, v4_offset * 8) == any_v4; }

bool Ip::is_loopback() const { return is_v4() ? bytes[v4_offset] == 127 : *this == loopback_v6; }

bool Ip::is_unspecified() const { return *this == any_v4 || *this == Ip{}; }

std::string Ip::as_host() const {
  if (!is_v4()) return "[" + platform::write_ip(bytes) + "]";
  platform::Ipv4 v4{};
  std::copy(bytes.begin() + v4_offset, bytes.end(), v4.begin());
  return platform::write_ip(v4);
}

Ip Ip::subscriber() const { return is_v4() ? *this : keep_bits(*this, 64); }

std::optional<Subnet> Subnet::parse(std::string_view text) {
  const auto [address, length] = cut(text, "/");
  const std::optional<Ip> ip = Ip::parse(address);
  if (!ip) return std::nullopt;
  if (address == text) return Subnet{*ip, all_bits};

  const int implied = address.find(':') == std::string_view::npos ? v4_offset * 8 : 0;
  const std::optional<std::int64_t> given = whole_number(length);
  if (!given || *given < 0 || *given > all_bits - implied) return std::nullopt;
  const int bits = implied + static_cast<int>(*given);
  return Subnet{keep_bits(*ip, bits), bits};
}

bool Subnet::contains(const Ip& ip) const { return keep_bits(ip, bits) == first; }

bool is_among(const Ip& ip, std::span<const Subnet> subnets) {
  return std::ranges::any_of(subnets, [&](const Subnet& subnet) { return subnet.contains(ip); });
}

Ip client_of(Ip peer, std::string_view forwarded_for, std::span<const Subnet> proxies) {
  while (is_among(peer, proxies)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const bool is_first = comma == std::string_view::npos;
    const std::optional<Ip> hop = parse_hop(trim(forwarded_for.substr(is_first ? 0 : comma + 1)));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, is_first ? 0 : comma);
  }
  return peer;
}

}  // namespace parlour::net
