#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "rooms/store.hpp"

namespace parlour {

// Sends an answer or a view, once it is known whether its room was saved.
using AfterCommit = std::function<void(const Verdict& saved)>;

// What a room has changed since its last commit, and what waits to be sent until that is saved.
struct PendingCommit {
  std::optional<RoomWrite> write;
  std::vector<AfterCommit> after;
};

}  // namespace parlour
