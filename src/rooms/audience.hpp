#pragma once

#include <boost/container/flat_map.hpp>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "rooms/views.hpp"

namespace parlour {

struct Telling {
  WatcherPtr watcher;
  // Shared among those who are told the same.
  std::shared_ptr<const std::string> view;
};

// A room's watchers, and which of them to tell what. A move by one seat in a thousand looks at
// that seat's watchers alone.
class Audience {
 public:
  explicit Audience(Version first) : views_(first) {}

  Version version() const { return views_.version(); }
  Version next_version() { return views_.next_version(); }

  void add(const WatcherPtr& watcher, Time now);
  void remove(const WatcherPtr& watcher);
  void owe_view(const WatcherPtr& watcher);
  std::vector<WatcherPtr> everyone() const;
  std::size_t count_at(std::optional<SeatId> seat) const { return watchers_.count(seat); }
  bool is_empty() const { return watchers_.empty(); }

  void note(const News& news, const Room& room);
  std::optional<Time> next_wake() const;
  std::vector<Telling> tell(const Room& room, Time now);

 private:
  struct Poll {
    Time gives_up_at;
    std::weak_ptr<Watcher> watcher;
  };

  void heed_the_clock(Time now);

  Views views_;
  // By seat, in order of arrival.
  boost::container::flat_multimap<std::optional<SeatId>, WatcherPtr> watchers_;
  std::deque<Poll> polls_;
  std::vector<WatcherPtr> concerned_;
  bool concerns_everyone_ = false;
  Time last_pulse_;
};

}  // namespace parlour
