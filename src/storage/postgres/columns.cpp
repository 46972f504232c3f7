#include "storage/postgres/columns.hpp"

#include <algorithm>
#include <map>

namespace parlour::postgres {
namespace {

// Groups share this many locks, so that no transaction can fill PostgreSQL's table of locks.
constexpr std::int64_t group_locks = 32;

// Erasing a group or a member reaches rows that other processes write. So writers of a group's
// rooms share its lock, erasers take it alone, and all take their locks in one order. Any room
// without a group may be one. The map says whether each lock is taken alone.
std::map<std::int64_t, bool> locks_for(const Batch& batch) {
  std::map<std::int64_t, bool> locks;
  for (const RoomWrite& write : batch) {
    const bool erases = (write.action == RoomWrite::Action::erase && !write.group) ||
                        !write.members_erased.empty() || !write.members_cleared.empty();
    if (!erases && (!write.group || only_checks(write))) continue;
    locks[write.group.value_or(write.claim.id) % group_locks] |= erases;
  }
  return locks;
}

std::string_view action_of(const RoomWrite& write) {
  if (write.action == RoomWrite::Action::create) return "create";
  if (write.action == RoomWrite::Action::erase) return "erase";
  return only_checks(write) ? "check" : "update";
}

}  // namespace

bool only_checks(const RoomWrite& write) {
  return is_plain_move(write) && write.records.empty() && write.log.empty() && !write.opened_at &&
         !write.picture;
}

bool is_plain_move(const RoomWrite& write) {
  return write.action == RoomWrite::Action::update && !write.replaces_log &&
         !write.ends_invitations && write.results.empty() && write.members_seated.empty() &&
         write.members_cleared.empty() && write.members_erased.empty();
}

MoveColumns::MoveColumns(const Batch& batch) {
  std::int64_t place = 0;
  for (const RoomWrite& write : batch) {
    ids_.add(write.claim.id);
    owners_.add(write.claim.owner);
    actions_.add(action_of(write));
    openings_.add_if_any(write.opened_at);
    pictures_.add_if_any(write.picture);
    add_contents(++place, write);
  }
  for (const auto& [lock, is_exclusive] : locks_for(batch)) {
    locks_.add(lock);
    exclusive_.add(is_exclusive);
  }
}

std::vector<std::string_view> MoveColumns::parameters() const {
  return {ids_,     owners_, actions_,      openings_, pictures_, record_places_, kinds_,
          numbers_, values_, entry_places_, entries_,  locks_,    exclusive_};
}

void MoveColumns::add_contents(std::int64_t place, const RoomWrite& write) {
  for (const Record& record : write.records) {
    record_places_.add(place);
    kinds_.add(static_cast<std::int64_t>(record.kind));
    numbers_.add(record.number);
    values_.add(record.text);
  }
  for (const std::string& entry : write.log) {
    entry_places_.add(place);
    entries_.add(entry);
  }
}

OtherColumns::OtherColumns(const Batch& batch) {
  std::int64_t place = 0;
  for (const RoomWrite& write : batch) {
    groups_.add(write.group.value_or(0));
    codes_.add(write.code);
    keys_.add_if_any(write.key);
    on_desk_.add(write.action == RoomWrite::Action::create && is_for_desk(write));
    add_marks(++place, write);
    if (!write.group) continue;
    for (const ResultRow& row : write.results) add_result(place, row);
  }
}

void OtherColumns::append_to(std::vector<std::string_view>& parameters) const {
  for (const Array* column : {&groups_, &codes_, &keys_, &on_desk_, &mark_places_, &marks_,
                              &mark_members_, &result_places_, &result_members_, &times_,
                              &assignments_, &completes_, &late_, &results_}) {
    parameters.push_back(*column);
  }
}

void OtherColumns::add_marks(std::int64_t place, const RoomWrite& write) {
  const auto add = [&](std::string_view mark, int member = 0) {
    mark_places_.add(place);
    marks_.add(mark);
    mark_members_.add(member);
  };
  if (write.replaces_log) add("new log");
  if (write.ends_invitations) add("uninvited");
  for (const int member : write.members_erased) add("erased", member);
  if (!write.group) return;

  for (const int member : write.members_seated) {
    if (std::ranges::count(write.members_cleared, member) == 0) add("seated", member);
  }
  for (const int member : write.members_cleared) add("cleared", member);
}

void OtherColumns::add_result(std::int64_t place, const ResultRow& row) {
  result_places_.add(place);
  result_members_.add(row.member);
  times_.add(row.at);
  assignments_.add(row.assignment);
  completes_.add(row.completes);
  late_.add(row.late);
  results_.add(row.text);
}

}  // namespace parlour::postgres
