#pragma once

#include <boost/container/flat_map.hpp>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "rooms/views/views.hpp"

namespace parlour {

struct ViewMessage {
  WatcherPtr watcher;
  // Shared among those who are sent the same text.
  std::shared_ptr<const std::string> view;
};

// A room's watchers, and which view to send to each. A move by one seat in a thousand looks at
// that seat's watchers alone.
class Audience {
 public:
  explicit Audience(VersionCounter& versions) : versions_(versions), views_(versions) {}

  void add(const WatcherPtr& watcher, Time now);
  void remove(const WatcherPtr& watcher);
  void owe_view(const WatcherPtr& watcher);
  std::vector<WatcherPtr> everyone() const;
  std::vector<WatcherPtr> at(SeatId seat) const;
  std::size_t count_at(std::optional<SeatId> seat) const { return watchers_.count(seat); }
  bool is_empty() const { return watchers_.empty(); }

  void note(const News& news, const Room& room);
  std::optional<Time> next_wake() const;
  // A crowd is told a few hundred at a time, so that other rooms get their turn in between.
  std::vector<ViewMessage> take_messages(const Room& room, const Clock& clock);
  bool has_more_messages() const { return !queue_.empty(); }

 private:
  struct Poll {
    Time gives_up_at;
    std::weak_ptr<Watcher> watcher;
  };

  void enqueue(const WatcherPtr& watcher);
  void release_what_is_due(Time now);
  std::size_t refresh_first_in_queue(const Room& room, const Clock& clock, Time start);

  const VersionCounter& versions_;
  Views views_;
  // By seat, in order of arrival.
  boost::container::flat_multimap<std::optional<SeatId>, WatcherPtr> watchers_;
  std::deque<Poll> polls_;
  // Those whom the news since their last message may concern.
  std::vector<WatcherPtr> queue_;
  bool concerns_everyone_ = false;
  Time last_pulse_;
};

}  // namespace parlour
