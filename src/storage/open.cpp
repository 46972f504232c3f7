#include "storage/open.hpp"

#include "storage/postgres/import.hpp"
#include "storage/postgres/postgres_store.hpp"
#include "storage/sqlite/backup.hpp"
#include "storage/sqlite/sqlite_store.hpp"

namespace parlour {

using sqlite::DataFolder;
using sqlite::SqliteStore;

std::unique_ptr<Store> open_sqlite(const std::filesystem::path& folder, Access access) {
  return std::make_unique<SqliteStore>(access == Access::serve ? DataFolder::own(folder)
                                                               : DataFolder::visit(folder));
}

std::unique_ptr<Store> open_postgres(const std::string& url) {
  return std::make_unique<postgres::PostgresStore>(url);
}

void back_up(const std::filesystem::path& folder, const std::filesystem::path& file) {
  sqlite::back_up(DataFolder::visit(folder), file);
}

std::size_t copy_rooms(const std::filesystem::path& folder, const std::string& url) {
  SqliteStore source(DataFolder::borrow(folder));
  postgres::Import import(url);
  source.for_each_room(std::bind_front(&postgres::Import::add, &import));
  return import.finish();
}

}  // namespace parlour
