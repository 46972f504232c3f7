#pragma once

#include <string>
#include <vector>

#include "rooms/store.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// Fills a database that has no rooms, in one transaction. Nothing is kept without `finish`.
class Import {
 public:
  explicit Import(const std::string& url);

  void add(RoomWrite creation, const std::vector<TokenHash>& invitations);
  // Gives the number of rooms.
  std::size_t finish();

 private:
  void send_batch();

  Connection connection_;
  Batch batch_;
  std::size_t batch_bytes_ = 0;
  std::size_t rooms_sent_ = 0;
};

}  // namespace parlour::postgres
