#pragma once

#include <map>
#include <string>
#include <vector>

#include "rooms/store.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// Fills a database that has no rooms, in one transaction. Nothing is kept without `finish`.
class Import {
 public:
  explicit Import(const std::string& url);

  // Ids are those of the source, and rooms get new ones. A group must come before its rooms.
  void add_room(std::int64_t id, RoomWrite creation, const std::vector<TokenHash>& invitations);
  void add_result(std::int64_t group, const ResultRow& row);
  void add_desk_token(const TokenHash& hash);
  // Gives the number of rooms.
  std::size_t finish();

 private:
  Claim claim_of(std::int64_t id);
  void send_batch();

  Connection connection_;
  Batch batch_;
  std::size_t batch_bytes_ = 0;
  // The source's id for each write of the batch, and what each room that was sent has become.
  std::vector<std::int64_t> batch_ids_;
  std::map<std::int64_t, Claim> claims_;
};

}  // namespace parlour::postgres
