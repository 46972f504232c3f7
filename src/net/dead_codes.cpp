#include "net/dead_codes.hpp"

#include "rooms/codes.hpp"

namespace parlour::net {

bool DeadCodes::has(const Ip& client, std::string_view code, Instant now) const {
  const auto found = expiries_.find(key_of(client, code));
  return found != expiries_.end() && now < found->second;
}

void DeadCodes::add(const Ip& client, std::string_view code, Instant now) {
  while (!oldest_first_.empty() &&
         (oldest_first_.front()->second <= now || oldest_first_.size() >= limits::dead_codes)) {
    expiries_.erase(oldest_first_.front());
    oldest_first_.pop_front();
  }
  const auto [entry, is_new] =
      expiries_.emplace(key_of(client, code), now + limits::dead_code_life);
  if (is_new) oldest_first_.push_back(entry);
}

DeadCodes::Key DeadCodes::key_of(const Ip& client, std::string_view code) {
  return {client.subscriber(), tidy_code(code).text()};
}

}  // namespace parlour::net
