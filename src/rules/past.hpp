#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"

// What a member of a group did lately in one game, in any of the group's rooms.
namespace parlour {

struct PastFact {
  int a = 0;
  // As the game recorded it.
  std::string operation;
  int b = 0;
  // The mean time of the right answers, in the latest sitting that had any.
  std::optional<Millis> time;
  // The right answers in the sittings after the latest with a miss. None if none had a miss.
  std::optional<int> right_since_miss;

  bool operator==(const PastFact&) const = default;
};

struct Past {
  // The date of the latest result.
  std::optional<Time> until;
  // The most recently met come first.
  std::vector<PastFact> facts;
};

using PastPtr = std::shared_ptr<const Past>;

}  // namespace parlour
