#pragma once

#include "base/json_stream.hpp"
#include "rules/match.hpp"

namespace parlour {

struct ExportedCode {
  std::string code;
};
BOOST_DESCRIBE_STRUCT(ExportedCode, (), (code))

// Puts JSON around a game's typed rules, so that the rules never see any.
template <class G>
class MatchOf final : public Match {
 public:
  explicit MatchOf(Referee<G> referee) : referee_(std::move(referee)) {}

  Roster& roster() override { return referee_.roster(); }
  std::size_t seats() const override { return referee_.seats(); }

  Result<std::string> name_as_written(std::string name) const override {
    if constexpr (G::hooks.write_name) return write_name(table(), name);
    return name;
  }

  Result<Changes> admit(const Moment& moment, std::string name, bool host, PastPtr past) override {
    return written(referee_.admit(moment, std::move(name), host, std::move(past)));
  }

  Result<Changes> admit_spectator(const Moment& moment, std::string name) override {
    return written(referee_.admit_spectator(moment, std::move(name)));
  }

  Result<Changes> reseat(const Moment& moment, SeatId seat, std::string name) override {
    return written(referee_.reseat(moment, seat, std::move(name)));
  }

  Result<Changes> play(const Moment& moment, const Actor& actor,
                       const json::Value& message) override {
    const auto command = json::read<typename G::Command>(message);
    if (!command) return command.problem();
    return written(referee_.play(moment, actor, *command));
  }

  Changes tell(const Moment& moment, const Notice& news) override {
    return *written(referee_.tell(moment, news));
  }

  Changes erase(const Moment& moment, SeatId seat) override {
    return *written(referee_.erase(moment, seat));
  }

  std::unique_ptr<Match> copy_if_slow(const Actor& actor,
                                      const json::Value& message) const override {
    bool needs_copy = false;
    shape::for_each_alternative<typename G::Command>([&]<class C>(std::type_identity<C>) {
      if constexpr (requires(Table<G> table, C command) { is_slow(table, command); }) {
        if (json::text_field(message, "type") != C::type || !check_sender<C>(actor)) return;
        const Result<C> command = json::read<C>(message);
        needs_copy = command && is_slow(table(), *command);
      }
    });
    return needs_copy ? std::make_unique<MatchOf>(referee_) : nullptr;
  }

  void take_state(Match& copy) override {
    std::swap(referee_.state(), static_cast<MatchOf&>(copy).referee_.state());
  }

  // For a caller that knows G. `rule` is given the Turn, and returns a Verdict.
  template <class Rule>
  Result<Changes> give_turn(const Moment& moment, Rule rule) {
    return written(referee_.give_turn(moment, {.host = true}, std::move(rule)));
  }

  Table<G> table() const { return referee_.table(); }

  std::optional<std::string> current_goal() const override {
    if constexpr (G::hooks.goal) return goal(table());
    return std::nullopt;
  }

  void set_clock_lead(Millis lead) override { referee_.set_clock_lead(lead); }
  std::optional<Time> next_deadline() const override { return referee_.next_deadline(); }

  bool wants_round_trips() const override {
    if constexpr (G::hooks.needs_round_trips) return needs_round_trips(table());
    return false;
  }

  bool is_in_mid_game() const override {
    if constexpr (G::hooks.is_under_way) return is_under_way(table());
    return false;
  }

  json::SnapshotPtr show_shared() const override { return json::snapshot(shared_view(table())); }

  json::SnapshotPtr show_seat(SeatId seat) const override {
    return json::snapshot(seat_view(table(), seat));
  }

  json::SnapshotPtr show_host() const override {
    if constexpr (G::hooks.host_view) return json::snapshot(host_view(table()));
    return json::snapshot(Nothing{});
  }

  std::string show_door() const override {
    if constexpr (G::hooks.door_view) return json::write(door_view(table()));
    return "null";
  }

  bool is_quick(const Actor& actor, const json::Value& message) const override {
    if constexpr (G::hooks.answer) {
      const auto query = json::read<typename G::Query>(message);
      return !query ||
             std::visit([&](const auto& held) { return takes_no_time(actor, held); }, *query);
    }
    return true;
  }

  Result<std::string> ask(Random& random, const Actor& actor, const json::Value& message,
                          const StoredLog& log) const override {
    if constexpr (G::hooks.answer) {
      const auto query = json::read<typename G::Query>(message);
      if (!query) return query.problem();
      return std::visit([&](const auto& held) { return reply(review(random, actor, log), held); },
                        *query);
    }
    return refuse(Code::bad_request, "This game answers no queries.");
  }

  void export_object(Random& random, const std::string& code, const StoredLog& log,
                     const Write& out) const override {
    if constexpr (G::hooks.results) {
      json::stream(out, results(review(random, {.host = true}, log)), ExportedCode{code});
    } else {
      json::stream(out, ExportedCode{code});
    }
  }

  void export_sheet(Random& random, const StoredLog& log, const Sheet::Take& add) const override {
    if constexpr (G::hooks.results_sheet) {
      return results_sheet(review(random, {.host = true}, log)).for_each(add);
    }
    add({"name"});
    for (const Member& member : table().roster()) {
      if (!member.removed) add({member.name});
    }
  }

  std::string save_shared() const override { return json::write(table().shared()); }
  std::string save_seat(SeatId seat) const override { return json::write(table().seat_of(seat)); }

 private:
  Review<G> review(Random& random, const Actor& actor, const StoredLog& log) const {
    const auto entries = [&log](const auto& take) {
      log.for_each([&](const std::string& text) { take(json::restore<typename G::Entry>(text)); });
    };
    return {table(), {entries}, actor, random};
  }

  template <class Query>
  static bool takes_no_time(const Actor& actor, const Query&) {
    if constexpr (requires { Query::is_quick; }) {
      if (Query::is_quick) return true;
    }
    return !check_sender<Query>(actor);
  }

  template <class Query>
  static Result<std::string> reply(const Review<G>& all, const Query& query) {
    if (const Verdict allowed = check_sender<Query>(all.actor); !allowed) return allowed.problem();
    const auto found = answer(all, query);
    if (!found) return found.problem();
    return json::write(*found);
  }

  static Result<Changes> written(typename Referee<G>::Outcome outcome) {
    if (!outcome) return outcome.problem();
    Changes changes{.shared = outcome->shared,
                    .seats = std::move(outcome->seats),
                    .asked = std::move(outcome->asked),
                    .plays = std::move(outcome->plays),
                    .sat_down = std::move(outcome->sat_down)};
    for (const auto& entry : outcome->log) changes.log.push_back(json::write(entry));
    return changes;
  }

  Referee<G> referee_;
};

}  // namespace parlour
