#include "rooms/state/changes.hpp"

#include <algorithm>
#include <iterator>

namespace parlour {

void ChangeTracker::note(Changes changes) {
  unsaved.shared |= changes.shared;
  news.shared |= changes.shared;
  for (const SeatId seat : changes.seats) {
    unsaved.seats.insert(seat);
    news.seats.push_back(seat);
  }
  unsaved.members.insert(changes.sat_down.begin(), changes.sat_down.end());
  news.presence |= !changes.sat_down.empty();
  if (keeps_plays) std::ranges::move(changes.plays, std::back_inserter(unsaved.plays));
  const bool was_full = log.is_full();
  const std::size_t bytes_before = log.bytes();
  for (std::string& entry : changes.log) log.append(std::move(entry));
  // The room's record holds the log's size. To the kibibyte will do, so most moves leave it alone.
  unsaved.room |= log.bytes() / 1024 != bytes_before / 1024;
  news.settings |= log.is_full() && !was_full;
  news.asked.insert(news.asked.end(), changes.asked.begin(), changes.asked.end());
}

}  // namespace parlour
