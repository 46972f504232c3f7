#include "rooms/views/patch_history.hpp"

#include "base/json_patch.hpp"

namespace parlour {

void PatchHistory::add(std::string_view path, Version from, std::string_view before,
                       std::string_view after) {
  constexpr std::size_t most_steps = 64;
  const std::size_t start = ops_.size();
  json::append_diff(ops_, path, before, after);
  steps_.push_back({from, ops_.size() - start});

  while (ops_.size() > after.size() || steps_.size() > most_steps) {
    ops_.erase(0, steps_.front().size);
    steps_.erase(steps_.begin());
  }
}

std::optional<std::string_view> PatchHistory::since(Version seen) const {
  std::size_t start = ops_.size();
  for (std::size_t at = steps_.size(); at-- > 0;) {
    start -= steps_[at].size;
    if (steps_[at].from <= seen) return std::string_view{ops_}.substr(start);
  }
  return std::nullopt;
}

}  // namespace parlour
