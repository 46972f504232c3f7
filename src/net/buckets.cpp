#include "net/buckets.hpp"

#include <algorithm>
#include <vector>

namespace parlour::net {

Millis Buckets::wait(const Ip& ip, Instant now) const {
  const auto found = full_at_.find(ip.subscriber());
  if (found == full_at_.end()) return 0ms;
  const Instant has_one_at = found->second - rate_.every * (rate_.burst - 1);
  return std::max(std::chrono::ceil<Millis>(has_one_at - now), 0ms);
}

void Buckets::spend(const Ip& ip, Instant now) {
  if (full_at_.size() >= most_addresses_) make_room(now);
  Instant& full_at = full_at_.try_emplace(ip.subscriber(), now).first->second;
  full_at = std::max(full_at, now) + rate_.every;
}

// Forgets the fuller half. Refusing new addresses instead would let a crowd lock everyone out.
void Buckets::make_room(Instant now) {
  std::vector<Instant> times;
  times.reserve(full_at_.size());
  for (const auto& [ip, full_at] : full_at_) times.push_back(full_at);
  const auto middle = times.begin() + std::ssize(times) / 2;
  std::ranges::nth_element(times, middle);
  const Instant horizon = std::max(*middle, now);
  std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= horizon; });
}

}  // namespace parlour::net
