#include "storage/sqlite/data_folder.hpp"

#include "storage/sqlite/files.hpp"
#include "storage/sqlite/format.hpp"

namespace parlour::sqlite {
namespace {

// Absolute, so that SQLite cannot take a folder's name for a URI.
std::filesystem::path database_in(const std::filesystem::path& folder) {
  if (folder.empty()) throw StoreError("the data folder's name is empty");
  return std::filesystem::absolute(folder) / "parlour.db";
}

void create_private_folder(const std::filesystem::path& folder) {
  if (is_there(folder)) return;
  if (folder.has_parent_path() && folder.has_relative_path())
    create_private_folder(folder.parent_path());
  const std::error_code error = platform::create_private_folder(folder);
  if (error != std::errc::file_exists) throw_if(error, "create the data folder", folder);
}

platform::FolderLock lock_folder(const std::filesystem::path& folder) {
  std::error_code error;
  if (platform::FolderLock lock = platform::try_lock_folder(folder, error)) return lock;
  throw_if(error, "lock the data folder", folder);
  throw FolderInUse("the data folder " + folder.string() + " is in use by another Parlour server");
}

}  // namespace

DataFolder DataFolder::own(const std::filesystem::path& folder) {
  const std::filesystem::path database = database_in(folder);
  create_private_folder(folder);
  platform::FolderLock lock = lock_folder(folder);
  throw_if(platform::check_writable(folder), "write to the data folder", folder);

  if (!is_there(database)) create_database(database);
  throw_if(platform::check_writable(database), "write to", database);
  return {database, std::move(lock)};
}

DataFolder DataFolder::borrow(const std::filesystem::path& folder) {
  const DataFolder visited = visit(folder);
  return {visited.database(), lock_folder(folder)};
}

DataFolder DataFolder::visit(const std::filesystem::path& folder) {
  const std::filesystem::path database = database_in(folder);
  if (!is_there(database)) throw StoreError("there is no database at " + database.string());
  return {database, nullptr};
}

}  // namespace parlour::sqlite
