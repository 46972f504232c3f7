#include "world/disk.hpp"

#include <algorithm>

namespace parlour {
namespace {

StoredRoom stored_of(const Disk::Kept& room, RecordKind last) {
  StoredRoom stored{room.claim};
  for (const auto& [key, text] : room.records) {
    if (key.first <= last) stored.records.push_back({key.first, key.second, text});
  }
  return stored;
}

class DiskReader final : public ResultsReader {
 public:
  explicit DiskReader(Disk& disk) : disk_(disk) {}

  void read_results(const ResultsQuery& query,
                    const std::function<void(const ResultRow&)>& take) override {
    std::vector<ResultRow> rows = results_of(query.group);
    std::stable_sort(rows.begin(), rows.end(),
                     [](const ResultRow& a, const ResultRow& b) { return a.at < b.at; });
    for (const ResultRow& row : rows) {
      if (row.member == query.member.value_or(row.member) &&
          row.at >= query.from.value_or(Time::min()) && row.at < query.to.value_or(Time::max())) {
        take(row);
      }
    }
  }

  std::vector<ResultRow> read_latest(const LatestQuery& query) override {
    std::vector<ResultRow> rows;
    read_results({query.group, query.member, query.from}, [&](const ResultRow& row) {
      if (row.text.starts_with(query.text_start)) rows.insert(rows.begin(), row);
    });
    rows.resize(std::min(rows.size(), query.most));
    return rows;
  }

  std::vector<Progress> read_progress(std::int64_t group) override {
    std::map<std::pair<int, int>, Progress> counts;
    for (const ResultRow& row : results_of(group)) {
      if (!row.completes) continue;
      const Progress none{.assignment = row.assignment, .member = row.member};
      Progress& count = counts.try_emplace({row.assignment, row.member}, none).first->second;
      ++count.done;
      if (!row.late) ++count.on_time;
    }
    std::vector<Progress> progress;
    progress.reserve(counts.size());
    for (const auto& [key, count] : counts) progress.push_back(count);
    return progress;
  }

 private:
  std::vector<ResultRow> results_of(std::int64_t group) {
    const Disk::Kept* kept = disk_.by_id(group);
    return kept ? kept->results : std::vector<ResultRow>{};
  }

  Disk& disk_;
};

}  // namespace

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
  const std::string& code = write.code.text();
  if (write.action == RoomWrite::Action::create) {
    const bool is_taken = rooms.contains(code) || (write.key && code_for_key(*write.key));
    if (is_taken || (write.group && !by_id(*write.group))) return std::nullopt;
    rooms[code] = {.claim = {++last_id_, 1},
                   .key = write.key,
                   .is_on_desk = is_for_desk(write),
                   .group = write.group};
  } else if (!rooms.contains(code) || rooms[code].claim != write.claim) {
    return std::nullopt;
  }

  Kept& room = rooms[code];
  write_members(room, write);
  if (write.action == RoomWrite::Action::erase) {
    erase(write.code);
    return write.claim;
  }

  for (const auto& [kind, number, text] : write.records) {
    room.records[{kind, number}] = text;
    if (text.empty()) room.records.erase({kind, number});
  }
  if (write.replaces_log) room.log.clear();
  room.log.insert(room.log.end(), write.log.begin(), write.log.end());
  if (write.opened_at) {
    room.opened_at = std::max(room.opened_at, *write.opened_at);
    room.overdue_since.reset();
  }
  if (write.picture) room.picture = *write.picture;
  if (write.ends_invitations) room.invitations.clear();
  on_written(write, room);
  return room.claim;
}

void Disk::write_members(Kept& room, const RoomWrite& write) {
  const auto drop_results = [](Kept& group, int member) {
    std::erase_if(group.results, [&](const ResultRow& row) { return row.member == member; });
  };
  for (const int member : write.members_erased) {
    room.tombstones.insert(member);
    drop_results(room, member);
  }
  if (!write.group) return;

  Kept& group = *by_id(*write.group);
  for (const ResultRow& row : write.results) {
    if (!group.tombstones.contains(row.member)) group.results.push_back(row);
  }
  room.members_seated.insert(write.members_seated.begin(), write.members_seated.end());
  for (const int member : write.members_cleared) {
    room.members_seated.erase(member);
    drop_results(group, member);
  }
}

// A shared store announces the rooms that go with their group, as their owners cannot know.
void Disk::erase(const RoomCode& code) {
  const std::int64_t id = rooms.extract(code.text()).mapped().claim.id;
  std::erase_if(rooms, [&](const auto& entry) {
    if (entry.second.group != id) return false;
    const Claim gone{entry.second.claim.id, entry.second.claim.owner + 1};
    for (const OwnershipListener& ownership : watchers) {
      ownership.on_claimed(RoomCode{entry.first}, gone);
    }
    return true;
  });
}

