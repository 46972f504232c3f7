#include "storage/open.hpp"
#include "storage/postgres/import.hpp"
#include "storage/postgres/postgres_store.hpp"
#include "storage/sqlite/export.hpp"

namespace parlour {

std::unique_ptr<Store> open_postgres(const std::string& url, Access access) {
  return std::make_unique<postgres::PostgresStore>(
      url, access == Access::serve ? postgres::IfOlder::migrate : postgres::IfOlder::refuse);
}

std::size_t copy_rooms(const std::filesystem::path& folder, const std::string& url) {
  sqlite::Export source(sqlite::DataFolder::borrow(folder));
  postgres::Import import(url);
  source.for_each_room([&](sqlite::Export::Room room) {
    import.add_room(room.id, std::move(room.creation), room.invitations);
    source.for_each_result(room.id, [&](const ResultRow& row) { import.add_result(room.id, row); });
  });
  for (const TokenHash& hash : source.desk_tokens()) import.add_desk_token(hash);
  return import.finish();
}

}  // namespace parlour
