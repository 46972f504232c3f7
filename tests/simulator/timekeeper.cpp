#include "timekeeper.hpp"

#include <algorithm>
#include <utility>

namespace parlour::simulator {

void Timekeeper::set_date(Random& random) {
  ++dates_set_;
  timeline_.move_date(std::chrono::minutes{random.between(1, 120)} * (random.one_in(2) ? 1 : -1));
}

void Timekeeper::sleep(Random& random) {
  ++sleeps_;
  stand_still(Millis{random.between(3100, 60'000)});
}

void Timekeeper::stall(Random& random) { stand_still(Millis{random.between(100, 1500)}); }

void Timekeeper::stand_still(Millis span) {
  timeline_.sleep(span);
  woke_at_ = timeline_.now();
}

Timekeeper::Watch::Watch(const Timekeeper& keeper, const Match& match)
    : keeper_(keeper),
      match_(match),
      loaded_at_(keeper.timeline_.now()),
      sleeps_heard_(keeper.sleeps_) {}

Timing Timekeeper::Watch::timing() const {
  return {keeper_.timeline_.now(), lead_, keeper_.dates_set_};
}

void Timekeeper::Watch::check_clock(Millis lead, Fingerprint state) {
  lead_ = lead;
  Ledger& ledger = keeper_.ledger_;
  const Time shown = keeper_.timeline_.now() + lead;
  if (!match_.next_deadline()) {
    return ledger.expect(std::chrono::abs(shown - keeper_.timeline_.date()) < 1s,
                         "a room with no deadline did not take up the date");
  }
  const Timing saved = ledger.timing_of(state);
  if (saved.dates_set == keeper_.dates_set_) {
    ledger.expect(std::chrono::abs(lead - saved.lead) < 2s, "loading a room moved its deadline");
  } else {
    ledger.expect(shown > saved.at + saved.lead - 6s, "setting the date back froze a room");
  }
}

void Timekeeper::Watch::check_turn(const Notice* news) {
  Ledger& ledger = keeper_.ledger_;
  const Time now = keeper_.timeline_.now();
  const Millis awake_for = now - std::max(loaded_at_, keeper_.woke_at_);
  if (news && std::holds_alternative<Restarted>(*news)) {
    sleeps_heard_ = keeper_.sleeps_;
    ledger.expect(awake_for <= 1s, "a game heard of a gap late, or of one that never was");
  }
  ledger.expect(sleeps_heard_ == keeper_.sleeps_, "a game went on without hearing of a sleep");

  const Time due = match_.next_deadline().value_or(Time::max());
  if (news && std::holds_alternative<DeadlinePassed>(*news)) {
    ledger.expect(due <= now, "a deadline was met early");
  }
  // A turn may set a deadline that has passed already, as a late sign of life does to a hold.
  if (std::exchange(due_, due) != due) due_set_at_ = last_turn_at_;
  last_turn_at_ = now;
  // A commit that is under way can hold a deadline up.
  ledger.expect(awake_for < 500ms || std::max(due, due_set_at_) > now - 500ms,
                "a deadline was met late");
}

}  // namespace parlour::simulator
