#include "base/random.hpp"

#include <sodium.h>

#include <cstring>
#include <stdexcept>

namespace parlour {
namespace {

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("the system gives no random numbers");
}

}  // namespace

Random::Random() {
  start_sodium();
  randombytes_buf(key_.data(), key_.size());
}

Random::Random(std::uint64_t seed) {
  start_sodium();
  std::memcpy(key_.data(), &seed, sizeof seed);
}

std::uint64_t Random::bits() {
  if (unused_ == 0) {
    ++blocks_made_;
    crypto_stream_chacha20(reinterpret_cast<unsigned char*>(block_.data()), sizeof block_,
                           reinterpret_cast<const unsigned char*>(&blocks_made_), key_.data());
    unused_ = block_.size();
  }
  return block_[--unused_];
}

Random Random::split() {
  Random other{0};
  for (unsigned char& byte : other.key_) byte = static_cast<unsigned char>(bits());
  return other;
}

std::size_t Random::below(std::size_t bound) {
  if (bound == 0) throw std::invalid_argument("there is nothing to draw from");
  // The first 2^64 mod `bound` values would favour low results.
  const std::uint64_t unfair = -static_cast<std::uint64_t>(bound) % bound;
  std::uint64_t draw = bits();
  while (draw < unfair) draw = bits();
  return draw % bound;
}

int Random::between(int low, int high) {
  if (high < low) throw std::invalid_argument("there is nothing to draw from");
  return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
}

}  // namespace parlour
