#include "net/buckets.hpp"

#include <algorithm>
#include <vector>

namespace parlour::net {
namespace {

// A bucket only subtracts one time from another, so any epoch will do.
Time as_time(Instant instant) {
  return Time{std::chrono::floor<Millis>(instant.time_since_epoch())};
}

}  // namespace

Millis Buckets::wait(const Ip& ip, Instant now) const {
  const auto found = buckets_.find(ip.subscriber());
  return found == buckets_.end() ? 0ms : found->second.wait(rate_, as_time(now));
}

void Buckets::spend(const Ip& ip, Instant now) {
  if (buckets_.size() >= most_addresses_) make_room(as_time(now));
  buckets_[ip.subscriber()].take(rate_, as_time(now));
}

// Forgets the fuller half. Refusing new addresses instead would let a crowd lock everyone out.
void Buckets::make_room(Time now) {
  std::vector<double> spent;
  spent.reserve(buckets_.size());
  for (const auto& [ip, bucket] : buckets_) spent.push_back(bucket.spent(rate_, now));
  const auto median = spent.begin() + std::ssize(spent) / 2;
  std::ranges::nth_element(spent, median);
  std::erase_if(buckets_,
                [&](const auto& entry) { return entry.second.spent(rate_, now) <= *median; });
}

}  // namespace parlour::net
