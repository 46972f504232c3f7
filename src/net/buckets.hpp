#pragma once

#include <map>

#include "net/ip.hpp"
#include "net/limits.hpp"

namespace parlour::net {

// A token bucket for each address.
class Buckets {
 public:
  explicit Buckets(Rate rate, std::size_t most_addresses = limits::addresses)
      : rate_(rate), most_addresses_(most_addresses) {}

  // How long until that address may spend one. Zero if it may now.
  Millis wait(const Ip& ip, Instant now) const;
  void spend(const Ip& ip, Instant now);

  std::size_t size() const { return buckets_.size(); }

 private:
  void make_room(Time now);

  Rate rate_;
  std::size_t most_addresses_;
  std::map<Ip, Bucket> buckets_;
};

}  // namespace parlour::net
