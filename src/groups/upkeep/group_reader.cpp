#include "groups/upkeep/group_reader.hpp"

#include "groups/group_room.hpp"
#include "groups/upkeep/following.hpp"

namespace parlour::groups {
namespace {

Result<GroupCopyPtr> read_copy(Store& store, const RoomCode& code, const GroupCopyPtr& known) {
  const std::optional<StoredRoom> head = store.peek(code);
  if (!head) return problems::no_room();
  if (known && known->id == head->claim.id && known->head == head->records) return known;

  const std::optional<StoredRoom> whole = store.peek(code, RecordKind::member);
  if (!whole) return problems::no_room();
  // A damaged group must not pass for a failing store.
  try {
    return std::make_shared<const GroupCopy>(
        GroupCopy{whole->claim.id, head->records, Room::restore({&game()}, code, whole->records)});
  } catch (const std::runtime_error&) {
    return problems::unavailable();
  }
}

}  // namespace

void GroupReader::read(const RoomCode& group, Callback<GroupCopyPtr> answer) {
  Known& known = groups_[group];
  known.waiting.push_back(std::move(answer));
  if (!known.is_reading) start_reading(group);
  poll_soon();
}

void GroupReader::add_follower(const Room& room) {
  groups_[room.record().group->code].followers[room.code()] = nullptr;
  poll_soon();
}

void GroupReader::drop_followers(const RoomCode& group, const Task& done) {
  const auto known = groups_.find(group);
  if (known == groups_.end()) return done();
  const auto left = std::make_shared<int>(1);
  const AfterCommit count_down = [left, done](const Verdict&) {
    if (--*left == 0) done();
  };
  for (const auto& [code, followed] : known->second.followers) {
    LiveRoom* room = cache_.find(code);
    if (!room) continue;
    ++*left;
    cache_.check_claim(*room);
    room->after_commit(count_down);
  }
  count_down(accept());
}

void GroupReader::start_reading(const RoomCode& group) {
  Known& known = groups_.at(group);
  known.is_reading = true;
  const auto finish = [this, group, &known, waiting = std::exchange(known.waiting, {})](
                          const Result<Result<GroupCopyPtr>>& outcome) {
    const Result<GroupCopyPtr> copy = outcome ? *outcome : outcome.problem();
    if (copy) known.copy = *copy;
    update_followers(known, copy);
    for (const Callback<GroupCopyPtr>& answer : waiting) answer(copy);
    known.is_reading = false;
    if (!known.waiting.empty()) start_reading(group);
  };
  cache_.store_queue().run<Result<GroupCopyPtr>>(
      [group, copy = known.copy](Store& store) { return read_copy(store, group, copy); }, finish);
}

void GroupReader::update_followers(Known& known, const Result<GroupCopyPtr>& copy) {
  for (auto& [code, followed] : known.followers) {
    LiveRoom* room = cache_.find(code);
    if (!room) continue;
    if (!copy) {
      // The store erases a group's rooms with it.
      if (copy.problem().is(Code::no_room)) cache_.check_claim(*room);
    } else if (std::exchange(followed, *copy) != *copy) {
      cache_.update(*room, [&] { follow(room->room(), *(*copy)->room, room->moment()); });
    }
  }
}

void GroupReader::poll_soon() {
  cache_.alarms().ring_by("read groups", cache_.context().clock.now() + 2s, [this] { poll(); });
}

void GroupReader::poll() {
  for (auto& [group, known] : groups_) {
    std::erase_if(known.followers, [&](const auto& entry) { return !cache_.find(entry.first); });
    if (!known.followers.empty() && !known.is_reading) start_reading(group);
  }
  std::erase_if(groups_, [](const auto& entry) { return !entry.second.is_reading; });
  if (!groups_.empty()) poll_soon();
}

}  // namespace parlour::groups
