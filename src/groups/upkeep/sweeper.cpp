#include "groups/upkeep/sweeper.hpp"

#include "groups/group_room.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour::groups {
namespace {

using Seats = std::vector<SeatId>;

Seats erased_seats(const Room& room, const Room& group) {
  Seats seats;
  for (const auto& [seat, membership] : room.seating().memberships()) {
    if (table_of(group).member(membership.member).erased) seats.push_back(seat);
  }
  return seats;
}

struct ClearedLog {
  Log entries;
  bool has_changed = false;

  void add(const Game& game, const Seats& seats, const Log& more) {
    Log cleared = more;
    for (const SeatId seat : seats) cleared = game.log_without(seat, std::move(cleared));
    has_changed = has_changed || cleared != more;
    std::ranges::move(cleared, std::back_inserter(entries));
  }
};

// A long log takes too long to clear on the rooms' thread.
void clear_stored_log(StoreQueue& queue, LiveRoom& live, const Seats& seats,
                      const Callback<ClearedLog>& answer) {
  const auto clear = [=, &queue, &game = live.room().game()](Result<Log> stored) {
    if (!stored) return answer(stored.problem());
    queue.read_aside<ClearedLog>(
        [&game, seats, log = *std::move(stored)] {
          ClearedLog cleared;
          cleared.add(game, seats, log);
          return cleared;
        },
        answer);
  };
  live.room().log().keep_latest();
  queue.run<Log>([id = live.claim().id](Store& store) { return store.read_log(id); }, clear);
}

Verdict erase_seats(LiveRoom& live, const Seats& seats, ClearedLog log) {
  Room& room = live.room();
  for (const SeatId seat : seats) room.seating().erase(seat, live.moment());
  log.add(room.game(), seats, room.log().take_latest());
  if (log.has_changed) room.log().replace(std::move(log.entries));
  if (room.record().group->homework) live.erase();
  return accept();
}

void clear_erased(RoomCache& cache, const LiveRoomPtr& live, const Room& group,
                  const Callback<std::monostate>& answer) {
  const Seats seats = erased_seats(live->room(), group);
  if (seats.empty()) return answer(problems::unavailable());
  clear_stored_log(cache.store_queue(), *live, seats, [=, &cache](Result<ClearedLog> log) {
    if (!log || cache.find(live->room().code()) != live.get()) {
      live->room().log().take_latest();
      return answer(problems::unavailable());
    }
    answer_after_commit(cache, *live, answer,
                        [&](LiveRoom& room) { return erase_seats(room, seats, *std::move(log)); });
  });
}

}  // namespace

Sweeper::Sweeper(RoomCache& cache, GroupReader& reader) : cache_(cache), reader_(reader) {
  sweep([] {});
}

void Sweeper::sweep(Task done) {
  waiting_.push_back(std::move(done));
  if (served_.empty()) start();
}

void Sweeper::start() {
  served_ = std::exchange(waiting_, {});
  find_rooms();
}

void Sweeper::find_rooms() {
  has_cleared_any_ = false;
  cache_.store_queue().run<std::vector<RoomCode>>(
      [](Store& store) { return store.rooms_to_sweep(100); },
      [this](Result<std::vector<RoomCode>> rooms) {
        if (rooms) rooms_left_ = *std::move(rooms);
        clear_next();
      });
}

void Sweeper::clear_next() {
  if (rooms_left_.empty()) return has_cleared_any_ ? find_rooms() : finish();
  const RoomCode code = std::move(rooms_left_.back());
  rooms_left_.pop_back();
  clear(code, [this](const Verdict& cleared) {
    has_cleared_any_ |= bool{cleared};
    clear_next();
  });
}

void Sweeper::clear(const RoomCode& code, const Callback<std::monostate>& answer) {
  const auto with_group = [=, this](const Result<GroupCopyPtr>& group) {
    LiveRoom* room = cache_.find(code);
    if (!group || !room) return answer(problems::unavailable());
    clear_erased(cache_, room->shared_from_this(), *(*group)->room, answer);
  };
  cache_.with_room(code, [=, this](const Result<LiveRoom*>& room) {
    if (!room) return answer(room.problem());
    reader_.read((*room)->room().record().group.value().code, with_group);
  });
}

void Sweeper::finish() {
  for (const Task& done : std::exchange(served_, {})) done();
  if (served_.empty() && !waiting_.empty()) start();
  // Another process may have died in its sweep, or have seated a member just as they were erased.
  cache_.alarms().ring_by("sweep", cache_.context().clock.now() + 30s, [this] { sweep([] {}); });
}

}  // namespace parlour::groups
