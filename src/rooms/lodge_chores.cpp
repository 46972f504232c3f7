#include "rooms/lodge.hpp"

namespace parlour {

void Lodge::erase_expired() {
  // A few at a time, so that moves get their turn in between.
  constexpr std::size_t at_once = 100;
  const Time before = clock_.now() - std::chrono::days{settings_.keep_days};
  errands_.run<std::vector<std::string>>(
      [before](Store& store) { return store.erase_unopened(before, at_once); },
      [this](const Result<std::vector<std::string>>& erased) {
        if (is_stopping_) return;
        const Millis pause = !erased ? 1min : erased->size() == at_once ? 100ms : 1h;
        alarms_.ring_by("expiry", clock_.now() + pause, [this] { erase_expired(); });
        if (!erased) return;
        for (const std::string& code : *erased) {
          if (LiveRoom* room = find(code)) room->check_claim();
        }
      });
}

// Past the limit no room is made, but those that exist can still grow, so they need a bound too.
void Lodge::measure_space() {
  constexpr std::int64_t kept_for_games = std::int64_t{1} << 30;
  if (std::chrono::abs(clock_.now() - space_measured_at_) < 5s) return;
  space_measured_at_ = clock_.now();
  errands_.run<std::int64_t>(&Store::bytes_used, [this](const Result<std::int64_t>& used) {
    if (used) surroundings_.store_is_full = *used >= settings_.max_data_bytes + kept_for_games;
  });
}

void Lodge::watch_rivals(Threads& threads) {
  const auto on_claimed = [this, &threads](std::string code, Claim claim) {
    threads.on_rooms_thread([this, code = std::move(code), claim] {
      if (LiveRoom* room = find(code); room && room->claim != claim) room->check_claim();
    });
  };
  store_.watch(
      {on_claimed, [this, &threads] { threads.on_rooms_thread([this] { check_claims(); }); }});
  watch_for_stalls();
}

// A process that was frozen may have lost rooms without hearing of it.
void Lodge::watch_for_stalls() {
  const Time due = clock_.now() + 1s;
  alarms_.ring_by("stall", due, [this, due] {
    if (clock_.now() > due + 2s) check_claims();
    watch_for_stalls();
  });
}

void Lodge::check_claims() {
  for (const auto& [code, room] : rooms_) room->check_claim();
}

}  // namespace parlour
