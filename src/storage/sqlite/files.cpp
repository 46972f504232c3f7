#include "storage/sqlite/files.hpp"

#include "platform/files.hpp"

namespace parlour::sqlite {
namespace {

// SQLite follows a link, and keeps its other files beside the real one.
std::filesystem::path beside(const std::filesystem::path& database, const char* suffix) {
  std::error_code missing;
  std::filesystem::path real = std::filesystem::canonical(database, missing);
  if (missing) real = database;
  return real += suffix;
}

}  // namespace

void throw_if(std::error_code error, const std::string& action, const std::filesystem::path& path) {
  if (error) throw StoreError("cannot " + action + " " + path.string() + ": " + error.message());
}

bool is_there(const std::filesystem::path& path) {
  std::error_code error;
  const bool exists = std::filesystem::exists(path, error);
  throw_if(error, "look for", path);
  return exists;
}

std::uintmax_t size_of(const std::filesystem::path& file) {
  std::error_code missing;
  const std::uintmax_t size = std::filesystem::file_size(file, missing);
  return missing ? 0 : size;
}

std::filesystem::path wal_of(const std::filesystem::path& database) {
  return beside(database, "-wal");
}

std::filesystem::path wal_index_of(const std::filesystem::path& database) {
  return beside(database, "-shm");
}

Draft::Draft(std::filesystem::path destination)
    : destination_(std::move(destination)), path_(destination_) {
  path_ += ".part-" + platform::random_suffix();
  throw_if(platform::create_private_file(path_), "write", destination_);
}

Draft::~Draft() {
  std::error_code published;
  std::filesystem::remove(path_, published);
}

void Draft::publish() {
  throw_if(platform::rename_durably(path_, destination_), "write", destination_);
}

}  // namespace parlour::sqlite
