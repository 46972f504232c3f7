#include "rooms/cache/room_cache.hpp"

#include <algorithm>

#include "base/invariant.hpp"
#include "rooms/cache/socket_commands.hpp"

namespace parlour {

RoomCache::RoomCache(Games games, Store& store, Clock& clock, Threads& threads,
                     RoomsSettings settings, const Random& random)
    : games_(std::move(games)),
      threads_(threads),
      settings_(std::move(settings)),
      random_(random),
      seeded_deals_(settings_.deal_seed),
      context_{.clock = clock,
               .secrets = random_,
               .deals = seeded_deals_ ? *seeded_deals_ : random_,
               .limits_rates = settings_.rate_limits,
               .store_is_shared = store.is_shared()},
      queue_(store, clock, threads, settings_.warn),
      committer_(queue_),
      alarms_(clock) {}

// A queued task can keep a room alive after this, so its subscriptions are cut off from it here.
RoomCache::~RoomCache() {
  for (const auto& [code, room] : rooms_) room->abandon();
}

LiveRoom* RoomCache::find(const RoomCode& code) {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second.get();
}

void RoomCache::with_room(const RoomCode& code, Callback<LiveRoom*> use) {
  if (is_stopping_) return use(problems::unavailable());
  if (code.text().empty()) return use(problems::no_room());
  if (LiveRoom* room = find(code)) return use(room);

  if (!loading_.add(code, std::move(use))) return;
  queue_.run<std::optional<StoredRoom>>(
      [code](Store& store) { return store.load(code); },
      [this, code](auto stored) { restore(code, std::move(stored)); });
}

void RoomCache::restore(const RoomCode& code, Result<std::optional<StoredRoom>> stored) {
  constexpr std::size_t large_room_bytes = 100'000;
  if (!stored) return loading_.finish(code, stored.problem());
  if (!*stored) return loading_.finish(code, add_if_standing(code));

  std::size_t bytes = 0;
  for (const Record& record : (*stored)->records) bytes += record.text.size();
  queue_.work_out<RoomPtr>(
      bytes > large_room_bytes,
      [this, code, records = std::move((*stored)->records)] {
        return Room::restore(games_, code, records);
      },
      [this, code, claim = (*stored)->claim](Result<RoomPtr> room) {
        if (!room) return loading_.finish(code, room.problem());
        resume(std::make_shared<RoomPtr>(*std::move(room)), claim);
      });
}

void RoomCache::resume(const std::shared_ptr<RoomPtr>& room, Claim claim) {
  const RoomCode code = (*room)->code();
  (*room)->start_clock(context_.moment());
  prepare_(**room, claim, [=, this](const Result<Task>& update) {
    if (!update) return loading_.finish(code, update.problem());
    try {
      // The rules hear of the gap first. It is told only now, since the machine may have slept.
      (*room)->tell(context_.moment(), Restarted{});
      (*update)();
    } catch (const std::exception& error) {
      settings_.warn("a room cannot be read: " + std::string{error.what()});
      return loading_.finish(code, problems::unavailable());
    }
    loading_.finish(code, &add_loaded(std::move(*room), claim));
  });
}

Result<LiveRoom*> RoomCache::add_if_standing(const RoomCode& code) {
  const Game* game = standing_game(code);
  if (!game) return problems::no_room();
  return &add_new(*Room::open(*game, code, RoomKind::standing, {}, context_.moment()));
}

LiveRoom& RoomCache::add_loaded(RoomPtr room, Claim claim) {
  VersionCounter versions{room->record().version_ceiling};
  const auto lost = lost_versions_.extract(room->code());
  if (lost && lost.mapped().can_resume(room->record().version_ceiling)) {
    versions = lost.mapped().resumed();
  } else {
    room->mark_opened(context_.clock.date());
  }
  return add(std::move(room), claim, versions);
}

LiveRoom& RoomCache::add_new(RoomPtr room) { return add(std::move(room), {}, VersionCounter{}); }

LiveRoom& RoomCache::add(RoomPtr room, Claim claim, VersionCounter versions) {
  const auto live = std::make_shared<LiveRoom>(std::move(room), claim, versions, context_);
  const bool is_new = rooms_.emplace(live->room().code(), live).second;
  invariant(is_new, "a room is in memory once");
  update(*live, [&] { live->meet_deadlines(); });
  watch_clocks();
  return *live;
}

bool RoomCache::is_in_use(const RoomCode& code) const {
  return rooms_.contains(code) || loading_.contains(code);
}

RoomCode RoomCache::unused_code() {
  RoomCode code = draw_code(random_);
  while (is_in_use(code)) code = draw_code(random_);
  return code;
}

const Game* RoomCache::standing_game(const RoomCode& code) const {
  const auto found = std::ranges::find(
      games_, code.text(), [](const Game* game) { return game->traits().standing_code; });
  return found == games_.end() ? nullptr : *found;
}

// If it throws, there is no outcome, and the room meets the fault when it plays the command itself.
void RoomCache::rehearse(const RehearsalPtr& rehearsal, Task then) {
  const auto play = [rehearsal] {
    rehearsal->play();
    return accept();
  };
  queue_.work_out<std::monostate>(/*is_large=*/true, play,
                                  [then = std::move(then)](const Verdict&) { then(); });
}

void RoomCache::check_claim(LiveRoom& room) {
  update(room, [&] { room.check_claim(); });
}

void RoomCache::check_all_claims() {
  for (const auto& [code, room] : rooms_) check_claim(*room);
}

// The flush waits for the rest of the thread's queue, so that all which has arrived shares it.
void RoomCache::mark_dirty(LiveRoom& room) {
  committer_.mark_dirty(room);
  if (std::exchange(is_flush_due_, true)) return;
  threads_.on_rooms_thread([this] {
    is_flush_due_ = false;
    flush();
  });
}

void RoomCache::flush() {
  const Flushed flushed = committer_.flush([this] { flush(); });
  for (const LiveRoomPtr& room : flushed.to_drop) drop_lost(*room);
  for (const LiveRoomPtr& room : flushed.collected) {
    for (const WatcherPtr& watcher : room->take_watchers_with_commands()) {
      run_waiting_commands(*this, *room, watcher);
    }
    if (room->attendance().has_more_views()) mark_dirty(*room);
    set_alarm(*room);
  }
  // The next commit is on its way, so the disk works while these are sent.
  for (const auto& [saved, after] : flushed.replies) {
    for (const AfterCommit& send : after) send(saved);
  }
  stop_if_done();
}

void RoomCache::set_alarm(LiveRoom& room) {
  // The room outlives its alarm, which `drop_lost` cancels.
  alarms_.ring_by(room.room().code().text(), room.next_wake(), [this, &room] { wake(room); });
}

void RoomCache::wake(LiveRoom& room) {
  if (room.is_idle() && !committer_.is_busy_with(room)) {
    const RoomCode code = room.room().code();
    rooms_.erase(code);
  } else {
    update(room, [&] { room.meet_deadlines(); });
  }
}

// After a gap each room's rules must hear of it, and another process may have taken the room over.
// After the date is set, each room with a deadline must save that.
void RoomCache::watch_clocks() {
  const auto read = [this] { return ClockReading{context_.clock.now(), context_.clock.date()}; };
  const ClockReading before = read();
  const auto check = [this, read, before, gaps = context_.gaps.count(before.now)] {
    const ClockReading after = read();
    const bool had_gap = context_.gaps.count(after.now) != gaps;
    if (had_gap && context_.store_is_shared) {
      check_all_claims();
    } else if (had_gap || was_date_set_between(before, after)) {
      for (const auto& [code, room] : rooms_) update(*room, [] {});
    }
    if (!rooms_.empty()) watch_clocks();
  };
  alarms_.ring_by("clocks", before.now + GapCounter::interval, check);
}

void RoomCache::drop_lost(LiveRoom& room) {
  constexpr std::size_t most_remembered = 100'000;
  const RoomCode& code = room.room().code();
  if (room.fault()) settings_.warn("a room is reloaded after a fault: " + *room.fault());
  if (!room.is_erased() && room.claim().id != 0 && lost_versions_.size() < most_remembered) {
    lost_versions_.insert_or_assign(code, room.versions());
  }
  alarms_.cancel(code.text());
  rooms_.erase(code);
}

RoomsCounts RoomCache::counts() const {
  return {rooms_.size(), context_.moves, committer_.commits(), committer_.failed_commits()};
}

void RoomCache::stop(Task done) {
  is_stopping_ = true;
  on_stopped_ = std::move(done);
  alarms_.stop();
  stop_if_done();
}

void RoomCache::stop_if_done() {
  if (!on_stopped_ || committer_.is_busy()) return;
  if (!queue_.is_idle()) return queue_.when_idle([this] { stop_if_done(); });
  for (const auto& [code, room] : std::exchange(rooms_, {})) {
    for (const AfterCommit& send : room->abandon()) send(problems::unavailable());
  }
  std::exchange(on_stopped_, {})();
}

}  // namespace parlour
