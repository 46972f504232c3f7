#include "witness.hpp"

#include "base/json_write.hpp"
#include "support/series.hpp"

namespace parlour::simulator {
namespace {

class WitnessedMatch final : public Match {
 public:
  WitnessedMatch(std::string_view game, std::unique_ptr<Match> match, Ledger& ledger,
                 const Timekeeper& keeper)
      : game_(game),
        match_(std::move(match)),
        ledger_(ledger),
        watch_(keeper, *match_),
        fingerprint_(take_fingerprint()) {}

  Result<Changes> admit(const Moment& moment, std::string name, bool host, PastPtr past) override {
    watch_.check_turn(nullptr);
    Result<Changes> changes = match_->admit(moment, std::move(name), host, std::move(past));
    return changes ? logged(*changes, std::nullopt) : changes;
  }

  Result<Changes> admit_spectator(const Moment& moment, std::string name) override {
    Result<Changes> changes = match_->admit_spectator(moment, std::move(name));
    return changes ? logged(*changes, std::nullopt) : changes;
  }

  Result<Changes> reseat(const Moment& moment, SeatId seat, std::string name) override {
    watch_.check_turn(nullptr);
    Result<Changes> changes = match_->reseat(moment, seat, std::move(name));
    return changes ? logged(*changes, std::nullopt) : changes;
  }

  Result<Changes> play(const Moment& moment, const Actor& actor,
                       const json::Value& command) override {
    watch_.check_turn(nullptr);
    // A group tries a homework's start out, in a match that it throws away.
    if (!command.as_object().contains("move")) return match_->play(moment, actor, command);
    const MoveId move = command.at("move").as_int64();
    Result<Changes> changes = match_->play(moment, actor, command);
    if (!changes) ledger_.refused(move);
    return changes ? logged(*changes, move) : changes;
  }

  Changes tell(const Moment& moment, const Notice& news) override {
    watch_.check_turn(&news);
    const Changes changes = match_->tell(moment, news);
    const bool did_anything = changes.shared || !changes.seats.empty() || !changes.plays.empty();
    return did_anything ? logged(changes, std::nullopt) : Changes{};
  }

  Changes erase(const Moment& moment, SeatId seat) override {
    return logged(match_->erase(moment, seat), std::nullopt);
  }

  void export_object(Random&, const std::string&, const StoredLog& log,
                     const Write& out) const override {
    bool is_unbroken = true;
    int steps = 0;
    std::optional<Fingerprint> latest;
    log.for_each([&](const std::string& entry) {
      const auto step = json::restore<Step>(entry);
      is_unbroken &= step.before == latest.value_or(step.before);
      latest = step.after;
      ++steps;
    });
    is_unbroken &= latest.value_or(fingerprint_) == fingerprint_;
    const std::string mark = marked(json::snapshot(Nothing{}))->text();
    out(json::with_field(json::with_field(mark, "steps", steps), "is_unbroken", is_unbroken));
  }

  json::SnapshotPtr show_shared() const override { return marked(match_->show_shared()); }
  json::SnapshotPtr show_seat(SeatId seat) const override {
    return marked(match_->show_seat(seat));
  }
  json::SnapshotPtr show_host() const override { return marked(match_->show_host()); }

