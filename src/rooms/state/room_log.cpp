#include "rooms/state/room_log.hpp"

namespace parlour {

void RoomLog::append(std::string entry) {
  bytes_ += entry.size();
  if (latest_) latest_->push_back(entry);
  unsaved_.push_back(std::move(entry));
}

void RoomLog::replace(Log entries) {
  *this = RoomLog{};
  is_replaced_ = true;
  for (std::string& entry : entries) append(std::move(entry));
}

void RoomLog::take_unsaved(RoomWrite& write) {
  write.log = std::exchange(unsaved_, {});
  write.replaces_log = std::exchange(is_replaced_, false);
}

}  // namespace parlour
