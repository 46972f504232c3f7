#include "net/guard.hpp"

#include <sodium.h>

#include "rooms/secrets.hpp"

namespace parlour::net {

Guard::Guard(const Settings& settings)
    : rate_limits_(settings.rate_limits),
      password_hash_(settings.host_password.empty() ? "" : hash_of(settings.host_password)) {}

Verdict Guard::take(Ration ration, const Ip& client, Instant now) {
  Buckets& buckets = rations_.try_emplace(ration, limits::new_things).first->second;
  Verdict verdict = check(buckets, client, now, "requests of this kind");
  if (verdict) buckets.spend(client, now);
  return verdict;
}

Verdict Guard::check_password(std::string_view given, const Ip& client, Instant now) {
  if (password_hash_.empty()) return accept();
  if (given.empty()) return refuse(Code::bad_password, "This needs the server's host password.");
  if (Verdict may = check(wrong_passwords_, client, now, "wrong passwords"); !may) return may;

  // Hashes are all one length, so the time taken tells nothing of the password's.
  const std::string hash = hash_of(given);
  if (sodium_memcmp(hash.data(), password_hash_.data(), hash.size()) == 0) return accept();
  wrong_passwords_.spend(client, now);
  return refuse(Code::bad_password, "That is not the server's host password.");
}

Verdict Guard::may_try_code(const Ip& client, Instant now) const {
  return check(unknown_codes_, client, now, "unknown room codes");
}

Problem Guard::screen(const Problem& problem, bool by_invitation, const Ip& client, Instant now) {
  if (!problem.is(Code::no_room) && !problem.is(Code::bad_token)) return problem;
  if (const Verdict may = may_try_code(client, now); !may) return may.problem();
  // A false invitation costs a look in the store, as an unknown code does.
  if (problem.is(Code::no_room) || by_invitation) unknown_codes_.spend(client, now);
  return problem;
}

Verdict Guard::check(const Buckets& buckets, const Ip& client, Instant now,
                     std::string_view what) const {
  const Millis wait = rate_limits_ ? buckets.wait(client, now) : 0ms;
  if (wait == 0ms) return accept();
  const std::string seconds = std::to_string(std::chrono::ceil<std::chrono::seconds>(wait).count());
  Problem problem = refuse(Code::too_fast, "Too many " + std::string{what} +
                                               " came from this address. Wait " + seconds + " s.");
  problem.details = Details{{"seconds", seconds}};
  return problem;
}

}  // namespace parlour::net
