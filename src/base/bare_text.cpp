#include "base/bare_text.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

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
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) &
          (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}

std::string without_accent(char32_t letter) {
  if (letter <= U'z') return {static_cast<char>(letter)};
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = icu::Normalizer2::getNFDInstance(status);
  icu::UnicodeString parts;
  if (U_SUCCESS(status) && normaliser->getDecomposition(static_cast<UChar32>(letter), parts) &&
      is_accent(parts[parts.length() - 1])) {
    letter = static_cast<char32_t>(parts.char32At(0));
  }
  for (const auto& [special, plain] : respellings) {
    if (letter == special) return std::string{plain};
  }
  return encode({&letter, 1});
}

}  // namespace

std::vector<std::string> bare_words(std::string_view name) {
  std::vector<std::string> words(1);
  for (const char32_t character : decode(fold(name))) {
    if (is_accent(character) || std::ranges::count(apostrophes, character) > 0) continue;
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
