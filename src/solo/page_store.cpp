#include "solo/page_store.hpp"

namespace parlour::solo {
namespace {

constexpr std::size_t digits = 8;

// So that keys sort as their numbers do.
std::string padded(std::int64_t number) {
  const std::string text = std::to_string(number);
  return std::string(digits - text.size(), '0') + text;
}

std::int64_t number_ending(const std::string& key) {
  return std::stoll(key.substr(key.size() - digits));
}

std::string folder_of(std::int64_t room) { return "room/" + std::to_string(room); }

std::string folder_of(std::int64_t room, RecordKind kind) {
  return folder_of(room) + "/record/" + std::to_string(static_cast<int>(kind));
}

}  // namespace

Receipts PageStore::commit(const Batch& batch) {
  Receipts receipts;
  for (const RoomWrite& write : batch) receipts.push_back(apply(write));
  return receipts;
}

std::optional<Claim> PageStore::apply(const RoomWrite& write) {
  const std::optional<Claim> claim =
      write.action == RoomWrite::Action::create ? create(write) : write.claim;
  if (!claim) return std::nullopt;
  const std::string folder = folder_of(claim->id);
  if (write.action == RoomWrite::Action::erase) {
    if (const auto key = text_at(folder + "/key")) put("key/" + *key, "");
    put("code/" + write.code.text(), "");
    erase_below(folder);
    return claim;
  }
  for (const Record& record : write.records) {
    put(folder_of(claim->id, record.kind) + '/' + padded(record.number), record.text);
  }
  if (write.replaces_log) erase_below(folder + "/log");
  append_to_log(claim->id, write.log);
  return claim;
}

std::optional<Claim> PageStore::create(const RoomWrite& write) {
  if (text_at("code/" + write.code.text()) || (write.key && code_for_key(*write.key))) {
    return std::nullopt;
  }
  const std::int64_t id = std::stoll(text_at("last-id").value_or("0")) + 1;
  put("last-id", std::to_string(id));
  put("code/" + write.code.text(), std::to_string(id));
  if (write.key) {
    put("key/" + write.key->text(), write.code.text());
    put(folder_of(id) + "/key", write.key->text());
  }
  return Claim{id};
}

void PageStore::append_to_log(std::int64_t room, const std::vector<std::string>& entries) {
  const std::string folder = folder_of(room) + "/log";
  const auto [first, end] = below(folder);
  std::int64_t last = first == end ? 0 : number_ending(std::prev(end)->first);
  for (const std::string& entry : entries) put(folder + '/' + padded(++last), entry);
}

std::optional<StoredRoom> PageStore::load(const RoomCode& code) {
  return peek(code, RecordKind::document);
}

std::optional<StoredRoom> PageStore::peek(const RoomCode& code, RecordKind last) {
  const std::optional<std::string> id = text_at("code/" + code.text());
  if (!id) return std::nullopt;
  const Claim claim{std::stoll(*id)};
  return StoredRoom{claim, records_of(claim.id, last)};
}

std::optional<RoomCode> PageStore::code_for_key(const TokenHash& key) {
  const std::optional<std::string> code = text_at("key/" + key.text());
  return code ? std::optional{RoomCode{*code}} : std::nullopt;
}

std::vector<std::string> PageStore::read_log(std::int64_t room) {
  std::vector<std::string> log;
  for (auto [entry, end] = below(folder_of(room) + "/log"); entry != end; ++entry) {
    log.push_back(entry->second);
  }
  return log;
}

void PageStore::read_snapshot(std::int64_t room, const UseSnapshot& use) {
  const auto log = [&](const auto& take) {
    for (const std::string& entry : read_log(room)) take(entry);
  };
  use(records_of(room, RecordKind::document), {log});
}

std::vector<Record> PageStore::records_of(std::int64_t room, RecordKind last) {
  std::vector<Record> records;
  for (int number = 0; number <= static_cast<int>(last); ++number) {
    const RecordKind kind{number};
    for (auto [entry, end] = below(folder_of(room, kind)); entry != end; ++entry) {
      records.push_back({kind, static_cast<int>(number_ending(entry->first)), entry->second});
    }
  }
  return records;
}

std::optional<std::string> PageStore::text_at(const std::string& key) const {
  const auto found = texts_.find(key);
  return found == texts_.end() ? std::nullopt : std::optional{found->second};
}

// '0' is the character after '/'.
std::pair<Saved::iterator, Saved::iterator> PageStore::below(const std::string& folder) {
  return {texts_.lower_bound(folder + '/'), texts_.lower_bound(folder + '0')};
}

void PageStore::put(const std::string& key, const std::string& text) {
  if (text.empty()) {
    writes_[key] = std::nullopt;
    texts_.erase(key);
  } else {
    writes_[key] = texts_[key] = text;
  }
}

void PageStore::erase_below(const std::string& folder) {
  const auto [first, end] = below(folder);
  for (auto entry = first; entry != end; ++entry) writes_[entry->first] = std::nullopt;
  texts_.erase(first, end);
}

}  // namespace parlour::solo
