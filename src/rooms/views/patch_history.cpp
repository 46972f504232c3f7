#include "rooms/views/patch_history.hpp"

namespace parlour {

void PatchHistory::add(Version from, std::string_view ops, std::size_t most_bytes) {
  constexpr std::size_t most_steps = 64;
  if (ops.size() > most_bytes) {
    *this = {};
    return;
  }
  ops_ += ops;
  steps_.push_back({from, ops.size()});

  while (ops_.size() > most_bytes || steps_.size() > most_steps) {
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
