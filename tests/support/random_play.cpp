#include "support/random_play.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "support/series.hpp"

namespace parlour {
namespace {

struct Tally {
  int accepted = 0;
  int refused = 0;
  int disguised = 0;
};

SavedMatch save(Match& match) {
  SavedMatch saved{.shared = match.save_shared(), .roster = match.roster()};
  for (const Member& member : match.roster()) saved.seats.push_back(match.save_seat(member.seat));
  return saved;
}

bool same_records(const SavedMatch& one, const SavedMatch& other) {
  return one.shared == other.shared && one.seats == other.seats;
}

std::string seen_by(const Match& match, const Actor& viewer) {
  return match.show_door() + match.show_shared()->text() +
         (viewer.seat ? match.show_seat(*viewer.seat)->text() : "") +
         (viewer.host ? match.show_host()->text() : "");
}

class RandomGame {
 public:
  RandomGame(const Playbook& playbook, std::uint64_t seed, Tally& tally)
      : playbook_(playbook), random_(seed), tally_(tally) {
    const std::string& options = playbook.options[seed % playbook.options.size()];
    match_ = *playbook.game.start({now_, random_}, RoomKind::hosted, *json::parse(options));
    join();
    join();
  }

  void step() {
    const std::size_t draw = random_.below(200);
    if (draw < 2) return join();
    if (draw < 3) return restart();
    if (draw < 4) return flip<SeatRemoved, SeatRestored>(&Member::removed);
    if (draw < 8) return flip<CameOnline, WentOffline>(&Member::online);
    if (draw < 40) return wait();
    command();
  }

  void check_secrets() {
    const Actor viewer = anyone();
    const SavedMatch real = save(*match_);
    const SavedMatch disguised = playbook_.disguise(real, viewer);
    if (!same_records(real, disguised)) ++tally_.disguised;
    EXPECT_EQ(seen_by(*playbook_.game.resume(disguised), viewer), seen_by(*match_, viewer));
  }

  void check_exports() {
    std::string object;
    match_->export_object(random_, "CODE", series_of(log_), appending_to(object));
    EXPECT_TRUE(json::parse(object));
    std::optional<std::size_t> columns;
    match_->export_sheet(random_, series_of(log_), [&](const SheetRow& row) {
      EXPECT_EQ(row.size(), columns.value_or(row.size()));
      columns = row.size();
    });
    if (!erased_) return;
    expect_no_trace(object);
    for (const std::string& entry : log_) expect_no_trace(entry);
  }

  // In the order that a room does it. The first two seats are always people's.
  void erase_a_player() {
    const SeatId seat = seat_at(random_.below(2));
    if (!std::exchange(match_->roster()[index_of(seat)].removed, true)) tell(SeatRemoved{seat});
    Member& member = match_->roster()[index_of(seat)];
    const std::string name = member.name;
    member = {.seat = seat, .name = name, .removed = true, .erased = true};
    apply([&](Match& match, const Moment& at) -> Result<Changes> { return match.erase(at, seat); });
    match_->roster()[index_of(seat)].name.clear();
    log_ = playbook_.game.log_without(seat, log_);
    erased_ = {seat, name, match_->save_seat(seat)};
    tell(WentOffline{seat});
    check_exports();
    join();
  }

  void check_erased() {
    if (!erased_) return;
    EXPECT_EQ(match_->save_seat(erased_->seat), erased_->record) << "an erased seat is in use";
    expect_no_trace(match_->save_shared() + seen_by(*match_, {erased_->seat, true}));
  }

  void leave_behind() {
    tell(LeftBehind{});
    for (const auto& [seat, played] : latest_plays_) EXPECT_FALSE(played.goal);
    EXPECT_FALSE(match_->next_deadline());
    EXPECT_FALSE(match_->is_in_mid_game());
    tell(LeftBehind{});
    EXPECT_TRUE(latest_plays_.empty()) << "something is recorded twice";
  }

 private:
  using Event = std::function<Result<Changes>(Match&, const Moment&)>;

  struct Erased {
    SeatId seat{};
    std::string name;
    std::string record;
  };

  void expect_no_trace(const std::string& text) const {
    const std::string field = "\"seat\":" + json::write(erased_->seat);
    for (const std::string& trace : {json::write(erased_->name), field + ',', field + '}'}) {
      EXPECT_THAT(text, testing::Not(testing::HasSubstr(trace)));
    }
  }

  Actor anyone() {
    const Member& member = random_.pick(match_->roster());
    if (member.bot || member.removed || random_.one_in(8)) return {.host = true};
    return {.seat = member.seat};
  }

  void join() {
    const std::string name = "Player " + std::string(match_->roster().size() + 1, 'a');
    const auto admit = [&](Match& match, const Moment& at) {
      return match.admit(at, name, false, {});
    };
    const auto let_watch = [&](Match& match, const Moment& at) {
      return match.admit_spectator(at, name);
    };
    if (!apply(admit) && !(playbook_.game.traits().takes_spectators && apply(let_watch))) return;
    Member& newcomer = match_->roster().back();
    set_online(newcomer);
    if (newcomer.spectator && random_.one_in(2)) tell(WantsToPlay{newcomer.seat});
  }

