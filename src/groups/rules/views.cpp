#include "groups/rules/views.hpp"

#include <algorithm>

#include "rules/seating.hpp"

namespace parlour::groups {
namespace {

MemberProgress progress_of(const Table<Group>& table, SeatId seat, const Assignment& assignment) {
  const std::vector<Done>& all = table.seat_of(seat).done;
  const auto done = std::ranges::lower_bound(all, assignment.id, {}, &Done::assignment);
  if (done == all.end() || done->assignment != assignment.id) return {seat};
  return {seat, done->times, done->on_time < std::min(done->times, assignment.times)};
}

std::optional<Current> place_in(const Activity& activity, SeatId seat) {
  const std::optional<std::size_t> room = activity.room_of(seat);
  if (!room) return std::nullopt;
  Current current{activity.game, activity.codes.at(*room)};
  if (activity.codes.size() > 1) current.table = *room + 1;
  return current;
}

}  // namespace

SharedView shared_view(const Table<Group>& table) {
  const Shared& group = table.shared();
  return {group.title,    group.kind,      group.has_register,
          group.pictures, group.time_zone, group.names_shown_until,
          group.activity};
}

SeatView seat_view(const Table<Group>& table, SeatId seat) {
  const Shared& group = table.shared();
  SeatView view;
  if (group.activity) view.current = place_in(*group.activity, seat);
  for (const Assignment& set : group.assignments) {
    if (!set.is_for(seat)) continue;
    const MemberProgress progress = progress_of(table, seat, set);
    view.assignments.push_back(
        {set.id, set.title, set.game, set.due, set.times, progress.done, progress.late});
  }
  return view;
}

HostView host_view(const Table<Group>& table) {
  const std::vector<SeatId> members = players_of(table.roster());
  HostView view;
  for (const ListEntry& list : table.shared().lists) view.lists.push_back(list.summary);
  for (const Assignment& set : table.shared().assignments) {
    view.assignments.push_back({set.id, set.title, set.game, set.set_at, set.due, set.times});
    for (const SeatId seat : members) {
      if (set.is_for(seat))
        view.assignments.back().members.push_back(progress_of(table, seat, set));
    }
  }
  for (const SeatId seat : members) {
    if (const auto until = table.seat_of(seat).waits_until) view.waiting.push_back({seat, *until});
  }
  return view;
}

DoorView door_view(const Table<Group>& table) {
  const Shared& group = table.shared();
  return {group.title, group.kind, group.has_register, group.pictures};
}

}  // namespace parlour::groups
