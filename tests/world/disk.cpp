#include "world/disk.hpp"

namespace parlour {

Receipts Disk::commit(const Batch& batch) {
  const Failure failure = next_failure();
  if (failure == Failure::before_writing) throw StoreError("the disk is full");
  Receipts receipts;
  for (const RoomWrite& each : batch) receipts.push_back(write(each));
  last_batch = batch;
  if (failure == Failure::after_writing) throw StoreError("the connection was lost");
  return receipts;
}

std::optional<Claim> Disk::write(const RoomWrite& write) {
  if (write.action == RoomWrite::Action::create) {
    if (rooms.contains(write.code.text()) || (write.key && code_for_key(*write.key)))
      return std::nullopt;
    rooms[write.code.text()] = {.claim = {++last_id_, 1}, .key = write.key};
  } else if (!rooms.contains(write.code.text()) || rooms[write.code.text()].claim != write.claim) {
    return std::nullopt;
  }
  if (write.action == RoomWrite::Action::erase)
    return rooms.extract(write.code.text()).mapped().claim;

  Kept& room = rooms[write.code.text()];
  for (const auto& [kind, number, text] : write.records) {
    room.records[{kind, number}] = text;
    if (text.empty()) room.records.erase({kind, number});
  }
  room.log.insert(room.log.end(), write.log.begin(), write.log.end());
  if (write.opened_at) room.opened_at = *write.opened_at;
  if (write.picture) room.picture = *write.picture;
  on_written(write, room);
  return room.claim;
}

std::optional<StoredRoom> Disk::load(const RoomCode& code) {
  if (!rooms.contains(code.text())) return std::nullopt;
  Kept& room = rooms[code.text()];
  if (shared) ++room.claim.owner;
  for (const OwnershipListener& ownership : watchers) ownership.on_claimed(code, room.claim);
  StoredRoom stored{room.claim};
  for (const auto& [key, text] : room.records)
    stored.records.push_back({key.first, key.second, text});
  return stored;
}

std::optional<StoredRoom> Disk::peek(const RoomCode& code) {
  if (!rooms.contains(code.text())) return std::nullopt;
  StoredRoom stored{rooms[code.text()].claim};
  for (const RecordKind kind : {RecordKind::room, RecordKind::shared}) {
    stored.records.push_back({kind, 0, rooms[code.text()].records.at({kind, 0})});
  }
  return stored;
}

std::optional<RoomCode> Disk::code_for_key(const TokenHash& key) {
  for (const auto& [code, room] : rooms) {
    if (room.key == key) return RoomCode{code};
  }
  return std::nullopt;
}

std::optional<std::string> Disk::read_picture(std::int64_t room) {
  std::string picture = by_id(room).picture;
  return picture.empty() ? std::nullopt : std::optional{picture};
}

bool Disk::invite(const RoomCode& code, const TokenHash& hash) {
  return rooms.contains(code.text()) && rooms[code.text()].invitations.insert(hash).second;
}

bool Disk::is_invited(std::int64_t room, const TokenHash& hash) {
  return by_id(room).invitations.contains(hash);
}

std::vector<RoomCode> Disk::erase_unopened(Time before, std::size_t most) {
  std::vector<RoomCode> codes;
  for (const auto& [code, room] : rooms) {
    if (room.opened_at < before && codes.size() < most) codes.emplace_back(code);
  }
  for (const RoomCode& code : codes) rooms.erase(code.text());
  return codes;
}

void Disk::probe() {
  if (next_failure() != Failure::none) throw StoreError("the disk is full");
}

Disk::Kept Disk::by_id(std::int64_t room) const {
  for (const auto& [code, kept] : rooms) {
    if (kept.claim.id == room) return kept;
  }
  return {};
}

}  // namespace parlour
