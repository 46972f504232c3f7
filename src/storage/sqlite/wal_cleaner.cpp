#include "storage/sqlite/wal_cleaner.hpp"

#include "storage/sqlite/format.hpp"

namespace parlour::sqlite {
namespace {

constexpr Millis retry_pause = 100ms;

bool empty_wal_of(const std::filesystem::path& file) {
  try {
    return open_beside_store(file).empty_wal();
  } catch (const StoreError&) {
    // The store's own calls report a failing disk.
    return false;
  }
}

}  // namespace

void WalCleaner::after_commit(Database& writer, bool has_erased) {
  const std::lock_guard lock(mutex_);
  if (!has_erased && !has_remains_) return;
  has_remains_ = !writer.empty_wal();
  if (has_remains_ && !thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& stop) { keep_trying(stop); });
  }
  changed_.notify_all();
}

void WalCleaner::give_way() {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, 3 * retry_pause, [&] { return !has_remains_; });
}

void WalCleaner::keep_trying(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return has_remains_; })) {
    if (changed_.wait_for(lock, stop, retry_pause, [&] { return !has_remains_; })) continue;
    if (stop.stop_requested()) return;
    has_remains_ = !empty_wal_of(file_);
    changed_.notify_all();
  }
}

}  // namespace parlour::sqlite
