#include "net/guard.hpp"

#include <gtest/gtest.h>

#include "addresses.hpp"

namespace parlour::net {
namespace {

constexpr Instant noon{12h};

template <class Attempt>
int passes_of(Attempt attempt) {
  int passes = 0;
  while (passes < 5000 && attempt()) ++passes;
  return passes;
}

}  // namespace

TEST(Guard, AnAddressGetsAThousandAtOnceAndThenFiveASecond) {
  Guard guard{Settings{}};
  const auto passes = [&](Ration ration, const char* client, Instant now) {
    return passes_of([&] { return guard.take(ration, ip(client), now); });
  };
  EXPECT_EQ(passes(Ration::rooms, "192.0.2.1", noon), 1000);
  EXPECT_EQ(passes(Ration::rooms, "192.0.2.1", noon + 199ms), 0);
  EXPECT_EQ(passes(Ration::rooms, "192.0.2.1", noon + 1s), 5);
  EXPECT_EQ(passes(Ration::seats, "192.0.2.1", noon + 1s), 1000);
  EXPECT_EQ(passes(Ration::rooms, "192.0.2.2", noon + 1s), 1000);
  EXPECT_EQ(passes(Ration::rooms, "192.0.2.1", noon + 24h), 1000);
}

TEST(Guard, AnAddressMayMissThreeHundredCodesAndThenThirtyAMinute) {
  Guard guard{Settings{}};
  const Ip client = ip("192.0.2.1");
  const auto passes = [&](Code code, bool by_invitation, Instant now) {
    return passes_of(
        [&] { return guard.screen(refuse(code, ""), by_invitation, client, now).is(code); });
  };
  EXPECT_EQ(passes(Code::bad_token, false, noon), 5000);
  EXPECT_EQ(passes(Code::no_room, false, noon), 300);
  EXPECT_EQ(passes(Code::bad_token, false, noon), 0);
  EXPECT_EQ(passes(Code::removed, false, noon), 5000);
  EXPECT_EQ(guard.may_try_code(client, noon).problem().details->at("seconds"), "2");
  EXPECT_EQ(passes(Code::bad_token, true, noon + 1min), 30);
}

TEST(Guard, AfterThirtyWrongPasswordsEvenTheRightOneWaits) {
  Guard guard{Settings{.host_password = "sesame"}};
  const Ip client = ip("192.0.2.1");
  const auto is_told_no = [&](const char* given) {
    return guard.check_password(given, client, noon).problem().is(Code::bad_password);
  };
  EXPECT_EQ(passes_of([&] { return is_told_no(""); }), 5000);
  EXPECT_EQ(passes_of([&] { return is_told_no("sesam"); }), 30);
  EXPECT_FALSE(guard.check_password("sesame", client, noon + 4s));
  EXPECT_TRUE(guard.check_password("sesame", client, noon + 5s));
}

TEST(Buckets, ACrowdOfAddressesNeitherGrowsTheTableNorFreesAHeavyUser) {
  Buckets buckets{{.per_second = 1, .burst = 10}, 100};
  const Ip heavy = ip("192.0.2.1");
  for (int i = 0; i < 10; ++i) buckets.spend(heavy, noon);
  for (int i = 0; i < 1000; ++i) {
    buckets.spend(ip("2001:db8:" + std::to_string(i) + "::1"), noon);
    ASSERT_LE(buckets.size(), 100);
  }
  EXPECT_EQ(buckets.wait(heavy, noon), 1s);
}

}  // namespace parlour::net
