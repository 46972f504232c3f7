#include "rooms/views/audience.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "base/invariant.hpp"

namespace parlour {
namespace {

constexpr Millis pulse_interval = 250ms;
constexpr Millis longest_poll = 25s;
// Sending comes after the commit, where no clock can stop it, and takes longer the more is sent.
constexpr std::size_t most_bytes_at_once = std::size_t{256} * 1024;

}  // namespace

void Audience::add(const WatcherPtr& watcher, Time now) {
  invariant(!watcher->is_in_audience, "a watcher is in one audience, once");
  watcher->is_in_audience = true;
  watchers_.emplace(watcher->actor.seat, watcher);
  enqueue(watcher);
  if (watcher->kind == Watcher::Kind::poll) {
    polls_.push_back({now + longest_poll, watcher});
  } else {
    watcher->is_owed_a_view = true;
  }
}

void Audience::remove(const WatcherPtr& watcher) {
  invariant(watcher->is_in_audience, "only a watcher who came in goes out");
  watcher->is_in_audience = false;
  const auto [first, last] = watchers_.equal_range(watcher->actor.seat);
  watchers_.erase(
      std::find_if(first, last, [&](const auto& entry) { return entry.second == watcher; }));
}

void Audience::owe_view(const WatcherPtr& watcher) {
  watcher->is_owed_a_view = true;
  enqueue(watcher);
}

void Audience::enqueue(const WatcherPtr& watcher) {
  if (!std::exchange(watcher->is_queued, true)) queue_.push_back(watcher);
}

std::vector<WatcherPtr> Audience::everyone() const {
  std::vector<WatcherPtr> all;
  all.reserve(watchers_.size());
  for (const auto& [seat, watcher] : watchers_) all.push_back(watcher);
  return all;
}

std::vector<WatcherPtr> Audience::at(SeatId seat) const {
  std::vector<WatcherPtr> found;
  const auto [first, last] = watchers_.equal_range(seat);
  for (auto entry = first; entry != last; ++entry) found.push_back(entry->second);
  return found;
}

void Audience::note(const News& news, const Room& room) {
  concerns_everyone_ |= views_.note(news, room);
  if (concerns_everyone_) return;
  for (const SeatId seat : news.seats) {
    const auto [first, last] = watchers_.equal_range(seat);
    for (auto entry = first; entry != last; ++entry) enqueue(entry->second);
  }
}

std::optional<Time> Audience::next_wake() const {
  return earliest({
      views_.holds_changes() ? std::optional{last_pulse_ + pulse_interval} : std::nullopt,
      polls_.empty() ? std::nullopt : std::optional{polls_.front().gives_up_at},
  });
}

void Audience::release_what_is_due(Time now) {
  if (views_.holds_changes() && now >= last_pulse_ + pulse_interval) {
    views_.pulse();
    last_pulse_ = now;
    concerns_everyone_ = true;
  }
  for (; !polls_.empty(); polls_.pop_front()) {
    const WatcherPtr watcher = polls_.front().watcher.lock();
    if (!watcher || !watcher->is_in_audience) continue;
    if (now < polls_.front().gives_up_at) break;
    owe_view(watcher);
  }
}

// Gives how many there was time for.
std::size_t Audience::refresh_first_in_queue(const Room& room, const Clock& clock, Time start) {
  constexpr std::size_t most_at_once = 256;
  constexpr std::size_t between_looks_at_clock = 8;
  constexpr Millis longest_turn = 2ms;
  std::size_t count = 0;
  for (const WatcherPtr& watcher : queue_) {
    const bool has_just_asked = !watcher->has_first_view && watcher->kind != Watcher::Kind::poll;
    if (watcher->is_in_audience) views_.refresh(room, watcher->actor, has_just_asked);
    if (++count == most_at_once) break;
    if (count % between_looks_at_clock == 0 && clock.now() >= start + longest_turn) break;
  }
  return count;
}

std::vector<ViewMessage> Audience::take_messages(const Room& room, const Clock& clock) {
  const Time now = clock.now();
  release_what_is_due(now);
  if (std::exchange(concerns_everyone_, false)) {
    for (const auto& [seat, watcher] : watchers_) enqueue(watcher);
  }
  const std::span ready = std::span{queue_}.first(refresh_first_in_queue(room, clock, now));

  std::vector<ViewMessage> messages;
  messages.reserve(ready.size());
  std::shared_ptr<const std::string> view;
  std::optional<std::pair<bool, Version>> view_is_for;
  std::ptrdiff_t told = 0;
  std::size_t bytes = 0;
  for (WatcherPtr& watcher : ready) {
    if (bytes >= most_bytes_at_once) break;
    ++told;
    watcher->is_queued = false;
    if (!watcher->is_in_audience) continue;
    const bool has_news = views_.last_change_for(watcher->actor) > watcher->seen;
    if (!std::exchange(watcher->is_owed_a_view, false) && !has_news) continue;

    std::optional<std::pair<bool, Version>> needs;
    if (views_.lacks_only_shared(*watcher)) needs.emplace(watcher->takes_patches, watcher->seen);
    if (!needs || needs != view_is_for) {
      std::string text = views_.compose(room, *watcher, now);
      if (!view || *view != text) view = std::make_shared<const std::string>(std::move(text));
      view_is_for = needs;
    }
    watcher->seen = versions_.current();
    watcher->has_first_view = true;
    bytes += view->size();
    messages.push_back({std::move(watcher), view});
  }
  queue_.erase(queue_.begin(), queue_.begin() + told);
  return messages;
}

}  // namespace parlour
