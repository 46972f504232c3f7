#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rooms/messages.hpp"

namespace parlour {

// The latest changes to one part of a view, as JSON Patch operations.
class PatchHistory {
 public:
  // The operations apply to the part as it has been since version `from`. The oldest are dropped,
  // to keep within `most_bytes`.
  void add(Version from, std::string_view ops, std::size_t most_bytes);
  // What brings the part up to date from how it was at that version, if that is still known.
  std::optional<std::string_view> since(Version seen) const;

 private:
  struct Step {
    Version from = 0;
    std::size_t size = 0;
  };

  // Both have the oldest first.
  std::vector<Step> steps_;
  std::string ops_;
};

}  // namespace parlour
