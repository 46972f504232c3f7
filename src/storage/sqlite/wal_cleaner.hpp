#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "storage/sqlite/database.hpp"

namespace parlour::sqlite {

// What has been erased stays in the files until the WAL is emptied, which cannot be done while
// anyone is reading. This keeps trying, on a thread of its own, until it has been.
class WalCleaner {
 public:
  explicit WalCleaner(std::filesystem::path file) : file_(std::move(file)) {}

  // The writer calls it after each commit.
  void after_commit(Database& writer, bool has_erased);
  // A reader calls it before a long read, so that reads in a row leave a gap for the cleaning.
  void give_way();

 private:
  void keep_trying(const std::stop_token& stop);

  std::filesystem::path file_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool has_remains_ = false;
  // It starts when it is first needed.
  std::jthread thread_;
};

}  // namespace parlour::sqlite
