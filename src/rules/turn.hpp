#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "rules/played.hpp"
#include "rules/table.hpp"

namespace parlour {

template <class G>
class Referee;

// What the rules are given from outside.
struct Moment {
  Time now;
  Random& random;
  Time date = now;
};

// One command's or notice's chance to change the table. A record that is asked for in order to
// change it will be saved; if the rules then refuse, it is put back as it was.
template <class G>
class Turn : public Table<G> {
 public:
  using Shared = typename G::Shared;
  using Seat = typename G::Seat;

  // For durations and deadlines: it stays steady when the wall clock is set.
  Time now() const { return moment_.now; }
  // The wall clock, for the dates in logs and exports.
  Time date() const { return moment_.date; }
  Random& random() const { return moment_.random; }
  const Actor& actor() const { return actor_; }

  // The acting player's seat, and its record to change.
  SeatId seat_id() const { return actor_.seat.value(); }
  Seat& seat() { return edit_seat(seat_id()); }

  Seat& edit_seat(SeatId seat) {
    Seat& record = state_.seats.at(index_of(seat));
    seats_before_.try_emplace(seat, record);
    return record;
  }

  // This refreshes every seat's view, so in a large room keep it for what is rare.
  Shared& edit_shared() {
    if (!shared_before_) shared_before_ = state_.shared;
    return state_.shared;
  }

  void log(typename G::Entry entry) { entries_.push_back(std::move(entry)); }

  // Pings a linked seat, or ends its poll. HeardFrom follows, unless the link is dead.
  void ask_for_sign_of_life(SeatId seat) { asked_.push_back(seat); }
  // Says what a player did, for reports. Say each thing once.
  void record(SeatId seat, Played played) { plays_.emplace_back(seat, std::move(played)); }

  // A seat that no token holds. References to other seats do not survive this.
  SeatId seat_bot(std::string name) { return add_seat(std::move(name), true); }

  // Makes a player of a spectator. The turn is refused if that leaves too many.
  void sit(SeatId seat) {
    if (std::exchange(roster_.at(index_of(seat)).spectator, false)) sat_down_.push_back(seat);
  }

 private:
  friend class Referee<G>;

  Turn(State<G>& state, Roster& roster, const typename G::Content& content, const Moment& moment,
       Actor actor)
      : Table<G>(state, roster, content),
        state_(state),
        roster_(roster),
        moment_(moment),
        actor_(actor),
        seat_count_before_(roster.size()) {}

  SeatId add_seat(std::string name, bool bot) {
    const SeatId seat = seat_at(roster_.size());
    roster_.push_back({.seat = seat, .name = std::move(name), .bot = bot});
    seats_before_.try_emplace(seat, state_.seats.emplace_back());
    return seat;
  }

  void undo() {
    if (shared_before_) state_.shared = std::move(*shared_before_);
    for (auto& [seat, record] : seats_before_) state_.seats[index_of(seat)] = std::move(record);
    for (const SeatId seat : sat_down_) roster_[index_of(seat)].spectator = true;
    state_.seats.resize(seat_count_before_);
    roster_.resize(seat_count_before_);
  }

  State<G>& state_;
  Roster& roster_;
  Moment moment_;
  Actor actor_;

  std::optional<Shared> shared_before_;
  std::map<SeatId, Seat> seats_before_;
  std::size_t seat_count_before_;
  std::vector<typename G::Entry> entries_;
  std::vector<SeatId> asked_;
  std::vector<SeatId> sat_down_;
  std::vector<std::pair<SeatId, Played>> plays_;
};

}  // namespace parlour
