#include "base/text.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <stdexcept>

namespace parlour::text {
namespace {

icu::UnicodeString to_icu(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::string from_icu(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

// ICU sorts a run of combining marks in quadratic time. No language needs more than 30 in a row.
icu::UnicodeString without_piles_of_marks(const icu::UnicodeString& text,
                                          const icu::Normalizer2& normaliser) {
  constexpr int most_marks = 30;
  icu::UnicodeString kept;
  int marks = 0;
  for (int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 character = text.char32At(at);
    marks = normaliser.hasBoundaryBefore(character) ? 0 : marks + 1;
    if (marks <= most_marks) kept.append(character);
  }
  return kept;
}

std::string normalise(std::string_view text, const icu::Normalizer2* (*form)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normaliser = form(status);
  if (U_FAILURE(status)) throw std::runtime_error("ICU has no normalisation data");
  return from_icu(normaliser->normalize(without_piles_of_marks(to_icu(text), *normaliser), status));
}

// Joiners are not among these: Persian, Indic scripts and emoji need them.
bool is_invisible(char32_t character) {
  const bool overrides_direction = (character >= U'\u202A' && character <= U'\u202E') ||
                                   (character >= U'\u2066' && character <= U'\u2069');
  return u_charType(static_cast<UChar32>(character)) == U_CONTROL_CHAR || overrides_direction ||
         character == U'\u200B' || character == U'\uFEFF' || character == U'\u00AD';
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::u32string decode(std::string_view text) {
  const icu::UnicodeString wide = to_icu(text);
  std::u32string characters;
  for (int32_t at = 0; at < wide.length(); at = wide.moveIndex32(at, 1)) {
    characters += static_cast<char32_t>(wide.char32At(at));
  }
  return characters;
}

std::string encode(std::u32string_view characters) {
  icu::UnicodeString wide;
  for (const char32_t character : characters) wide.append(static_cast<UChar32>(character));
  return from_icu(wide);
}

std::size_t length(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

std::string tidy(std::string_view text) {
  std::u32string kept;
  bool space_is_due = false;
  for (const char32_t character : decode(text)) {
    if (u_isUWhiteSpace(static_cast<UChar32>(character))) {
      space_is_due = !kept.empty();
    } else if (!is_invisible(character)) {
      if (space_is_due) kept += U' ';
      space_is_due = false;
      kept += character;
    }
  }
  return normalise(encode(kept), icu::Normalizer2::getNFCInstance);
}

std::string fold(std::string_view text) {
  icu::UnicodeString folded = to_icu(normalise(text, icu::Normalizer2::getNFKCCasefoldInstance));
  folded.findAndReplace(u"’", u"'");
  // Turkish ı and İ are i, so that a name is the same in capitals on any keyboard. Folding İ
  // leaves a loose dot, which may come after other marks.
  folded.findAndReplace(u"ı", u"i").findAndReplace(u"\u0307", u"");
  return tidy(from_icu(folded));
}

std::string upper(std::string_view text) {
  return from_icu(to_icu(text).toUpper(icu::Locale::getRoot()));
}

std::string lower(std::string_view text) {
  return from_icu(to_icu(text).toLower(icu::Locale::getRoot()));
}

std::optional<char> plain_letter(char32_t character) {
  // Views ask this of every letter, and nearly all can do without ICU.
  if (character >= U'A' && character <= U'Z') return static_cast<char>(character);
  if (character >= U'a' && character <= U'z') return static_cast<char>(character - U'a' + U'A');
  if (!u_isalpha(static_cast<UChar32>(character))) return std::nullopt;
  std::u32string parts =
      decode(upper(normalise(encode({&character, 1}), icu::Normalizer2::getNFKDInstance)));
  std::erase_if(parts, [](char32_t part) {
    return u_charType(static_cast<UChar32>(part)) == U_NON_SPACING_MARK;
  });
  if (parts.size() != 1 || parts[0] < U'A' || parts[0] > U'Z') return std::nullopt;
  return static_cast<char>(parts[0]);
}

std::vector<std::string> lines(std::string_view text) {
  std::vector<std::string> found;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    if (std::string line = tidy(text.substr(0, end)); !line.empty()) {
      found.push_back(std::move(line));
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return found;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  constexpr std::size_t most_bytes = 4 * (longest + 1);
  std::u32string characters = decode(text.substr(0, most_bytes));
  if (characters.size() > longest) characters = characters.substr(0, longest) + U'…';
  return '"' + encode(characters) + '"';
}

}  // namespace parlour::text
