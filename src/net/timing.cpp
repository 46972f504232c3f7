#include "net/timing.hpp"

#include "net/url.hpp"

namespace parlour::net {

bool Countdown::runs_out_after(int seconds) {
  if (!left_) return false;
  *left_ -= seconds;
  if (*left_ > 0) return false;
  stop();
  return true;
}

PingTracker::Due PingTracker::after_a_second(bool eager) {
  const int interval = eager ? limits::eager_ping_seconds : limits::ping_seconds;
  if (++seconds_since_ping_ < interval) return Due::nothing;
  return sent_ - answered_ < limits::unanswered_pings ? Due::ping : Due::give_up;
}

std::string PingTracker::ping(Instant now) {
  seconds_since_ping_ = 0;
  sent_at_[++sent_ % sent_at_.size()] = now;
  return std::to_string(sent_);
}

std::string PingTracker::probe(Instant now) {
  probe_ = sent_ + 1;
  return ping(now);
}

bool PingTracker::take_answer_to_probe() {
  if (!probe_ || answered_ < *probe_) return false;
  probe_.reset();
  return true;
}

std::optional<Millis> PingTracker::pong(std::string_view payload, Instant now) {
  const std::optional<std::int64_t> number = whole_number(payload);
  if (!number || *number <= answered_ || *number > sent_) return std::nullopt;
  answered_ = static_cast<std::uint32_t>(*number);
  // Probes can leave more pings open than there are times kept.
  if (sent_ - answered_ >= sent_at_.size()) return std::nullopt;
  return std::chrono::round<Millis>(now - sent_at_[answered_ % sent_at_.size()]);
}

}  // namespace parlour::net
