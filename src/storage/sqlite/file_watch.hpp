#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "platform/files.hpp"
#include "storage/sqlite/database.hpp"
#include "storage/sqlite/files.hpp"

namespace parlour::sqlite {

// SQLite goes on writing to an open file that has been deleted or replaced, and no later start
// would find those moves. This notices, and keeps the old file's WAL out of the new file.
class FileWatch {
 public:
  FileWatch(Database& database, const std::filesystem::path& file);
  FileWatch(const FileWatch&) = delete;
  ~FileWatch();

  // Throws unless the database's files are the ones that were opened. Call it between transactions.
  void check();

 private:
  struct Watched {
    std::filesystem::path path;
    std::optional<platform::FileId> id;
  };

  // If a file is lost, makes sure that closing will harm no other, and gives it.
  const Watched* handle_loss() noexcept;

  Database& database_;
  Journal journal_;
  // The database, its WAL and the WAL's index.
  std::vector<Watched> files_;
};

}  // namespace parlour::sqlite
