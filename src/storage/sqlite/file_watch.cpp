#include "storage/sqlite/file_watch.hpp"

#include <algorithm>

namespace parlour::sqlite {

FileWatch::FileWatch(Database& database, const std::filesystem::path& file)
    : database_(database), journal_(database.journal_on_disk()) {
  for (const std::filesystem::path& path : {file, wal_of(file), wal_index_of(file)}) {
    files_.push_back({path, platform::id_of(path)});
  }
}

// An idle server may be stopped before any check has seen the loss.
FileWatch::~FileWatch() { handle_loss(); }

void FileWatch::check() {
  const Watched* lost = handle_loss();
  if (!lost) return;
  throw StoreError(lost->path.string() +
                   " was deleted, moved or replaced while in use; restart the server");
}

const FileWatch::Watched* FileWatch::handle_loss() noexcept {
  // Copying a backup over the file keeps its identity, but a backup is not in WAL mode.
  if (database_.journal_on_disk() != journal_) {
    database_.checkpoint_on_close(false);
    return &files_.front();
  }
  const auto lost = std::ranges::find_if(
      files_, [](const Watched& file) { return platform::id_of(file.path) != file.id; });
  if (lost == files_.end()) return nullptr;
  // The WAL goes into the file that is open, which makes that whole wherever it now is.
  database_.empty_wal();
  return &*lost;
}

}  // namespace parlour::sqlite
