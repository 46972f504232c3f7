#include "net/guard.hpp"

namespace parlour::net {

Guard::Guard(const Settings& settings)
    : rate_limits_(settings.rate_limits), proxies_(settings.proxies) {
  if (!settings.host_password.empty()) password_.emplace(settings.host_password);
}

Verdict Guard::take(Ration ration, const Ip& client, Instant now) {
  Buckets<Ip>& buckets = rations_.try_emplace(ration, limits::new_things).first->second;
  Verdict verdict = refuse_if_waiting(buckets.wait(client.subscriber(), now),
                                      "requests of this kind came from this address");
  if (verdict) buckets.spend(client.subscriber(), now);
  return verdict;
}

Result<AddressCounts::Ticket> Guard::count_connection(const Ip& client) {
  if (!rate_limits_ || is_among(client, proxies_)) return AddressCounts::Ticket{};
  if (connections_.of(client.subscriber()) >= limits::connections_per_address) {
    return refuse(Code::too_fast, "Too many connections are open from this address.");
  }
  return connections_.add(client.subscriber());
}

Result<std::string> Guard::check_password(const PasswordAttempt& attempt, Instant now) {
  if (!password_) return std::string{};
  if (attempt.password.empty()) {
    return refuse(Code::bad_password, "This needs the server's host password.");
  }
  const std::string& mark = attempt.device_mark;
  const Ip address = attempt.client.subscriber();
  const bool is_known = password_->is_device_mark(mark);
  const Verdict may = is_known ? refuse_if_waiting(wrong_passwords_by_device_.wait(mark, now),
                                                   "wrong passwords came from this device")
                               : refuse_if_waiting(wrong_passwords_.wait(address, now),
                                                   "wrong passwords came from this address");
  if (!may) return may.problem();

  if (password_->matches(attempt.password)) return is_known ? mark : password_->new_device_mark();
  is_known ? wrong_passwords_by_device_.spend(mark, now) : wrong_passwords_.spend(address, now);
  return refuse(Code::bad_password, "That is not the server's host password.");
}

Verdict Guard::may_try_code(const CodeAttempt& attempt, Instant now) const {
  const Millis wait = unknown_codes_.wait(attempt.client.subscriber(), now);
  if (wait > 0ms && dead_codes_.has(attempt.client, attempt.code, now)) return accept();
  return refuse_if_waiting(wait, "unknown room codes came from this address");
}

Problem Guard::screen(const Problem& problem, const CodeAttempt& attempt, Instant now) {
  const bool is_dead = problem.is(Code::no_room);
  if (!is_dead && !problem.is(Code::bad_token)) return problem;
  if (is_dead && dead_codes_.has(attempt.client, attempt.code, now)) return problem;
  if (const Verdict may = may_try_code(attempt, now); !may) return may.problem();

  if (is_dead) dead_codes_.add(attempt.client, attempt.code, now);
  // A false invitation costs a look in the store, as an unknown code does.
  if (is_dead || attempt.by_invitation) unknown_codes_.spend(attempt.client.subscriber(), now);
  return problem;
}

Verdict Guard::refuse_if_waiting(Millis wait, std::string_view what) const {
  if (!rate_limits_ || wait == 0ms) return accept();
  const std::string seconds = std::to_string(std::chrono::ceil<std::chrono::seconds>(wait).count());
  Problem problem =
      refuse(Code::too_fast, "Too many " + std::string{what} + ". Wait " + seconds + " s.");
  problem.details = Details{{"seconds", seconds}};
  return problem;
}

}  // namespace parlour::net
