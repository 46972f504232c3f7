#include "games/rose/deck.hpp"

#include <string_view>

namespace parlour::rose {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t words_per_digit = 4;

std::size_t bit_of(ItemId word) { return std::size_t{1} << (word % words_per_digit); }

}  // namespace

bool Deck::has_played(ItemId word) const {
  const std::size_t at = word / words_per_digit;
  return at < played.size() && (hex_digits.find(played[at]) & bit_of(word)) != 0;
}

void Deck::play(ItemId word) {
  const std::size_t at = word / words_per_digit;
  if (at >= played.size()) played.resize(at + 1, '0');
  played[at] = hex_digits.at(hex_digits.find(played[at]) | bit_of(word));
  last = word;
}

}  // namespace parlour::rose
