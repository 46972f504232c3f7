#include "games/rose/languages.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "base/characters.hpp"
#include "base/embedded.hpp"
#include "base/json_read.hpp"
#include "base/text.hpp"

namespace parlour {
EmbeddedFiles rose_files();
}

namespace parlour::rose {

// A row of content/rose/alphabets.json.
struct KnownAlphabet {
  std::string language;
  std::string keys;
  std::string other_letters;
  bool is_likely = false;
};
BOOST_DESCRIBE_STRUCT(KnownAlphabet, (), (language, keys, other_letters, is_likely))

namespace {

const std::vector<KnownAlphabet>& known_alphabets() {
  static const auto all =
      json::restore<std::vector<KnownAlphabet>>(rose_files().at("alphabets.json"));
  return all;
}

// The row for sr-Latn-RS is sr-Latn, and for pt-BR it is pt.
const KnownAlphabet* find_alphabet(std::string_view tag) {
  for (;;) {
    const auto found = std::ranges::find(known_alphabets(), tag, &KnownAlphabet::language);
    if (found != known_alphabets().end()) return &*found;
    const std::size_t cut = tag.rfind('-');
    if (cut == std::string_view::npos) return nullptr;
    tag = tag.substr(0, cut);
  }
}

struct SignBlock {
  char32_t first;
  char32_t last;
  std::string_view language;
};

// Japanese and Korean come before Chinese, because they are written with its signs too.
constexpr auto sign_blocks = std::to_array<SignBlock>({
    {0x3040, 0x30FF, "ja"},
    {0xFF66, 0xFF9F, "ja"},
    {0xAC00, 0xD7FF, "ko"},
    {0x1100, 0x11FF, "ko"},
    {0x3130, 0x318F, "ko"},
    {0x3400, 0x9FFF, "zh"},
    {0xF900, 0xFAFF, "zh"},
    {0x20000, 0x3FFFF, "zh"},
    {0x1200, 0x139F, "am"},
    {0x13A0, 0x13FF, "chr"},
    {0x1400, 0x167F, "iu"},
    {0xA000, 0xA48F, "ii"},
    {0xA500, 0xA63F, "vai"},
});

using LetterCounts = std::map<char32_t, std::size_t>;

LetterCounts count_letters(std::span<const std::string_view> entries) {
  LetterCounts counts;
  for (const std::string_view entry : entries) {
    for (const char32_t character : text::decode(entry)) {
      // Only the languages that have ı have İ.
      if (text::is_letter(character))
        ++counts[character == U'İ' ? U'ı' : text::to_lower(character)];
    }
  }
  return counts;
}

std::size_t count_foreign(const LetterCounts& counts, const KnownAlphabet& alphabet) {
  const std::u32string own = text::decode(alphabet.keys + alphabet.other_letters);
  std::size_t foreign = 0;
  for (const auto& [letter, count] : counts) {
    if (own.find(letter) == std::u32string::npos) foreign += count;
  }
  return foreign;
}

}  // namespace

std::string usual_keys(const Language& language, std::span<const std::string_view> entries) {
  if (const KnownAlphabet* known = find_alphabet(language.tag())) return known->keys;
  // CLDR lacks some, such as Latin and Ancient Greek. They get the plain letters of their script.
  const KnownAlphabet* alike = find_alphabet(guess_language(entries));
  if (!alike) return "";
  return alike->keys.starts_with('a') ? known_alphabets().front().keys : alike->keys;
}

std::string guess_language(std::span<const std::string_view> entries) {
  const LetterCounts counts = count_letters(entries);
  for (const SignBlock& block : sign_blocks) {
    const auto sign = counts.lower_bound(block.first);
    if (sign != counts.end() && sign->first <= block.last) return std::string{block.language};
  }
  const KnownAlphabet* best = &known_alphabets().front();
  std::size_t fewest = count_foreign(counts, *best);
  for (const KnownAlphabet& alphabet : known_alphabets()) {
    if (!alphabet.is_likely) continue;
    if (const std::size_t foreign = count_foreign(counts, alphabet); foreign < fewest) {
      best = &alphabet;
      fewest = foreign;
    }
  }
  return best->language;
}

bool is_one_of_many_signs(char32_t letter) {
  return std::ranges::any_of(sign_blocks, [letter](const SignBlock& block) {
    return letter >= block.first && letter <= block.last;
  });
}

bool is_right_to_left(char32_t letter) {
  // From Hebrew to Arabic's last extension, the presentation forms, and Adlam.
  return (letter >= 0x590 && letter <= 0x8FF) || (letter >= 0xFB1D && letter <= 0xFEFC) ||
         (letter >= 0x1E900 && letter <= 0x1E95F);
}

}  // namespace parlour::rose
