#include "storage/open.hpp"

#include "storage/sqlite/backup.hpp"
#include "storage/sqlite/sqlite_store.hpp"

namespace parlour {

using sqlite::DataFolder;
using sqlite::SqliteStore;

std::unique_ptr<Store> open_sqlite(const std::filesystem::path& folder, Access access) {
  return std::make_unique<SqliteStore>(access == Access::serve ? DataFolder::own(folder)
                                                               : DataFolder::visit(folder));
}

void back_up(const std::filesystem::path& folder, const std::filesystem::path& file) {
  sqlite::back_up(DataFolder::visit(folder), file);
}

}  // namespace parlour
