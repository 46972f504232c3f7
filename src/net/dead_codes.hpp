#pragma once

#include <deque>
#include <map>
#include <string>
#include <utility>

#include "net/ip.hpp"
#include "net/limits.hpp"

namespace parlour::net {

// The codes that each address has lately been told lead to no room. Asking again is no guess.
// They are soon forgotten, so that a guesser cannot collect many and wait for a room to take one.
class DeadCodes {
 public:
  // Codes are as typed.
  bool has(const Ip& client, std::string_view code, Instant now) const;
  void add(const Ip& client, std::string_view code, Instant now);

 private:
  using Key = std::pair<Ip, std::string>;
  using Expiries = std::map<Key, Instant>;

  static Key key_of(const Ip& client, std::string_view code);

  Expiries expiries_;
  std::deque<Expiries::iterator> oldest_first_;
};

}  // namespace parlour::net
