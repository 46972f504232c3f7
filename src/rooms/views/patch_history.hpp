#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rooms/messages.hpp"

namespace parlour {

// The latest changes to one part of a view, as JSON Patch operations. It keeps no more than would
// be shorter to send than the part itself.
class PatchHistory {
 public:
  // The part at `path` has been `before` since version `from`, and now becomes `after`.
  void add(std::string_view path, Version from, std::string_view before, std::string_view after);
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
