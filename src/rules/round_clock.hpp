#pragma once

#include <optional>

#include "base/result.hpp"
#include "base/time.hpp"

namespace parlour::rounds {

inline constexpr Millis countdown = 3s;
// An answer given just before the bell is still on its way just after it.
inline constexpr Millis grace = 500ms;

BOOST_DEFINE_ENUM_CLASS(Phase, waiting, countdown, playing, over)

// Where the latest round stands. Views do not know the time, so the phase is stored.
struct Clock {
  Phase phase = Phase::waiting;
  std::optional<Time> starts_at;
  // The bell, unless the round has no clock.
  std::optional<Time> ends_at;

  // With 0 seconds the round goes on until it is ended.
  static Clock set(Time now, Millis wait, int seconds);

  bool is_running() const { return phase == Phase::countdown || phase == Phase::playing; }
  bool has_run_out(Time now) const { return ends_at && now >= *ends_at + grace; }
  bool takes_answers(Time now) const;
  std::optional<Time> next_change() const;
  void stop(Time now);
};
BOOST_DESCRIBE_STRUCT(Clock, (), (phase, starts_at, ends_at))

BOOST_DEFINE_ENUM_CLASS(RoundReason, bad_seconds)

Verdict check_seconds(int seconds);

}  // namespace parlour::rounds
