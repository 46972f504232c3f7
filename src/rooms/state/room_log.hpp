#pragma once

#include <optional>
#include <string>
#include <utility>

#include "rooms/store.hpp"
#include "rules/match.hpp"

namespace parlour {

// A room's log lives in the store. Memory holds the entries that are not saved yet.
class RoomLog {
 public:
  explicit RoomLog(std::size_t bytes = 0) : bytes_(bytes) {}

  void append(std::string entry);
  void replace(Log entries);
  bool has_unsaved() const { return !unsaved_.empty(); }
  void take_unsaved(RoomWrite& write);
  std::size_t bytes() const { return bytes_; }
  // No new game begins once it is, because a replay or an export reads the whole log.
  bool is_full() const { return bytes_ >= std::size_t{8} << 20; }

  // Call this as a read of the log is queued. It keeps the entries that the read will miss.
  void keep_latest() { latest_ = unsaved_; }
  Log take_latest() { return std::exchange(latest_, std::nullopt).value_or(Log{}); }

 private:
  std::size_t bytes_;
  Log unsaved_;
  std::optional<Log> latest_;
  bool is_replaced_ = false;
};

}  // namespace parlour
