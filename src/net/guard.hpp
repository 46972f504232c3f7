#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "net/address_counts.hpp"
#include "net/buckets.hpp"
#include "net/dead_codes.hpp"
#include "net/host_password.hpp"
#include "net/settings.hpp"

namespace parlour::net {

// What an address may ask for only so often. Each has a bucket of its own.
enum class Ration { rooms, seats, uploads, qr_codes };

// A request about a room, which may be a guess at its code.
struct CodeAttempt {
  Ip client;
  // As typed.
  std::string code;
  bool by_invitation = false;
};

struct PasswordAttempt {
  Ip client;
  std::string password;
  // What an earlier right password gave this device, if anything.
  std::string device_mark;
};

// Holds each address to its limits, and keeps the host password.
class Guard {
 public:
  explicit Guard(const Settings& settings);

  Verdict take(Ration ration, const Ip& client, Instant now);

  // A trusted proxy's own connections are not counted: count each of its clients' requests.
  Result<AddressCounts::Ticket> count_connection(const Ip& client);

  // Gives the mark for the device to keep, or an empty text if the server has no password.
  // Giving none is not a guess. After too many wrong ones even the right one must wait: those of
  // a device with a mark count against that device alone, and all others against their address.
  Result<std::string> check_password(const PasswordAttempt& attempt, Instant now);

  // Refuses an address that has tried too many codes, unless it knows this one to be dead.
  Verdict may_try_code(const CodeAttempt& attempt, Instant now) const;
  // Counts a room's refusal if it shows a guess. Past the limit, it hides whether the room exists.
  Problem screen(const Problem& problem, const CodeAttempt& attempt, Instant now);

 private:
  // `what` ends the sentence "Too many …".
  Verdict refuse_if_waiting(Millis wait, std::string_view what) const;

  bool rate_limits_;
  std::vector<Subnet> proxies_;
  std::optional<HostPassword> password_;
  AddressCounts connections_;
  std::map<Ration, Buckets<Ip>> rations_;
  Buckets<Ip> wrong_passwords_{limits::wrong_passwords};
  Buckets<std::string> wrong_passwords_by_device_{limits::wrong_passwords};
  Buckets<Ip> unknown_codes_{limits::unknown_codes};
  DeadCodes dead_codes_;
};

}  // namespace parlour::net
