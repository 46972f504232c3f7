#include <gtest/gtest.h>

#include "addresses.hpp"

namespace parlour::net {

TEST(Ip, AnIPv4ClientIsTheSameOverEitherProtocol) {
  EXPECT_EQ(ip("::ffff:192.0.2.7"), ip("192.0.2.7"));
  EXPECT_EQ(ip("::ffff:192.0.2.7").as_host(), "192.0.2.7");
  EXPECT_EQ(ip("2001:DB8:0::1").as_host(), "[2001:db8::1]");
}

TEST(Ip, IPv6CountsByItsFirst64BitsAndIPv4ByAll) {
  EXPECT_EQ(ip("2001:db8::1").subscriber(), ip("2001:db8::ffff:0:0:2").subscriber());
  EXPECT_NE(ip("2001:db8::1").subscriber(), ip("2001:db8:0:1::1").subscriber());
  EXPECT_NE(ip("192.0.2.1").subscriber(), ip("192.0.2.2").subscriber());
}

TEST(Subnet, HoldsItsRangeAndNoMore) {
  EXPECT_TRUE(subnet("172.20.1.1/12").contains(ip("172.31.255.255")));
  EXPECT_FALSE(subnet("172.20.1.1/12").contains(ip("172.32.0.0")));
  EXPECT_FALSE(subnet("0.0.0.0/0").contains(ip("2001:db8::1")));
  EXPECT_TRUE(subnet("2001:db8::/32").contains(ip("2001:db8:ffff::1")));
  EXPECT_FALSE(subnet("192.0.2.1").contains(ip("192.0.2.0")));
  for (const char* bad : {"", "proxy", "10.0.0.0/", "10.0.0.0/33", "::/129", "10.0.0.0/-1"}) {
    EXPECT_FALSE(Subnet::parse(bad)) << bad;
  }
}

TEST(ClientOf, BelievesOnlyWhatTrustedProxiesAdded) {
  const std::array proxies{subnet("10.0.0.0/8")};
  const auto client = [&](const char* peer, const char* hops) {
    return client_of(ip(peer), hops, proxies).as_host();
  };
  EXPECT_EQ(client("192.0.2.9", "198.51.100.1"), "192.0.2.9");
  EXPECT_EQ(client("10.0.0.1", "198.51.100.1, 192.0.2.9"), "192.0.2.9");
  EXPECT_EQ(client("10.0.0.1", "198.51.100.1,192.0.2.9 , 10.0.0.2"), "192.0.2.9");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.9:4711"), "192.0.2.9");
  EXPECT_EQ(client("10.0.0.1", "[2001:db8::1]:4711"), "[2001:db8::1]");
  EXPECT_EQ(client("10.0.0.1", "192.0.2.9, unknown"), "10.0.0.1");
  EXPECT_EQ(client("10.0.0.1", "10.0.0.2"), "10.0.0.2");
  EXPECT_EQ(client("10.0.0.1", ""), "10.0.0.1");
}

}  // namespace parlour::net