std::optional<StoredRoom> Disk::load(const RoomCode& code) {
  if (!rooms.contains(code.text())) return std::nullopt;
  Kept& room = rooms[code.text()];
  if (shared) ++room.claim.owner;
  room.overdue_since.reset();
  for (const OwnershipListener& ownership : watchers) ownership.on_claimed(code, room.claim);
  return stored_of(room, RecordKind::document);
}

std::optional<StoredRoom> Disk::peek(const RoomCode& code, RecordKind last) {
  if (!rooms.contains(code.text())) return std::nullopt;
  return stored_of(rooms[code.text()], last);
}

std::optional<RoomCode> Disk::code_for_key(const TokenHash& key) {
  for (const auto& [code, room] : rooms) {
    if (room.key == key) return RoomCode{code};
  }
  return std::nullopt;
}

std::vector<std::string> Disk::read_log(std::int64_t room) {
  const Kept* kept = by_id(room);
  return kept ? kept->log : std::vector<std::string>{};
}

std::optional<std::string> Disk::read_picture(std::int64_t room) {
  const Kept* kept = by_id(room);
  return kept && !kept->picture.empty() ? std::optional{kept->picture} : std::nullopt;
}

bool Disk::invite(const RoomCode& code, const TokenHash& hash) {
  return rooms.contains(code.text()) && rooms[code.text()].invitations.insert(hash).second;
}

bool Disk::is_invited(std::int64_t room, const TokenHash& hash) {
  const Kept* kept = by_id(room);
  return kept && kept->invitations.contains(hash);
}

std::unique_ptr<ResultsReader> Disk::open_reader() { return std::make_unique<DiskReader>(*this); }

void Disk::read_snapshot(std::int64_t room, const UseSnapshot& use) {
  const Kept* kept = by_id(room);
  use(kept ? stored_of(*kept, RecordKind::document).records : std::vector<Record>{},
      {[log = read_log(room)](const auto& take) { std::ranges::for_each(log, take); }});
}

std::vector<RoomCode> Disk::rooms_to_sweep(std::size_t most) {
  std::map<std::int64_t, RoomCode> found;
  for (const auto& [code, room] : rooms) {
    if (!room.group) continue;
    for (const int member : by_id(*room.group)->tombstones) {
      if (room.members_seated.contains(member)) found.emplace(room.claim.id, code);
    }
  }
  std::vector<RoomCode> codes;
  for (const auto& [id, code] : found) {
    if (codes.size() < most) codes.push_back(code);
  }
  return codes;
}

void Disk::add_desk_token(const TokenHash& hash, bool ends_earlier) {
  if (ends_earlier) desk_tokens.clear();
  desk_tokens.insert(hash);
}

bool Disk::is_desk_token(const TokenHash& hash) { return desk_tokens.contains(hash); }

std::vector<ListedRoom> Disk::list_hosted(std::optional<ListCursor> after, std::size_t most) {
  std::map<std::pair<Time, std::int64_t>, ListedRoom, std::greater<>> found;
  for (const auto& [code, room] : rooms) {
    const std::pair place{room.opened_at, room.claim.id};
    if (!room.is_on_desk || (after && place >= std::pair{after->opened_at, after->id})) continue;
    found[place] = {RoomCode{code}, room.opened_at, stored_of(room, RecordKind::shared)};
  }
  std::vector<ListedRoom> page;
  for (const auto& [place, room] : found) {
    if (page.size() < most) page.push_back(room);
  }
  return page;
}

ExpiryReport Disk::expire(const ExpiryStep& step) {
  running_time = std::max(running_time, step.running_time);
  std::map<std::int64_t, Time> last_part_opened;
  for (const auto& [code, room] : rooms) {
    if (!room.group) continue;
    last_part_opened[*room.group] = std::max(last_part_opened[*room.group], room.opened_at);
  }

  ExpiryReport report{running_time};
  for (auto& [code, room] : rooms) {
    const auto part = last_part_opened.find(room.claim.id);
    const bool has_parts = part != last_part_opened.end();
    if (room.opened_at >= step.opened_before || (has_parts && part->second >= step.opened_before)) {
      room.overdue_since.reset();
      continue;
    }
    room.overdue_since = room.overdue_since.value_or(running_time);
    const bool is_due = *room.overdue_since + step.grace <= running_time && !has_parts;
    if (is_due && report.erased.size() < step.most_erased) {
      report.erased.emplace_back(code);
    } else {
      report.any_overdue = true;
    }
  }
  for (const RoomCode& code : report.erased) erase(code);
  return report;
}

void Disk::probe() {
  if (next_failure() != Failure::none) throw StoreError("the disk is full");
}

Disk::Kept* Disk::by_id(std::int64_t room) {
  for (auto& [code, kept] : rooms) {
    if (kept.claim.id == room) return &kept;
  }
  return nullptr;
}

}  // namespace parlour