  void set_online(Member& member) {
    member.online = true;
    tell(CameOnline{member.seat});
  }

  void restart() {
    for (Member& member : match_->roster()) member.online = false;
    tell(Restarted{});
    for (Member& member : match_->roster()) {
      if (!member.bot && !member.removed) set_online(member);
    }
  }

  template <class TurnedOn, class TurnedOff>
  void flip(bool Member::* flag) {
    Roster& roster = match_->roster();
    Member& member = roster[random_.below(roster.size())];
    const bool overfills = member.removed && !check_space(roster, match_->seats(), 1);
    if (member.bot || member.erased || overfills) return;
    member.*flag = !(member.*flag);
    member.*flag ? tell(TurnedOn{member.seat}) : tell(TurnedOff{member.seat});
  }

  void wait() {
    const Time end = now_ + Millis{random_.between(0, random_.one_in(10) ? 40'000 : 1500)};
    int turns_at_once = 0;
    for (auto due = match_->next_deadline(); due && *due <= end; due = match_->next_deadline()) {
      turns_at_once = *due > now_ ? 0 : turns_at_once + 1;
      ASSERT_LT(turns_at_once, 50) << "the deadline does not move on";
      now_ = std::max(now_, *due);
      tell(DeadlinePassed{});
    }
    now_ = end;
  }

  void command() {
    const Actor actor = anyone();
    if (actor.seat && !match_->roster()[index_of(*actor.seat)].online) {
      set_online(match_->roster()[index_of(*actor.seat)]);
    }
    const std::string text = playbook_.command(save(*match_), actor, random_);
    SCOPED_TRACE(text);
    const json::Value message = *json::parse(text);
    const auto play = [&](Match& match, const Moment& at) {
      return match.play(at, actor, message);
    };
    ++(apply(play) ? tally_.accepted : tally_.refused);
  }

  void tell(const Notice& news) {
    apply([&](Match& match, const Moment& at) -> Result<Changes> { return match.tell(at, news); });
  }

  bool apply(const Event& event) {
    const SavedMatch before = save(*match_);
    const std::unique_ptr<Match> earlier = playbook_.game.resume(before);
    const std::unique_ptr<Match> twin = playbook_.game.resume(before);
    Random twin_random = random_;

    const Result<Changes> outcome = event(*match_, {now_, random_});
    EXPECT_EQ(bool{event(*twin, {now_, twin_random})}, bool{outcome});
    EXPECT_TRUE(same_records(save(*twin), save(*match_))) << "a field is not saved";
    const Actor viewer = anyone();
    EXPECT_EQ(seen_by(*twin, viewer), seen_by(*match_, viewer));

    if (!outcome) {
      EXPECT_FALSE(outcome.problem().is(Code::bad_request)) << outcome.problem().message;
      EXPECT_TRUE(same_records(save(*match_), before)) << "a refusal changed the state";
      return false;
    }
    check_only_changed(*outcome, *earlier);
    log_.insert(log_.end(), outcome->log.begin(), outcome->log.end());
    latest_plays_ = outcome->plays;
    for (const auto& [seat, played] : latest_plays_) {
      const Member& member = match_->roster().at(index_of(seat));
      EXPECT_FALSE(member.bot || member.erased) << "a record is of nobody";
    }
    return true;
  }

  void check_only_changed(const Changes& changes, Match& earlier) {
    if (!changes.shared) {
      EXPECT_EQ(match_->save_shared(), earlier.save_shared());
    }
    for (const Member& member : earlier.roster()) {
      if (std::ranges::count(changes.seats, member.seat) > 0) continue;
      EXPECT_EQ(match_->save_seat(member.seat), earlier.save_seat(member.seat));
      if (changes.shared) continue;
      EXPECT_EQ(match_->show_seat(member.seat)->text(), earlier.show_seat(member.seat)->text());
    }
  }

  const Playbook& playbook_;
  Random random_;
  Tally& tally_;
  Time now_{1'800'000'000'000ms};
  std::unique_ptr<Match> match_;
  Log log_;
  std::vector<std::pair<SeatId, Played>> latest_plays_;
  std::optional<Erased> erased_;
};

}  // namespace

void play_at_random(const Playbook& playbook) {
  constexpr std::uint64_t games = 8;
  constexpr int steps = 300;
  Tally tally;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    RandomGame game{playbook, seed, tally};
    for (int step = 0; step < steps; ++step) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
      game.step();
      if (step == steps * 2 / 3) game.erase_a_player();
      if (step == steps * 5 / 6) game.leave_behind();
      game.check_erased();
      if (playbook.disguise) game.check_secrets();
      if (testing::Test::HasFailure()) return;
    }
    game.check_exports();
  }
  EXPECT_GT(tally.accepted, games * steps / 20)
      << "the playbook hardly plays: does it start a finished game again?";
  EXPECT_GT(tally.refused, 0) << "the playbook is never refused";
  EXPECT_TRUE(!playbook.disguise || tally.disguised > 0) << "the playbook disguises nothing";
}

}  // namespace parlour
