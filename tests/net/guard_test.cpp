#include "net/guard.hpp"

#include <gtest/gtest.h>

#include "addresses.hpp"

namespace parlour::net {
namespace {

constexpr Instant noon{12h};
const Ip school = ip("192.0.2.1");

template <class Attempt>
int passes_of(Attempt attempt) {
  int passes = 0;
  while (passes < 5000 && attempt()) ++passes;
  return passes;
}

std::string nth_code(int number) {
  std::string code = std::to_string(number);
  for (char& digit : code) digit += 'A' - '0';
  return code;
}

// How often the password is called wrong before the caller is told to wait.
int refusals_of(Guard& guard, const PasswordAttempt& attempt) {
  return passes_of(
      [&] { return guard.check_password(attempt, noon).problem().is(Code::bad_password); });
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
  int guesses = 0;
  const auto passes = [&](Code code, bool by_invitation, Instant now) {
    return passes_of([&] {
      const CodeAttempt attempt{school, nth_code(guesses++), by_invitation};
      return guard.screen(refuse(code, ""), attempt, now).is(code);
    });
  };
  EXPECT_EQ(passes(Code::bad_token, false, noon), 5000);
  EXPECT_EQ(passes(Code::no_room, false, noon), 300);
  EXPECT_EQ(passes(Code::bad_token, false, noon), 0);
  EXPECT_EQ(passes(Code::removed, false, noon), 5000);
  EXPECT_EQ(guard.may_try_code({school, "KTRBMW"}, noon).problem().details->at("seconds"), "2");
  EXPECT_EQ(passes(Code::bad_token, true, noon + 1min), 30);
}

TEST(Guard, ADeadCodeCostsAnAddressOnceAndIsToldEvenPastTheLimit) {
  Guard guard{Settings{}};
  const auto is_told = [&](const CodeAttempt& attempt) {
    return guard.screen(refuse(Code::no_room, ""), attempt, noon).is(Code::no_room);
  };
  EXPECT_TRUE(is_told({ip("192.0.2.2"), "KTRBMW"}));
  EXPECT_EQ(passes_of([&] { return is_told({school, "BCBCBC"}); }), 5000);
  int guesses = 0;
  EXPECT_EQ(passes_of([&] { return is_told({school, nth_code(guesses++)}); }), 299);

  EXPECT_TRUE(guard.may_try_code({school, "bcb-cbc"}, noon));
  EXPECT_TRUE(is_told({school, "bcb-cbc", true}));
  EXPECT_FALSE(is_told({school, nth_code(guesses - 1)})) << "a refused guess was not remembered";
  EXPECT_FALSE(is_told({school, "KTRBMW"})) << "nor is what another address was told";
}

TEST(DeadCodes, AreForgottenAfterTenMinutesOrWhenThereAreTooMany) {
  DeadCodes codes;
  codes.add(school, "BCBCBC", noon);
  EXPECT_TRUE(codes.has(school, "BCBCBC", noon + 9min));
  EXPECT_FALSE(codes.has(school, "BCBCBC", noon + 10min));
  codes.add(school, "BCBCBC", noon + 10min);
  EXPECT_TRUE(codes.has(school, "BCBCBC", noon + 19min));

  for (int i = 0; i < 50'000; ++i) codes.add(school, nth_code(i), noon + 11min);
  EXPECT_FALSE(codes.has(school, "BCBCBC", noon + 11min));
  EXPECT_TRUE(codes.has(school, nth_code(0), noon + 11min));
}

TEST(Guard, AfterThirtyWrongPasswordsEvenTheRightOneWaits) {
  Guard guard{Settings{.host_password = "sesame"}};
  EXPECT_EQ(refusals_of(guard, {school, ""}), 5000);
  EXPECT_EQ(refusals_of(guard, {school, "sesam"}), 30);
  EXPECT_FALSE(guard.check_password({school, "sesame"}, noon + 4s));
  EXPECT_TRUE(guard.check_password({school, "sesame"}, noon + 5s));
}

TEST(Guard, ADeviceThatGaveTheRightPasswordWaitsOnlyForItsOwnWrongOnes) {
  const auto mark_from_a_server_with = [](const char* password) {
    return *Guard{Settings{.host_password = password}}.check_password({school, password}, noon);
  };
  const std::string teachers = mark_from_a_server_with("sesame");
  const std::string classrooms = mark_from_a_server_with("sesame");
  Guard guard{Settings{.host_password = "sesame"}};
  EXPECT_EQ(refusals_of(guard, {school, "guess"}), 30);
  EXPECT_EQ(refusals_of(guard, {school, "guess", classrooms}), 30);
  EXPECT_FALSE(guard.check_password({school, "sesame", classrooms}, noon));

  EXPECT_EQ(*guard.check_password({school, "sesame", teachers}, noon), teachers);
  EXPECT_FALSE(guard.check_password({school, "", teachers}, noon));
  for (const std::string& forged :
       {mark_from_a_server_with("old"), "0" + teachers, teachers + "0", std::string{"."}}) {
    EXPECT_TRUE(
        guard.check_password({school, "sesame", forged}, noon).problem().is(Code::too_fast));
  }
}

TEST(Guard, AnAddressMayHoldTenThousandConnectionsUnlessItIsAProxyOrLimitsAreOff) {
  std::vector<AddressCounts::Ticket> open;
  const auto fill = [&](Guard& guard, const char* client) {
    int opened = 0;
    for (; opened < 10'500; ++opened) {
      Result<AddressCounts::Ticket> ticket = guard.count_connection(ip(client));
      if (!ticket) break;
      open.push_back(std::move(*ticket));
    }
    return opened;
  };
  Guard guard{Settings{.proxies = {*Subnet::parse("10.0.0.0/8")}}};
  EXPECT_EQ(fill(guard, "2001:db8::1"), 10'000);
  open.resize(open.size() - 3);
  EXPECT_EQ(fill(guard, "2001:db8::2"), 3);
  EXPECT_EQ(fill(guard, "192.0.2.1"), 10'000);
  EXPECT_EQ(fill(guard, "10.0.0.9"), 10'500);
  Guard lenient{Settings{.rate_limits = false}};
  EXPECT_EQ(fill(lenient, "192.0.2.1"), 10'500);
}

TEST(Buckets, ACrowdOfAddressesNeitherGrowsTheTableNorFreesAHeavyUser) {
  Buckets<Ip> buckets{{.per_second = 1, .burst = 10}, 100};
  const Ip heavy = ip("192.0.2.1");
  for (int i = 0; i < 10; ++i) buckets.spend(heavy, noon);
  for (int i = 0; i < 1000; ++i) {
    buckets.spend(ip("2001:db8:" + std::to_string(i) + "::1"), noon);
    ASSERT_LE(buckets.size(), 100);
  }
  EXPECT_EQ(buckets.wait(heavy, noon), 1s);
}

}  // namespace parlour::net
