#pragma once

#include "rooms/store.hpp"
#include "storage/postgres/link.hpp"
#include "storage/postgres/listener.hpp"

namespace parlour::postgres {

// Any number of processes share the database. Whichever loaded a room last may write to it.
class PostgresStore final : public Store {
 public:
  PostgresStore(const std::string& url, IfOlder if_older) : link_(Address(url), if_older) {}

  Receipts commit(const Batch& batch) override;
  std::optional<StoredRoom> load(const RoomCode& code) override;
  std::optional<StoredRoom> peek(const RoomCode& code, RecordKind last) override;
  std::optional<RoomCode> code_for_key(const TokenHash& key) override;
  std::vector<std::string> read_log(std::int64_t room) override;
  std::optional<std::string> read_picture(std::int64_t room) override;
  bool invite(const RoomCode& code, const TokenHash& hash) override;
  bool is_invited(std::int64_t room, const TokenHash& hash) override;
  std::unique_ptr<ResultsReader> open_reader() override;
  void read_snapshot(std::int64_t room, const UseSnapshot& use) override;
  std::vector<RoomCode> rooms_to_sweep(std::size_t most) override;
  void add_desk_token(const TokenHash& hash, bool ends_earlier) override;
  bool is_desk_token(const TokenHash& hash) override;
  std::vector<ListedRoom> list_hosted(std::optional<ListCursor> after, std::size_t most) override;
  ExpiryReport expire(const ExpiryStep& step) override;
  std::int64_t bytes_used() override;
  void probe() override;

  bool is_shared() const override { return true; }
  // Replaces the last watch, whose listener hears nothing once this returns.
  void watch(const OwnershipListener& ownership) override;

 private:
  Table run(const char* sql, std::initializer_list<std::string_view> parameters = {});

  Link link_;
  std::optional<Listener> listener_;
};

}  // namespace parlour::postgres
