#include "rooms/cache/expiry.hpp"

namespace parlour {
namespace {

// A few at a time, so that moves get their turn in between.
constexpr std::size_t erased_at_once = 100;
constexpr Millis pause_when_erasing = 100ms;
constexpr Millis pause_when_waiting = 1min;
constexpr Millis pause_when_idle = 1h;
// A minute is added, since another server may count time from before the room became overdue.
constexpr Millis grace = 24h + pause_when_waiting;

}  // namespace

Expiry::Expiry(RoomCache& cache) : cache_(cache) { take_step(0ms); }

// Each process adds its pause to the total that it last saw, and the store keeps the highest sum.
// So time that several processes run through counts once. A pause that was slept through counts
// for no more than its length.
void Expiry::take_step(Millis running_time) {
  const Time today = cache_.context().clock.date();
  const ExpiryStep step{.opened_before = today - std::chrono::days{cache_.settings().keep_days},
                        .running_time = running_time,
                        .grace = grace,
                        .most_erased = erased_at_once};
  cache_.store_queue().run<ExpiryReport>(
      [step](Store& store) { return store.expire(step); },
      [this, running_time](const Result<ExpiryReport>& report) {
        if (cache_.is_stopping()) return;
        if (!report) return plan_step(pause_when_waiting, running_time);
        for (const RoomCode& code : report->erased) {
          if (LiveRoom* room = cache_.find(code)) cache_.check_claim(*room);
        }
        if (!report->any_overdue) return plan_step(pause_when_idle, report->running_time);
        const Millis pause = report->erased.empty() ? pause_when_waiting : pause_when_erasing;
        plan_step(pause, report->running_time + pause);
      });
}

void Expiry::plan_step(Millis pause, Millis running_time) {
  cache_.alarms().ring_by("expiry", cache_.context().clock.now() + pause,
                          [this, running_time] { take_step(running_time); });
}

}  // namespace parlour
