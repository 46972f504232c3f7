#include "remains.hpp"

#include <algorithm>

#include "base/json_write.hpp"
#include "groups/rules/state.hpp"
#include "ledger.hpp"
#include "rooms/state/passes.hpp"

namespace parlour::simulator {
namespace {

bool mentions(const Disk::Kept& room, const std::string& name) {
  const auto has_name = [&](const std::string& text) { return text.find(name) != text.npos; };
  return std::ranges::any_of(room.log, has_name) ||
         std::ranges::any_of(room.records, [&](const auto& kept) { return has_name(kept.second); });
}

template <class T>
bool any_record(const Disk::Kept& room, RecordKind kind, auto matches) {
  return std::ranges::any_of(room.records, [&](const auto& kept) {
    return kept.first.first == kind && matches(json::restore<T>(kept.second));
  });
}

bool has_token_of_erased(const Disk::Kept& room) {
  const Roster roster = match_in(room).roster;
  return any_record<Pass>(room, RecordKind::pass, [&](const Pass& pass) {
    return pass.seat && roster.at(index_of(*pass.seat)).erased;
  });
}

bool has_seat_for(const Disk::Kept& room, SeatId member) {
  const bool is_homework = record_in(room).group->homework.has_value();
  return room.members_seated.contains(static_cast<int>(member)) ||
         any_record<MemberRecord>(room, RecordKind::member, [&](const MemberRecord& sitter) {
           return sitter.membership ? sitter.membership->member == member : is_homework;
         });
}

}  // namespace

bool has_remains(const Disk& disk, const std::string& group, SeatId member,
                 const std::string& name) {
  const std::string& own =
      disk.rooms.at(group).records.at({RecordKind::seat, static_cast<int>(member)});
  if (own != json::write(groups::Seat{})) return true;
  return std::ranges::any_of(disk.rooms, [&](const auto& entry) {
    const auto& [code, room] = entry;
    if (code != group && !room.group) return false;
    return mentions(room, name) || has_token_of_erased(room) ||
           (room.group && has_seat_for(room, member));
  });
}

}  // namespace parlour::simulator
