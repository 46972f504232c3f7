#include "net/site.hpp"

#include <gmock/gmock.h>

#include "addresses.hpp"

namespace parlour::net {
namespace {

using testing::ElementsAre;

std::vector<Ip> wifi_and_vpn() { return {ip("192.168.1.20"), ip("10.8.0.2")}; }

Request opened_on(const std::string& host, const std::string& origin = "") {
  return {.peer = ip("127.0.0.1"), .headers = {{"host", host}, {"origin", origin}}};
}

}  // namespace

TEST(Target, IsDecodedPieceByPiece) {
  const Target target = *Target::parse("/a%2Fb//c+d/?column=Fun+fact%C3%A9&after=&column=2");
  EXPECT_THAT(target.path, ElementsAre("a/b", "c+d"));
  EXPECT_EQ(target.parameter("column"), "Fun facté");
  EXPECT_EQ(target.parameter("after"), "");
  EXPECT_EQ(target.parameter("text"), std::nullopt);
  for (const char* bad : {"", "*", "/%", "/%4", "/%4g", "/%-1", "/%ff", "/?a=%C3"}) {
    EXPECT_FALSE(Target::parse(bad)) << bad;
  }
}

TEST(PublicUrl, IsTidiedOrRefused) {
  const PublicUrl url = PublicUrl::parse("HTTPS://School.example:443/Year-5/games/").value();
  EXPECT_EQ(url.origin, "https://school.example");
  EXPECT_EQ(url.prefix, "/Year-5/games");
  EXPECT_EQ(PublicUrl::parse("http://[2001:db8::1]:8080")->origin, "http://[2001:db8::1]:8080");
  for (const char* bad : {"school.example", "ftp://a", "https://", "https://a:b", "https://u@a",
                          "https://a/?x", "https://a/#x", "https://a/\"x", "https://a//x"}) {
    EXPECT_FALSE(PublicUrl::parse(bad)) << bad;
  }
}

TEST(Site, APageMayOpenSocketsOnlyWhereItWasOpened) {
  Settings settings;
  const Site site{settings, wifi_and_vpn};
  EXPECT_THAT(site.socket_origins_for(opened_on("Laptop.local:8080")),
              ElementsAre("ws://laptop.local:8080", "wss://laptop.local:8080"));
  for (const char* host : {"", "[::1]:8080", "a; script-src *", "*"}) {
    EXPECT_THAT(site.socket_origins_for(opened_on(host)), ElementsAre()) << host;
  }
  settings.public_url = PublicUrl::parse("https://school.example/games");
  EXPECT_THAT(site.socket_origins_for(opened_on("127.0.0.1:8080")),
              ElementsAre("ws://school.example", "wss://school.example"));
}

TEST(Site, APageOpenedOnLoopbackSharesTheNetworksAddress) {
  const Settings settings;
  const Site site{settings, wifi_and_vpn};
  for (const char* host : {"localhost:8080", "127.0.0.1:8080", "[::1]:8080", "0.0.0.0:8080", ""}) {
    EXPECT_EQ(site.address_for(opened_on(host)), "http://192.168.1.20:8080") << host;
  }
  EXPECT_EQ(site.address_for(opened_on("laptop.local:8080")), "http://laptop.local:8080");
  EXPECT_THAT(site.addresses_for(opened_on("10.8.0.2:8080")),
              ElementsAre("http://10.8.0.2:8080", "http://192.168.1.20:8080"));
}

TEST(Site, SharesOnlyAnAddressThatItListensOn) {
  const Settings on_loopback{.host = ip("127.0.0.1")};
  EXPECT_THAT(Site(on_loopback, wifi_and_vpn).addresses_for(opened_on("localhost:8080")),
              ElementsAre("http://localhost:8080"));
  const Settings on_vpn{.host = ip("10.8.0.2"), .port = 80};
  EXPECT_EQ(Site(on_vpn, wifi_and_vpn).address(), "http://10.8.0.2");
  const Settings anywhere;
  EXPECT_EQ(Site(anywhere, [] { return std::vector<Ip>{}; }).address(), "http://127.0.0.1:8080");
}

TEST(Site, FollowsAProxyThatAddsHttps) {
  const Settings settings;
  const Site site{settings, wifi_and_vpn};
  const Request request = opened_on("school.example", "https://school.example");
  EXPECT_TRUE(site.check_origin(request));
  EXPECT_EQ(site.address_for(request), "https://school.example");
  EXPECT_FALSE(site.check_origin(opened_on("school.example", "https://school.example:8443")));
}

TEST(Site, TakesOffOnlyAWholePrefix) {
  const Settings settings{.public_url = PublicUrl::parse("https://school.example/our/games")};
  const Site site{settings, wifi_and_vpn};
  EXPECT_THAT(site.below_base({"our", "games", "rose"}), ElementsAre("rose"));
  EXPECT_THAT(site.below_base({"rose"}), ElementsAre("rose"));
  EXPECT_THAT(site.below_base({"our"}), ElementsAre("our"));
  EXPECT_THAT(site.below_base({"our", "gamesroom"}), ElementsAre("our", "gamesroom"));
}

}  // namespace parlour::net
