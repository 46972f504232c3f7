#include "storage/sqlite/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace parlour::sqlite {
namespace {

// SQLite follows a link, and keeps its other files beside the real one.
std::filesystem::path beside(const std::filesystem::path& database, const char* suffix) {
  std::error_code missing;
  const std::filesystem::path real = std::filesystem::canonical(database, missing);
  return (missing ? database : real).string() + suffix;
}

}  // namespace

StoreError cannot(const std::string& action, const std::filesystem::path& path) {
  const std::string cause = std::generic_category().message(errno);
  return StoreError("cannot " + action + " " + path.string() + ": " + cause);
}

bool is_there(const std::filesystem::path& path) {
  if (::access(path.c_str(), F_OK) == 0) return true;
  if (errno == ENOENT || errno == ENOTDIR) return false;
  throw cannot("look for", path);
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

std::optional<FileId> id_of(const std::filesystem::path& file) {
  struct stat facts {};
  if (::stat(file.c_str(), &facts) != 0) return std::nullopt;
  return FileId{.device = facts.st_dev, .inode = facts.st_ino};
}

Descriptor::~Descriptor() {
  if (*this) ::close(number_);
}

Descriptor open_folder(const std::filesystem::path& folder) {
  Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!opened) throw cannot("open the folder", folder);
  return opened;
}

Draft::Draft(std::filesystem::path destination)
    : destination_(std::move(destination)),
      path_(destination_.string() + ".part-XXXXXX"),
      file_(::mkostemp(path_.data(), O_CLOEXEC)) {
  if (!file_) throw cannot("write", destination_);
}

Draft::~Draft() { ::unlink(path_.c_str()); }

void Draft::publish() {
  const Descriptor folder = open_folder(std::filesystem::absolute(destination_).parent_path());
  if (::fsync(file_.number()) != 0 || std::rename(path_.c_str(), destination_.c_str()) != 0) {
    throw cannot("write", destination_);
  }
  // Some network file systems cannot sync a folder, and need not.
  if (::fsync(folder.number()) != 0 && errno != EINVAL) throw cannot("write", destination_);
}

}  // namespace parlour::sqlite
