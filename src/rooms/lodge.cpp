#include "rooms/lodge.hpp"

#include <algorithm>

#include "rooms/codes.hpp"

namespace parlour {

Lodge::Lodge(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
             const Random& random)
    : games_(std::move(games)),
      store_(store),
      clock_(clock),
      settings_(std::move(settings)),
      random_(random),
      surroundings_{.clock = clock,
                    .random = random_,
                    .limits_rates = settings_.rate_limits,
                    .store_is_shared = store.is_shared(),
                    .on_stirred = [this](LiveRoom& room) { committer_.stir(room); }},
      errands_(store, clock, threads, settings_.warn),
      committer_(errands_, threads,
                 {.on_settled = [this](LiveRoom& room) { set_alarm(room); },
                  .on_lost = [this](LiveRoom& room) { forget(room); },
                  .on_flushed = [this] { is_stopping_ ? stop_if_done() : measure_space(); }}),
      alarms_(clock) {
  errands_.on_finished = [this] { stop_if_done(); };
  if (store.is_shared()) watch_rivals(threads);
  erase_expired();
}

// A queued task can keep a room alive after this, and a visit must not find its way back to it.
Lodge::~Lodge() {
  store_.watch({});
  for (const auto& [code, room] : rooms_) room->abandon();
}

LiveRoom* Lodge::find(const std::string& code) {
  const auto found = rooms_.find(code);
  return found == rooms_.end() ? nullptr : found->second.get();
}

void Lodge::with_room(const std::string& code, Answer<LiveRoom*> use) {
  if (is_stopping_) return use(problems::unavailable());
  if (code.empty()) return use(problems::no_room());
  if (LiveRoom* room = find(code)) return use(room);

  std::vector<Answer<LiveRoom*>>& waiting = loading_[code];
  waiting.push_back(std::move(use));
  if (waiting.size() > 1) return;
  errands_.run<std::optional<StoredRoom>>(
      [code](Store& store) { return store.load(code); },
      [this, code](const auto& stored) { finish_loading(code, stored); });
}

void Lodge::finish_loading(const std::string& code,
                           const Result<std::optional<StoredRoom>>& stored) {
  Result<LiveRoom*> room = problems::unavailable();
  try {
    if (stored) room = move_in(code, *stored);
  } catch (const std::exception& error) {
    settings_.warn("a stored room cannot be read: " + std::string{error.what()});
  }
  const auto waiting = loading_.extract(code);
  for (const Answer<LiveRoom*>& use : waiting.mapped()) use(room);
}

Result<LiveRoom*> Lodge::move_in(const std::string& code, const std::optional<StoredRoom>& stored) {
  if (!stored) {
    const Game* game = standing_game(code);
    if (!game) return problems::no_room();
    return &add_new(*Room::open(*game, code, RoomKind::standing, {}, moment()));
  }

  Room restored = Room::restore(games_, code, stored->records);
  Version first = restored.head().version_ceiling;
  // Going on under the same ceiling needs no write, so a room can still be seen on a full disk.
  const auto lost = lost_versions_.extract(code);
  if (lost && lost.mapped().saved_ceiling == first) {
    first = std::min(first, lost.mapped().last + 1);
  } else {
    restored.mark_opened(clock_.now());
  }
  // The rules hear of the gap before they hear of any deadline that fell in it.
  restored.tell(moment(), Restarted{});
  return &add(std::move(restored), stored->claim, first);
}

LiveRoom& Lodge::add_new(Room room) { return add(std::move(room), {}, 1); }

LiveRoom& Lodge::add(Room room, Claim claim, Version first) {
  LiveRoomPtr& live = rooms_[room.code()];
  live = std::make_shared<LiveRoom>(std::move(room), claim, first, surroundings_);
  live->attend([] {});
  return *live;
}

std::string Lodge::unused_code() {
  std::string code = draw_code(random_);
  while (rooms_.contains(code) || loading_.contains(code)) code = draw_code(random_);
  return code;
}

const Game* Lodge::standing_game(const std::string& code) const {
  const auto found = std::ranges::find(
      games_, code, [](const Game* game) { return game->traits().standing_code; });
  return found == games_.end() ? nullptr : *found;
}

void Lodge::set_alarm(LiveRoom& room) {
  if (is_stopping_) return;
  const std::string& code = room.room().code();
  // The room outlives its alarm, which `forget` cancels.
  alarms_.ring_by(code, room.next_wake(), [this, &room] { wake(room); });
}

void Lodge::wake(LiveRoom& room) {
  if (room.is_idle() && !committer_.is_busy_with(room)) {
    const std::string code = room.room().code();
    rooms_.erase(code);
  } else {
    room.attend([] {});
  }
}

void Lodge::forget(LiveRoom& room) {
  constexpr std::size_t most_remembered = 100'000;
  const std::string code = room.room().code();
  if (room.fault()) settings_.warn("a room is reloaded after a fault: " + *room.fault());
  if (!room.is_erased() && room.claim.id != 0 && lost_versions_.size() < most_remembered) {
    lost_versions_[code] = {room.saved_version_ceiling, room.version()};
  }
  alarms_.cancel(code);
  rooms_.erase(code);
}

RoomsCounts Lodge::counts() const {
  return {rooms_.size(), surroundings_.moves, committer_.commits(), committer_.failed_commits()};
}

void Lodge::stop(Task done) {
  is_stopping_ = true;
  on_stopped_ = std::move(done);
  alarms_.cancel_all();
  stop_if_done();
}

void Lodge::stop_if_done() {
  if (!on_stopped_ || committer_.is_busy() || errands_.are_under_way()) return;
  for (const auto& [code, room] : std::exchange(rooms_, {})) {
    for (const Letter& letter : room->abandon()) letter(problems::unavailable());
  }
  std::exchange(on_stopped_, {})();
}

}  // namespace parlour
