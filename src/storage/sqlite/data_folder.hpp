#pragma once

#include <filesystem>

#include "platform/files.hpp"

namespace parlour::sqlite {

// A folder that holds parlour.db.
class DataFolder {
 public:
  // Creates what is missing, and keeps servers out while this lasts.
  static DataFolder own(const std::filesystem::path& folder);
  // Creates nothing, and keeps servers out while this lasts.
  static DataFolder borrow(const std::filesystem::path& folder);
  // Creates nothing and keeps nobody out.
  static DataFolder visit(const std::filesystem::path& folder);

  const std::filesystem::path& database() const { return database_; }
  bool is_locked() const { return static_cast<bool>(lock_); }

 private:
  DataFolder(std::filesystem::path database, platform::FolderLock lock)
      : database_(std::move(database)), lock_(std::move(lock)) {}

  std::filesystem::path database_;
  platform::FolderLock lock_;
};

}  // namespace parlour::sqlite
