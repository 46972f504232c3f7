#include "storage/postgres/import.hpp"

#include "storage/postgres/schema.hpp"
#include "storage/postgres/writing.hpp"

namespace parlour::postgres {
namespace {

// Small enough to be written well within the statement time-out.
constexpr std::size_t full_batch_bytes = 256 << 10;

std::size_t bytes_of(const RoomWrite& write) {
  std::size_t bytes = write.picture ? write.picture->size() : 0;
  for (const Record& record : write.records) bytes += record.text.size();
  for (const std::string& entry : write.log) bytes += entry.size();
  return bytes;
}

}  // namespace

Import::Import(const std::string& url) : connection_(Address(url)) {
  bring_up_to_date(connection_, IfOlder::refuse);
  connection_.execute(R"(
    BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = '1min';
    LOCK parlour.rooms IN EXCLUSIVE MODE;
  )");
  if (!connection_.run("SELECT FROM parlour.rooms LIMIT 1").empty()) {
    throw StoreError("the PostgreSQL database is not empty: it has rooms already");
  }
}

void Import::add_room(std::int64_t id, RoomWrite creation,
                      const std::vector<TokenHash>& invitations) {
  const RoomCode code = creation.code;
  if (creation.group) creation.group = claim_of(*creation.group).id;
  batch_bytes_ += bytes_of(creation);
  batch_.push_back(std::move(creation));
  batch_ids_.push_back(id);
  if (batch_bytes_ >= full_batch_bytes || !invitations.empty()) send_batch();
  for (const TokenHash& hash : invitations) write_invitation(connection_, code, hash);
}

// The room that a result came from may be gone, so the group's own write carries it.
void Import::add_result(std::int64_t group, const ResultRow& row) {
  const Claim claim = claim_of(group);
  if (batch_.empty() || batch_ids_.back() != group) {
    batch_.push_back({.claim = claim, .group = claim.id});
    batch_ids_.push_back(group);
  }
  batch_.back().results.push_back(row);
  batch_bytes_ += sizeof row + row.text.size();
  if (batch_bytes_ >= full_batch_bytes) send_batch();
}

void Import::add_desk_token(const TokenHash& hash) {
  write_desk_token(connection_, hash, /*ends_earlier=*/false);
}

std::size_t Import::finish() {
  send_batch();
  connection_.execute("COMMIT");
  return claims_.size();
}

Claim Import::claim_of(std::int64_t id) {
  if (!claims_.contains(id)) send_batch();
  if (!claims_.contains(id)) throw StoreError("a room to copy belongs to a group that is missing");
  return claims_[id];
}

void Import::send_batch() {
  const Receipts receipts = write_batch(connection_, batch_);
  for (std::size_t at = 0; at < receipts.size(); ++at) {
    if (!receipts[at]) throw StoreError("two of the rooms to copy have the same code or key");
    claims_[batch_ids_[at]] = *receipts[at];
  }
  batch_.clear();
  batch_ids_.clear();
  batch_bytes_ = 0;
}

}  // namespace parlour::postgres