  std::optional<std::string> current_goal() const override { return match_->current_goal(); }
  std::size_t seats() const override { return match_->seats(); }
  Roster& roster() override { return match_->roster(); }
  Result<std::string> name_as_written(std::string name) const override {
    return match_->name_as_written(std::move(name));
  }
  void set_clock_lead(Millis lead) override {
    match_->set_clock_lead(lead);
    watch_.check_clock(lead, fingerprint_);
  }
  std::optional<Time> next_deadline() const override { return match_->next_deadline(); }
  bool wants_round_trips() const override { return match_->wants_round_trips(); }
  bool is_in_mid_game() const override { return match_->is_in_mid_game(); }
  std::string show_door() const override { return match_->show_door(); }
  bool is_quick(const Actor& actor, const json::Value& query) const override {
    return match_->is_quick(actor, query);
  }
  Result<std::string> ask(Random& random, const Actor& actor, const json::Value& query,
                          const StoredLog&) const override {
    return match_->ask(random, actor, query, series_of(Log{}));
  }
  void export_sheet(Random& random, const StoredLog&, const Sheet::Take& add) const override {
    match_->export_sheet(random, series_of(Log{}), add);
  }
  std::string save_shared() const override { return match_->save_shared(); }
  std::string save_seat(SeatId seat) const override { return match_->save_seat(seat); }

 private:
  Fingerprint take_fingerprint() {
    SavedMatch saved{.shared = match_->save_shared()};
    for (const Member& member : match_->roster()) {
      saved.seats.push_back(match_->save_seat(member.seat));
    }
    return fingerprint_of(saved);
  }

  Changes logged(Changes changes, std::optional<MoveId> move) {
    const Fingerprint before = std::exchange(fingerprint_, take_fingerprint());
    Step step{before, fingerprint_, move, watch_.timing(), {}, std::move(changes.log)};
    for (const auto& [seat, played] : changes.plays) step.plays.push_back(play_of(seat, played));
    changes.log = {json::write(step)};
    return changes;
  }

  Play play_of(SeatId seat, const Played& played) {
    Play play{seat, roster().at(index_of(seat)).name, encode_play(game_, played), played.goal};
    const auto add = [&](const auto& results) {
      for (const auto& result : results) {
        play.right += result.right;
        play.wrong += result.wrong;
      }
    };
    add(played.words);
    add(played.facts);
    return play;
  }

  json::SnapshotPtr marked(json::SnapshotPtr view) const {
    return json::with_field(std::move(view), "fingerprint", fingerprint_);
  }

  std::string_view game_;
  std::unique_ptr<Match> match_;
  Ledger& ledger_;
  Timekeeper::Watch watch_;
  Fingerprint fingerprint_;
};

class WitnessedGame final : public Game {
 public:
  WitnessedGame(const Game& game, Ledger& ledger, const Timekeeper& keeper)
      : game_(game), ledger_(ledger), keeper_(keeper) {}

  const Traits& traits() const override { return game_.traits(); }
  const Hooks& hooks() const override { return game_.hooks(); }
  Result<json::Value> with_list(const json::Value& options,
                                const std::vector<ListItem>& list) const override {
    return game_.with_list(options, list);
  }
  std::string typescript() const override { return game_.typescript(); }

  Result<std::unique_ptr<Match>> start(const Moment& moment, RoomKind kind,
                                       const json::Value& options) const override {
    Result<std::unique_ptr<Match>> match = game_.start(moment, kind, options);
    if (!match) return match;
    return watch(*std::move(match));
  }

  std::unique_ptr<Match> resume(SavedMatch saved) const override {
    return watch(game_.resume(std::move(saved)));
  }

  Log log_without(SeatId seat, Log log) const override {
    for (std::string& entry : log) {
      auto step = json::restore<Step>(entry);
      std::erase_if(step.plays, [seat](const Play& play) { return play.seat == seat; });
      step.entries = game_.log_without(seat, step.entries);
      entry = json::write(step);
    }
    return log;
  }

 private:
  std::unique_ptr<Match> watch(std::unique_ptr<Match> match) const {
    return std::make_unique<WitnessedMatch>(traits().id, std::move(match), ledger_, keeper_);
  }

  const Game& game_;
  Ledger& ledger_;
  const Timekeeper& keeper_;
};

}  // namespace

std::unique_ptr<Game> witnessed(const Game& game, Ledger& ledger, const Timekeeper& keeper) {
  return std::make_unique<WitnessedGame>(game, ledger, keeper);
}

}  // namespace parlour::simulator
