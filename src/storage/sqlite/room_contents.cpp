#include "storage/sqlite/room_contents.hpp"

namespace parlour::sqlite {
namespace {

// A record's key is its room's id followed by a slot, which is a kind followed by a number.
constexpr int slot_bits = 24;
constexpr int number_bits = 21;
constexpr int highest_number = (1 << number_bits) - 1;
constexpr std::int64_t highest_slot = (1 << slot_bits) - 1;

constexpr std::int64_t slot_of(RecordKind kind, int number) {
  return static_cast<std::int64_t>(kind) << number_bits | number;
}

// Past every record's number, and between the two kinds that most moves rewrite.
constexpr std::int64_t last_entry_slot = slot_of(RecordKind::shared, 1 << 20);
constexpr std::int64_t no_entry = 0;

constexpr std::int64_t key_of(std::int64_t room, std::int64_t slot) {
  return room << slot_bits | slot;
}

// Starts a statement with `chain`: the ids of a room's log, given the key of its last-entry slot.
const std::string with_chain = R"(
  WITH RECURSIVE chain (id) AS (
    SELECT value FROM records WHERE id = ?
    UNION SELECT previous FROM log JOIN chain USING (id)
  ) )";

}  // namespace

void RoomContents::create(std::int64_t room) {
  add_record_.run(key_of(room, last_entry_slot), no_entry);
}

bool RoomContents::write(std::int64_t room, const RoomWrite& write) {
  // Most moves only change records, which shows that their room is there.
  bool is_there = false;
  const auto find_room = [&] { return is_there = is_there || last_entry(room).has_value(); };
  for (const Record& record : write.records) {
    const std::int64_t key = key_of(room, slot_of(record.kind, record.number));
    record.text.empty() ? drop_record_.run(key) : change_record_.run(record.text, key);
    if (db_.has_changed_rows()) {
      is_there = true;
    } else if (!record.text.empty()) {
      if (!find_room()) return false;
      add_record_.run(key, record.text);
    }
  }
  if (!find_room()) return false;

  if (write.replaces_log || !write.log.empty()) write_log(room, write);
  if (write.picture) {
    write.picture->empty() ? drop_picture_.run(room) : put_picture_.run(room, Blob{*write.picture});
  }
  return true;
}

void RoomContents::write_log(std::int64_t room, const RoomWrite& write) {
  if (write.replaces_log) erase_log(room);
  std::int64_t last = write.replaces_log ? no_entry : last_entry(room).value();
  for (const std::string& entry : write.log) {
    add_entry_.run(last, entry);
    last = db_.inserted_id().value();
  }
  change_record_.run(last, key_of(room, last_entry_slot));
}

std::optional<std::int64_t> RoomContents::last_entry(std::int64_t room) {
  return get_record_.integer(key_of(room, last_entry_slot));
}

void RoomContents::erase(std::int64_t room) {
  erase_log(room);
  db_.prepare("DELETE FROM records WHERE id BETWEEN ? AND ?")
      .run(key_of(room, 0), key_of(room, highest_slot));
  drop_picture_.run(room);
}

std::vector<Record> RoomContents::records(std::int64_t room, RecordKind last) {
  const std::int64_t last_key = key_of(room, slot_of(last, highest_number));
  std::vector<Record> records;
  for (Rows row = get_records_.rows(key_of(room, 0), last_key); row.next();) {
    const std::int64_t slot = row.integer(0) & highest_slot;
    if (slot == last_entry_slot) continue;
    records.push_back({.kind = static_cast<RecordKind>(slot >> number_bits),
                       .number = static_cast<int>(slot & highest_number),
                       .text = row.text(1)});
  }
  return records;
}

std::vector<std::string> RoomContents::log(std::int64_t room) {
  std::vector<std::string> entries;
  for_each_entry(room, [&](const std::string& entry) { entries.push_back(entry); });
  return entries;
}

void RoomContents::for_each_entry(std::int64_t room, const Series<std::string>::Take& take) {
  Statement log = db_.prepare(with_chain + "SELECT entry FROM log WHERE id IN chain ORDER BY id");
  for (Rows row = log.rows(key_of(room, last_entry_slot)); row.next();) take(row.text(0));
}

void RoomContents::erase_log(std::int64_t room) {
  db_.prepare(with_chain + "DELETE FROM log WHERE id IN chain").run(key_of(room, last_entry_slot));
}

}  // namespace parlour::sqlite
