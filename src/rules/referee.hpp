#pragma once

#include <string>
#include <utility>
#include <vector>

#include "rules/game.hpp"
#include "rules/seating.hpp"

namespace parlour {

// The records that a turn asked to change, and what it logged and recorded.
template <class Entry>
struct Changed {
  bool shared = false;
  std::vector<SeatId> seats;
  std::vector<Entry> log;
  // The seats to ask for a sign of life.
  std::vector<SeatId> asked;
  std::vector<std::pair<SeatId, Played>> plays;
  // The spectators who became players.
  std::vector<SeatId> sat_down;
};

// Holds one game's state, and gives the rules their turns: each takes effect whole or not at all.
template <class G>
class Referee {
 public:
  using Outcome = Result<Changed<typename G::Entry>>;

  Referee(State<G> state, Roster roster, const typename G::Content& content)
      : state_(std::move(state)), roster_(std::move(roster)), content_(content) {}

  Table<G> table() const { return {state_, roster_, content_}; }
  State<G>& state() { return state_; }
  Roster& roster() { return roster_; }
  void set_clock_lead(Millis lead) { clock_lead_ = lead; }

  std::size_t seats() const {
    if constexpr (G::hooks.seat_limit) return seat_limit(table());
    return G::traits.max_seats;
  }

  // The newcomer takes the roster's last place.
  Outcome admit(const Moment& moment, std::string name, bool host, PastPtr past = {}) {
    return give_turn(moment, {.host = host}, [&](Turn<G>& turn) {
      turn.actor_.seat = turn.add_seat(std::move(name), false);
      roster_.back().past = std::move(past);
      return welcome(turn);
    });
  }

  Outcome admit_spectator(const Moment& moment, std::string name) {
    return give_turn(moment, {}, [&](Turn<G>& turn) {
      roster_[index_of(turn.add_seat(std::move(name), false))].spectator = true;
      return check_space_to_watch(roster_);
    });
  }

  // The newcomer takes someone else's seat, and nothing is left of its record.
  Outcome reseat(const Moment& moment, SeatId seat, std::string name) {
    Member before = std::exchange(roster_.at(index_of(seat)), {seat, std::move(name)});
    Outcome outcome = give_turn(moment, {.seat = seat}, [](Turn<G>& turn) {
      turn.seat() = {};
      return welcome(turn);
    });
    if (!outcome) roster_[index_of(seat)] = std::move(before);
    return outcome;
  }

  template <class Command>
  Outcome play(const Moment& moment, const Actor& actor, const Command& command) {
    if constexpr (std::is_same_v<Command, typename G::Command>) {
      return std::visit([&](const auto& held) { return play(moment, actor, held); }, command);
    } else {
      if (const Verdict allowed = check_sender<Command>(actor); !allowed) return allowed.problem();
      return give_turn(moment, actor, [&](Turn<G>& turn) { return act(turn, command); });
    }
  }

  Changed<typename G::Entry> tell(const Moment& moment, const Notice& news) {
    return *give_turn(moment, {}, [&](Turn<G>& turn) {
      std::visit([&](const auto& held) { pass_on(turn, held); }, news);
      return accept();
    });
  }

  std::optional<Time> next_deadline() const {
    if constexpr (G::hooks.deadline) {
      if (const std::optional<Time> due = deadline(table())) return *due - clock_lead_;
    }
    return std::nullopt;
  }

  // Leaves nothing of a player but an empty seat.
  Changed<typename G::Entry> erase(const Moment& moment, SeatId seat) {
    return *give_turn(moment, {}, [&](Turn<G>& turn) {
      if constexpr (G::hooks.forget) forget(turn, seat);
      turn.edit_seat(seat) = {};
      return accept();
    });
  }

  template <class Rule>
  Outcome give_turn(const Moment& moment, const Actor& actor, Rule rule) {
    const Moment own{moment.now + clock_lead_, moment.random, moment.date};
    Turn<G> turn{state_, roster_, content_, own, actor};
    Verdict verdict = rule(turn);
    if (verdict && (roster_.size() > turn.seat_count_before_ || !turn.sat_down_.empty())) {
      verdict = check_space(roster_, seats());
    }
    if (!verdict) {
      turn.undo();
      return verdict.problem();
    }
    Changed<typename G::Entry> changed{.shared = turn.shared_before_.has_value(),
                                       .log = std::move(turn.entries_),
                                       .asked = std::move(turn.asked_),
                                       .plays = std::move(turn.plays_),
                                       .sat_down = std::move(turn.sat_down_)};
    for (const auto& [seat, before] : turn.seats_before_) changed.seats.push_back(seat);
    return changed;
  }

 private:
  static Verdict welcome(Turn<G>& turn) {
    if constexpr (G::hooks.join) return join(turn);
    return accept();
  }

  template <class News>
  static void pass_on(Turn<G>& turn, const News& news) {
    if constexpr (hears<G, News>) notice(turn, news);
  }

  State<G> state_;
  Roster roster_;
  const typename G::Content& content_;
  Millis clock_lead_{};
};

}  // namespace parlour
