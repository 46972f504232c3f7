#pragma once

#include "rooms/store.hpp"
#include "storage/postgres/link.hpp"
#include "storage/postgres/listener.hpp"

namespace parlour::postgres {

// Any number of processes share the database. Whichever loaded a room last may write to it.
class PostgresStore final : public Store {
 public:
  explicit PostgresStore(const std::string& url) : link_(Address(url)) {}

  Receipts commit(const Batch& batch) override;
  std::optional<StoredRoom> load(const RoomCode& code) override;
  std::optional<StoredRoom> peek(const RoomCode& code) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::vector<std::string> read_log(std::int64_t room) override;
  std::optional<std::string> read_picture(std::int64_t room) override;
  bool invite(const RoomCode& code, const TokenHash& hash) override;
  bool is_invited(std::int64_t room, const TokenHash& hash) override;
  std::vector<RoomCode> erase_unopened(Time before, std::size_t most) override;
  std::int64_t bytes_used() override;
  void probe() override;

  bool is_shared() const override { return true; }
  // Replaces the last watch, whose listener hears nothing once this returns.
  void watch(const OwnershipListener& ownership) override;

 private:
  Table run(const char* sql, std::initializer_list<std::string_view> parameters = {});
  std::optional<StoredRoom> read_room(const RoomCode& code, RecordKind last_kind);

  Link link_;
  std::optional<Listener> listener_;
};

}  // namespace parlour::postgres
