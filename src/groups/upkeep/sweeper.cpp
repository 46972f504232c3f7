#include "groups/upkeep/sweeper.hpp"

#include "groups/group_room.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour::groups {
namespace {

Verdict clear_erased(LiveRoom& live, const Room& group) {
  Room& room = live.room();
  std::vector<SeatId> seats;
  for (const auto& [seat, membership] : room.seating().memberships()) {
    if (table_of(group).member(membership.member).erased) seats.push_back(seat);
  }
  if (seats.empty()) return problems::unavailable();
  for (const SeatId seat : seats) {
    room.seating().erase(seat, live.moment());
    room.log().replace(room.match().log_without(seat, room.log().copy()));
  }
  if (room.record().group->homework) live.erase();
  return accept();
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
    const auto work = [group = *group](LiveRoom& live) { return clear_erased(live, *group->room); };
    cache_.with_log(*room, serve(cache_, answer, work));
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
