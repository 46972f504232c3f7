#include "games/rose/word_set.hpp"

#include <string_view>

namespace parlour::rose::word_set {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t words_per_digit = 4;

std::size_t bit_of(ItemId word) { return std::size_t{1} << (word % words_per_digit); }

}  // namespace

bool has(const std::string& set, ItemId word) {
  const std::size_t at = word / words_per_digit;
  return at < set.size() && set[at] != '0' && (hex_digits.find(set[at]) & bit_of(word)) != 0;
}

void add(std::string& set, ItemId word) {
  const std::size_t at = word / words_per_digit;
  if (at >= set.size()) set.resize(at + 1, '0');
  set[at] = hex_digits.at(hex_digits.find(set[at]) | bit_of(word));
}

void remove(std::string& set, ItemId word) {
  if (!has(set, word)) return;
  char& digit = set[word / words_per_digit];
  digit = hex_digits.at(hex_digits.find(digit) & ~bit_of(word));
  set.erase(set.find_last_not_of('0') + 1);
}

std::vector<ItemId> members(const std::string& set) {
  std::vector<ItemId> words;
  for (auto at = set.find_first_not_of('0'); at < set.size();
       at = set.find_first_not_of('0', at + 1)) {
    for (ItemId word = at * words_per_digit; word < (at + 1) * words_per_digit; ++word) {
      if (has(set, word)) words.push_back(word);
    }
  }
  return words;
}

}  // namespace parlour::rose::word_set
