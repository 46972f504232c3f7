#include "storage/sqlite/data_folder.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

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
  if (folder.has_parent_path()) create_private_folder(folder.parent_path());
  if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
    throw cannot("create the data folder", folder);
  }
}

// The lock is on the folder itself: it needs no file, and ends with the process.
Descriptor lock_folder(const std::filesystem::path& folder) {
  Descriptor lock = open_folder(folder);
  if (::flock(lock.number(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) throw cannot("lock the data folder", folder);
  throw StoreError("the data folder " + folder.string() + " is in use by another Parlour server");
}

}  // namespace

DataFolder DataFolder::own(const std::filesystem::path& folder) {
  const std::filesystem::path database = database_in(folder);
  create_private_folder(folder);
  Descriptor lock = lock_folder(folder);
  if (::access(folder.c_str(), W_OK) != 0) throw cannot("write to the data folder", folder);

  if (!is_there(database)) create_database(database);
  if (::access(database.c_str(), W_OK) != 0) throw cannot("write to", database);
  return {database, std::move(lock)};
}

DataFolder DataFolder::borrow(const std::filesystem::path& folder) {
  const DataFolder visited = visit(folder);
  return {visited.database(), lock_folder(folder)};
}

DataFolder DataFolder::visit(const std::filesystem::path& folder) {
  const std::filesystem::path database = database_in(folder);
  if (!is_there(database)) throw StoreError("there is no database at " + database.string());
  return {database, Descriptor()};
}

}  // namespace parlour::sqlite
