#include "base/bare_text.hpp"

#include <array>
#include <numeric>
#include <utility>

#include "base/characters.hpp"
#include "base/text.hpp"

namespace parlour::text {
namespace {

constexpr std::u32string_view apostrophes = U"'‘ʻʼ׳";

// Unicode does not take these apart, but people without them on their keyboard do.
constexpr std::array<std::pair<char32_t, std::string_view>, 7> respellings{
    {{U'ø', "o"}, {U'ł', "l"}, {U'đ', "d"}, {U'ð', "d"}, {U'þ', "th"}, {U'æ', "ae"}, {U'œ', "oe"}}};

// Only those of Latin, Greek and Cyrillic. In other scripts a mark makes another syllable.
bool is_accent(char32_t character) { return character >= U'\u0300' && character <= U'\u036F'; }

bool is_in_a_word(char32_t character) {
  return is_letter(character) || is_mark(character) || is_digit(character);
}

std::string without_accent(char32_t letter) {
  if (letter <= U'z') return {static_cast<char>(letter)};
  const std::u32string parts = parts_of(letter);
  if (is_accent(parts.back())) letter = parts.front();
  for (const auto& [special, plain] : respellings) {
    if (letter == special) return std::string{plain};
  }
  return encode({&letter, 1});
}

}  // namespace

std::vector<std::string> bare_words(std::string_view name) {
  std::vector<std::string> words(1);
  for (const char32_t character : decode(fold(name))) {
    if (is_accent(character) || is_among(apostrophes, character)) continue;
    if (is_in_a_word(character)) {
      words.back() += without_accent(character);
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

std::string bare(std::string_view name) {
  const std::vector<std::string> words = bare_words(name);
  return std::accumulate(words.begin(), words.end(), std::string{});
}

}  // namespace parlour::text
