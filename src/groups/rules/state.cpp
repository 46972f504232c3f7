#include "groups/rules/state.hpp"

#include <algorithm>

#include "base/json_write.hpp"

namespace parlour::groups {
namespace {

// These times are dates, because other processes read them. One that lies further ahead than it
// ever could means that the clock was set back, and counts as past.
Millis time_left(const std::optional<Time>& until, Time date, Millis longest) {
  constexpr Millis drift = 5s;
  const Millis left = until.value_or(date) - date;
  return left > 0ms && left <= longest + drift ? left : 0ms;
}

}  // namespace

// The key is not stored, so the fingerprint cannot be used to test a guess at a name.
KeyedRequest KeyedRequest::of(const std::string& key, const std::vector<std::string>& fields) {
  return {hash_of(key), hash_of(json::write(key) + json::write(fields))};
}

std::optional<std::size_t> Activity::room_of(SeatId member) const {
  if (!tables) return 0;
  for (std::size_t at = 0; at < tables->size(); ++at) {
    if (std::ranges::count((*tables)[at], member) > 0) return at;
  }
  return std::nullopt;
}

bool Assignment::is_for(SeatId seat) const {
  return !seats || std::ranges::binary_search(*seats, seat);
}

bool Shared::shows_names(Time date) const {
  return time_left(names_shown_until, date, names_shown_for) > 0ms;
}

bool Shared::has_ended(const RoomCode& room) const {
  return std::ranges::find(ended, room) != ended.end();
}

void Shared::end_activity() {
  // The largest group fills 250 tables.
  constexpr std::ptrdiff_t most_remembered = 500;
  if (!activity) return;
  ended.insert(ended.end(), activity->codes.begin(), activity->codes.end());
  if (std::ssize(ended) > most_remembered)
    ended.erase(ended.begin(), ended.end() - most_remembered);
  activity.reset();
}

Millis Seat::wait_left(Time date) const { return time_left(waits_until, date, longest_wait); }

}  // namespace parlour::groups
