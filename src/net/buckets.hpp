#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "net/limits.hpp"

namespace parlour::net {

// A token bucket for each key, such as an address.
template <class Key>
class Buckets {
 public:
  explicit Buckets(Rate rate, std::size_t most_keys = limits::addresses)
      : rate_(rate), most_keys_(most_keys) {}

  // How long until that key may spend one. Zero if it may now.
  Millis wait(const Key& key, Instant now) const {
    const auto found = buckets_.find(key);
    return found == buckets_.end() ? 0ms : found->second.wait(rate_, as_time(now));
  }

  void spend(const Key& key, Instant now) {
    if (buckets_.size() >= most_keys_) make_room(as_time(now));
    buckets_[key].take(rate_, as_time(now));
  }

  std::size_t size() const { return buckets_.size(); }

 private:
  // A bucket only subtracts one time from another, so any epoch will do.
  static Time as_time(Instant instant) {
    return Time{std::chrono::floor<Millis>(instant.time_since_epoch())};
  }

  // Forgets the fuller half. Refusing new keys instead would let a crowd lock everyone out.
  void make_room(Time now) {
    std::vector<double> spent;
    spent.reserve(buckets_.size());
    for (const auto& [key, bucket] : buckets_) spent.push_back(bucket.spent(rate_, now));
    const auto median = spent.begin() + std::ssize(spent) / 2;
    std::ranges::nth_element(spent, median);
    std::erase_if(buckets_,
                  [&](const auto& entry) { return entry.second.spent(rate_, now) <= *median; });
  }

  Rate rate_;
  std::size_t most_keys_;
  std::map<Key, Bucket> buckets_;
};

}  // namespace parlour::net
