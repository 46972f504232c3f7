#include "storage/sqlite/backup.hpp"

#include <system_error>

#include "storage/sqlite/files.hpp"
#include "storage/sqlite/format.hpp"

namespace parlour::sqlite {
namespace {

void check_destination(const DataFolder& folder, const std::filesystem::path& file) {
  if (file.empty()) throw StoreError("the backup's name is empty");
  const std::string refusal = "cannot back up to " + file.string() + ": ";

  std::error_code ignored;
  const auto real = [&](const auto& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path), ignored).string();
  };
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
    if (real(file) == real(folder.database()) + suffix) {
      throw StoreError(refusal + "that is the live database");
    }
  }
  // SQLite would replay that WAL over the backup.
  if (is_there(wal_of(file))) throw StoreError(refusal + "that is a database in use");
  if (is_there(file) && !std::filesystem::is_regular_file(file, ignored)) {
    throw StoreError(refusal + "that is not a file");
  }
}

}  // namespace

void back_up(const DataFolder& folder, const std::filesystem::path& file) {
  check_destination(folder, file);
  Database database = open_database(folder.database());
  Draft draft(std::filesystem::absolute(file));
  try {
    database.prepare("VACUUM INTO ?").run(draft.path().string());
  } catch (const StoreError& error) {
    throw StoreError("cannot back up to " + file.string() + " from " + error.what());
  }
  // A room erased meanwhile is still in the WAL, which the server could not empty under a reader.
  database.empty_wal();
  draft.publish();
}

}  // namespace parlour::sqlite
