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
  bring_up_to_date(connection_);
  connection_.execute(R"(
    BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = '1min';
    LOCK parlour.rooms IN EXCLUSIVE MODE;
  )");
  if (!connection_.run("SELECT FROM parlour.rooms LIMIT 1").empty()) {
    throw StoreError("the PostgreSQL database is not empty: it has rooms already");
  }
}

void Import::add(RoomWrite creation, const std::vector<TokenHash>& invitations) {
  const RoomCode code = creation.code;
  batch_bytes_ += bytes_of(creation);
  batch_.push_back(std::move(creation));
  if (batch_bytes_ >= full_batch_bytes || !invitations.empty()) send_batch();
  for (const TokenHash& hash : invitations) write_invitation(connection_, code, hash);
}

std::size_t Import::finish() {
  send_batch();
  connection_.execute("COMMIT");
  return rooms_sent_;
}

void Import::send_batch() {
  for (const std::optional<Claim>& receipt : write_batch(connection_, batch_)) {
    if (!receipt) throw StoreError("two of the rooms to copy have the same code or key");
  }
  rooms_sent_ += batch_.size();
  batch_.clear();
  batch_bytes_ = 0;
}

}  // namespace parlour::postgres
