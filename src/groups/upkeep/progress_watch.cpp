#include "groups/upkeep/progress_watch.hpp"

#include <algorithm>

#include "groups/group_room.hpp"

namespace parlour::groups {
namespace {

using AllProgress = std::vector<Progress>;

void read_progress(RoomCache& cache, std::int64_t group, Callback<AllProgress> answer) {
  const auto read = [group](ResultsReader& results) {
    AllProgress all = results.read_progress(group);
    std::ranges::sort(all, {}, &Progress::assignment);
    return all;
  };
  cache.store_queue().read<AllProgress>(read, std::move(answer));
}

void note_progress(Room& group, const AllProgress& all, const Moment& moment) {
  std::vector<std::vector<Done>> by_seat(group.roster().size());
  for (const Progress& row : all) {
    const std::size_t index = index_of(SeatId{row.member});
    if (index < by_seat.size()) by_seat[index].push_back({row.assignment, row.done, row.on_time});
  }
  edit_group(group, moment, [&](Turn<Group>& turn) {
    for (const Member& member : turn.roster()) {
      std::vector<Done>& done = by_seat[index_of(member.seat)];
      if (member.erased || turn.seat_of(member.seat).done == done) continue;
      turn.edit_seat(member.seat).done = std::move(done);
    }
  });
}

}  // namespace

void ProgressWatch::watch(const RoomCode& group) {
  groups_.try_emplace(group, false);
  cache_.alarms().ring_by("read progress", cache_.context().clock.now() + 2s, [this] { poll(); });
}

void ProgressWatch::catch_up(Room& group, std::int64_t id, Task done) {
  if (table_of(group).shared().assignments.empty()) return done();
  read_progress(cache_, id, [this, &group, done = std::move(done)](const Result<AllProgress>& all) {
    if (all) note_progress(group, *all, cache_.context().moment());
    watch(group.code());
    done();
  });
}

void ProgressWatch::poll() {
  std::erase_if(groups_, [&](const auto& entry) { return !cache_.find(entry.first); });
  for (auto& [code, is_reading] : groups_) {
    watch(code);
    if (std::exchange(is_reading, true)) continue;
    const auto note = [this, code = code](const Result<AllProgress>& all) {
      LiveRoom* group = cache_.find(code);
      groups_[code] = false;
      if (!all || !group) return;
      cache_.update(*group, [&] { note_progress(group->room(), *all, group->moment()); });
    };
    read_progress(cache_, cache_.find(code)->claim().id, note);
  }
}

}  // namespace parlour::groups
