#include "rooms/state/room_log.hpp"

#include "base/invariant.hpp"

namespace parlour {

void RoomLog::append(std::string entry) {
  bytes_ += entry.size();
  if (copy_) copy_->push_back(entry);
  unsaved_.push_back(std::move(entry));
}

void RoomLog::replace(Log entries) {
  if (entries == copy()) return;
  *this = RoomLog{};
  start_copy();
  has_copy_ = is_replaced_ = true;
  for (std::string& entry : entries) append(std::move(entry));
}

void RoomLog::take_unsaved(RoomWrite& write) {
  write.log = std::exchange(unsaved_, {});
  write.replaces_log = std::exchange(is_replaced_, false);
}

void RoomLog::finish_copy(Log stored) {
  stored.insert(stored.end(), copy_->begin(), copy_->end());
  copy_ = std::move(stored);
  has_copy_ = true;
}

const Log& RoomLog::copy() const {
  invariant(has_copy_, "the log is read from the store before it is used");
  return *copy_;
}

}  // namespace parlour
