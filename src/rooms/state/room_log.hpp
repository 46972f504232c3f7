#pragma once

#include <optional>
#include <string>
#include <utility>

#include "rooms/store.hpp"
#include "rules/match.hpp"

namespace parlour {

// A room's log lives in the store. Memory holds the entries that are not saved yet, and a whole
// copy once a replay or an export has asked for one.
class RoomLog {
 public:
  explicit RoomLog(std::size_t bytes = 0) : bytes_(bytes) {}

  void append(std::string entry);
  // Only once the copy is there.
  void replace(Log entries);
  void take_unsaved(RoomWrite& write);
  std::size_t bytes() const { return bytes_; }
  // No new game begins once it is, because an export reads the whole log.
  bool is_full() const { return bytes_ >= std::size_t{8} << 20; }

  // Call this as the read from the store is queued. It keeps the entries that the read will miss.
  void start_copy() { copy_ = unsaved_; }
  void finish_copy(Log stored);
  bool has_copy() const { return has_copy_; }
  const Log& copy() const;

 private:
  std::size_t bytes_;
  Log unsaved_;
  std::optional<Log> copy_;
  bool has_copy_ = false;
  bool is_replaced_ = false;
};

}  // namespace parlour
