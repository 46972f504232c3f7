#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace parlour {

// Draws from a ChaCha20 stream: unpredictable when the system seeds it, and the same on every
// platform when a test does.
class Random {
 public:
  Random();
  explicit Random(std::uint64_t seed);

  std::uint64_t bits();
  // Another stream, as unpredictable as this one.
  Random split();

  // From 0 up to but not including `bound`, each equally likely.
  std::size_t below(std::size_t bound);

  // Both ends are included.
  int between(int low, int high);

  bool one_in(std::size_t chances) { return below(chances) == 0; }

  template <class Items>
  const auto& pick(const Items& items) {
    return *std::next(std::begin(items), static_cast<std::ptrdiff_t>(below(std::size(items))));
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::array<unsigned char, 32> key_{};
  std::uint64_t blocks_made_ = 0;
  std::array<std::uint64_t, 32> block_{};
  std::size_t unused_ = 0;
};

}  // namespace parlour
