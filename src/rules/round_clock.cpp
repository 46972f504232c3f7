#include "rules/round_clock.hpp"

#include <algorithm>

namespace parlour::rounds {

Clock Clock::set(Time now, Millis wait, int seconds) {
  Clock clock{.phase = wait > 0ms ? Phase::countdown : Phase::playing, .starts_at = now + wait};
  if (seconds > 0) clock.ends_at = now + wait + std::chrono::seconds{seconds};
  return clock;
}

bool Clock::takes_answers(Time now) const {
  const bool has_begun = phase == Phase::playing || (phase == Phase::countdown && now >= starts_at);
  return has_begun && !has_run_out(now);
}

std::optional<Time> Clock::next_change() const {
  if (phase == Phase::countdown) return starts_at;
  if (phase == Phase::playing && ends_at) return *ends_at + grace;
  return std::nullopt;
}

void Clock::stop(Time now) {
  phase = Phase::over;
  if (ends_at) ends_at = std::min(*ends_at, now);
}

Verdict check_seconds(int seconds) {
  if (seconds == 0 || (seconds >= 5 && seconds <= 3600)) return accept();
  return refuse(Code::out_of_range, "Choose a time from 5 to 3,600 seconds, or 0 for no clock.")
      .because(RoundReason::bad_seconds);
}

}  // namespace parlour::rounds
