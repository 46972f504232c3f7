#pragma once

#include <map>
#include <string>

#include "base/result.hpp"
#include "net/buckets.hpp"
#include "net/settings.hpp"

namespace parlour::net {

// What an address may ask for only so often. Each has a bucket of its own.
enum class Ration { rooms, seats, uploads, qr_codes };

// Holds each address to its limits, and keeps the host password.
class Guard {
 public:
  explicit Guard(const Settings& settings);

  Verdict take(Ration ration, const Ip& client, Instant now);

  // Giving none is not a guess. After too many wrong ones even the right one must wait.
  Verdict check_password(std::string_view given, const Ip& client, Instant now);

  // Refuses an address that has tried too many codes.
  Verdict may_try_code(const Ip& client, Instant now) const;
  // Counts a room's refusal if it shows a guess. Past the limit, it hides whether the room exists.
  Problem screen(const Problem& problem, bool by_invitation, const Ip& client, Instant now);

 private:
  Verdict check(const Buckets& buckets, const Ip& client, Instant now, std::string_view what) const;

  bool rate_limits_;
  std::string password_hash_;
  std::map<Ration, Buckets> rations_;
  Buckets wrong_passwords_{limits::wrong_passwords};
  Buckets unknown_codes_{limits::unknown_codes};
};

}  // namespace parlour::net
