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
  std::optional<StoredRoom> load(const std::string& code) override;
  std::optional<StoredRoom> peek(const std::string& code) override;
  std::optional<std::string> code_for_key(const std::string& key) override;
  std::vector<std::string> read_log(std::int64_t room) override;
  std::optional<std::string> read_picture(std::int64_t room) override;
  bool invite(const std::string& code, const std::string& hash) override;
  bool is_invited(std::int64_t room, const std::string& hash) override;
  std::vector<std::string> erase_unopened(Time before, std::size_t most) override;
  std::int64_t bytes_used() override;
  void probe() override;

  bool is_shared() const override { return true; }
  // Replaces the last watch, whose rivals hear nothing once this returns. Empty ones end it.
  void watch(const Rivals& rivals) override;

 private:
  Table run(const char* sql, std::initializer_list<std::string_view> parameters = {});
  std::optional<StoredRoom> read_room(const std::string& code, RecordKind last_kind);

  Link link_;
  std::optional<Listener> listener_;
};

}  // namespace parlour::postgres
