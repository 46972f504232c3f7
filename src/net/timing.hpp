#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/limits.hpp"

// A connection has no timer. It is visited once a second and counts those visits, so that a
// server that stalls does not then blame its clients.
namespace parlour::net {

class Countdown {
 public:
  // The first visit may come at once, so it does not count.
  void start(int seconds) { left_ = seconds + 1; }
  void stop() { left_.reset(); }

  // True once, when the time is up.
  bool runs_out_after(int seconds);

 private:
  std::optional<int> left_;
};

// When to ping one socket, and what its answers say.
class PingTracker {
 public:
  enum class Due { nothing, ping, give_up };

  Due after_a_second(bool eager);

  // Gives the payload to send.
  std::string ping(Instant now);
  // A ping that asks for a sign of life. The pong to an earlier one does not answer it.
  std::string probe(Instant now);
  // True once, after the latest probe has been answered.
  bool take_answer_to_probe();
  // The round trip, if this answers a ping that was still open.
  std::optional<Millis> pong(std::string_view payload, Instant now);

 private:
  std::array<Instant, limits::unanswered_pings> sent_at_{};
  std::uint32_t sent_ = 0;
  std::uint32_t answered_ = 0;
  std::optional<std::uint32_t> probe_;
  int seconds_since_ping_ = 0;
};

}  // namespace parlour::net
