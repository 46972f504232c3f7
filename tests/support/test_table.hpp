#pragma once

#include <gmock/gmock.h>

#include <map>
#include <ostream>
#include <stdexcept>

#include "rules/referee.hpp"
#include "support/series.hpp"

namespace parlour {

template <class T>
void PrintTo(const Result<T>& result, std::ostream* out) {
  *out << (result ? "accepted" : result.problem().code + ": " + result.problem().message);
}

MATCHER(Accepted, "") { return static_cast<bool>(arg); }
MATCHER_P(Refused, code, "") { return !arg && arg.problem().is(code); }

// A game's typed rules with a clock and seeded draws, for tests that tell a story.
template <class G>
class TestTable {
 public:
  using Outcome = typename Referee<G>::Outcome;
  static constexpr Time start{1'800'000'000'000ms};

  // `content` must outlive the table.
  explicit TestTable(const typename G::Content& content, const typename G::Options& options = {},
                     RoomKind kind = RoomKind::hosted, std::uint64_t seed = 1)
      : random_(seed),
        referee_({must(open(Opening<G>{options, content, kind, start, random_})), {}}, {},
                 content) {}

  static Result<typename G::Shared> try_open(const typename G::Content& content,
                                             const typename G::Options& options) {
    Random random{1};
    return open(Opening<G>{options, content, RoomKind::hosted, start, random});
  }

  Outcome try_join(const std::string& name, bool host = false, PastPtr past = {}) {
    return logged(referee_.admit(moment(), name, host, std::move(past)));
  }

  // Seats a player, who is then online.
  SeatId join(const std::string& name, bool host = false) {
    must(try_join(name, host));
    const SeatId seat = referee_.roster().back().seat;
    set_online(seat, true);
    return seat;
  }

  SeatId watch(const std::string& name) {
    must(referee_.admit_spectator(moment(), name));
    const SeatId seat = referee_.roster().back().seat;
    set_online(seat, true);
    return seat;
  }

  template <class Command>
  Outcome play(const Actor& actor, const Command& command) {
    return logged(referee_.play(moment(), actor, command));
  }

  template <class Command>
  Outcome play(SeatId seat, const Command& command) {
    return play(Actor{.seat = seat}, command);
  }

  template <class Command>
  Outcome host(const Command& command) {
    return play(Actor{.host = true}, command);
  }

  void tell(const Notice& news) { must(logged(referee_.tell(moment(), news))); }

  void set_online(SeatId seat, bool online) {
    member(seat).online = online;
    online ? tell(CameOnline{seat}) : tell(WentOffline{seat});
  }

  void set_removed(SeatId seat, bool removed) {
    member(seat).removed = removed;
    removed ? tell(SeatRemoved{seat}) : tell(SeatRestored{seat});
  }

  void erase(SeatId seat) {
    set_removed(seat, true);
    member(seat) = {.seat = seat, .name = member(seat).name, .removed = true, .erased = true};
    must(logged(referee_.erase(moment(), seat)));
    member(seat).name.clear();
    if constexpr (G::hooks.forget_in_log) {
      for (auto& entry : log_) forget_in_log(entry, seat);
    }
  }

  void restart() {
    for (Member& each : referee_.roster()) {
      each.online = false;
      each.round_trip.reset();
    }
    tell(Restarted{});
  }

  // Moves the clock on, through every deadline on the way.
  void wait(Millis time) {
    const Time end = now_ + time;
    for (auto due = next_deadline(); due && *due <= end; due = next_deadline()) {
      now_ = std::max(now_, *due);
      tell(DeadlinePassed{});
    }
    now_ = end;
  }

  Time now() const { return now_; }
  std::optional<Time> next_deadline() const { return referee_.next_deadline(); }
  Table<G> table() const { return referee_.table(); }
  Review<G> review(const Actor& actor = {.host = true}) {
    return {table(), series_of(log_), actor, random_};
  }

  auto shared() const { return shared_view(table()); }
  auto seat(SeatId seat) const { return seat_view(table(), seat); }

  // All that the rules have recorded of the seat, in order.
  std::vector<Played> plays(SeatId seat) const {
    const auto found = plays_.find(seat);
    return found == plays_.end() ? std::vector<Played>{} : found->second;
  }

  // For setting a scene, such as the cards dealt.
  State<G>& state() { return referee_.state(); }
  Member& member(SeatId seat) { return referee_.roster().at(index_of(seat)); }

 private:
  template <class T>
  static T must(Result<T> result) {
    if (!result) throw std::logic_error(result.problem().message);
    return *std::move(result);
  }

  Moment moment() { return {now_, random_}; }

  Outcome logged(Outcome outcome) {
    if (!outcome) return outcome;
    log_.insert(log_.end(), outcome->log.begin(), outcome->log.end());
    for (const auto& [seat, played] : outcome->plays) plays_[seat].push_back(played);
    return outcome;
  }

  Time now_ = start;
  Random random_;
  Referee<G> referee_;
  std::vector<typename G::Entry> log_;
  std::map<SeatId, std::vector<Played>> plays_;
};

}  // namespace parlour
