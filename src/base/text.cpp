#include "base/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <utility>

#include "base/characters.hpp"

namespace parlour::text {
namespace {

using Codes = std::vector<utf8proc_int32_t>;

constexpr auto canonical = UTF8PROC_DECOMPOSE;
constexpr auto compatible = static_cast<utf8proc_option_t>(canonical | UTF8PROC_COMPAT);
constexpr auto caseless = static_cast<utf8proc_option_t>(compatible | UTF8PROC_CASEFOLD);

bool is_continuation(char byte) { return (static_cast<std::uint8_t>(byte) & 0xC0U) == 0x80; }

constexpr char32_t first_past_ascii = 0x80;

// Takes a character off the front, or else the bytes of a broken one.
std::optional<char32_t> take_character(std::string_view& bytes) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                       static_cast<utf8proc_ssize_t>(bytes.size()), &code);
  if (size > 0) {
    bytes.remove_prefix(static_cast<std::size_t>(size));
    return static_cast<char32_t>(code);
  }
  const auto first = static_cast<std::uint8_t>(bytes.front());
  bytes.remove_prefix(1);
  while (first >= 0xE0 && !bytes.empty() && is_continuation(bytes.front())) bytes.remove_prefix(1);
  return std::nullopt;
}

// Inlined, because whole lists go through these two.
[[gnu::always_inline]] inline char32_t take_or_replace(std::string_view& bytes) {
  const auto first = static_cast<std::uint8_t>(bytes.front());
  if (first < first_past_ascii) {
    bytes.remove_prefix(1);
    return first;
  }
  // A copy, so that `bytes` can stay in registers.
  std::string_view rest = bytes;
  const char32_t character = take_character(rest).value_or(U'\uFFFD');
  bytes = rest;
  return character;
}

// Gives the end of what it wrote, which is at most four bytes.
[[gnu::always_inline]] inline char* put_character(char* out, char32_t character) {
  if (character < first_past_ascii) {
    *out = static_cast<char>(character);
    return out + 1;
  }
  auto code = static_cast<utf8proc_int32_t>(character);
  if (!utf8proc_codepoint_valid(code)) code = 0xFFFD;
  return out + utf8proc_encode_char(code, reinterpret_cast<utf8proc_uint8_t*>(out));
}

std::u32string expand(char32_t character, utf8proc_option_t form) {
  // The longest is an Arabic ligature of 18.
  std::array<utf8proc_int32_t, 32> parts{};
  const utf8proc_ssize_t count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character),
                                                         parts.data(), parts.size(), form, nullptr);
  if (count <= 0) return {character};
  return {parts.begin(), parts.begin() + count};
}

int combining_class(utf8proc_int32_t code) { return utf8proc_get_property(code)->combining_class; }

// No language needs more than 30 marks in a row, and a pile of them spills over a page.
Codes decompose(std::u32string_view characters, utf8proc_option_t form) {
  constexpr int most_marks = 30;
  Codes codes;
  int marks = 0;
  for (const char32_t character : characters) {
    for (const char32_t part : expand(character, form)) {
      const auto code = static_cast<utf8proc_int32_t>(part);
      marks = combining_class(code) == 0 ? 0 : marks + 1;
      if (marks <= most_marks) codes.push_back(code);
    }
  }
  for (auto start = codes.begin(); start != codes.end();) {
    const auto end = std::ranges::find(start + 1, codes.end(), 0, combining_class);
    if (end - start > 1) std::ranges::stable_sort(start, end, {}, combining_class);
    start = end;
  }
  return codes;
}

std::u32string normalise(std::u32string_view characters, utf8proc_option_t form) {
  Codes codes = decompose(characters, form);
  const utf8proc_ssize_t count =
      utf8proc_normalize_utf32(codes.data(), static_cast<utf8proc_ssize_t>(codes.size()),
                               static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  return {codes.begin(), codes.begin() + count};
}

// Joiners are not among these: Persian, Indic scripts and emoji need them.
bool is_invisible(char32_t character) {
  const bool is_control = character < U' ' || (character >= U'\x7F' && character <= U'\x9F');
  const bool overrides_direction = (character >= U'\u202A' && character <= U'\u202E') ||
                                   (character >= U'\u2066' && character <= U'\u2069');
  return is_control || overrides_direction || character == U'\u200B' || character == U'\uFEFF' ||
         character == U'\u00AD';
}

std::u32string tidy_fully(std::u32string_view characters) {
  std::u32string kept;
  bool space_is_due = false;
  for (const char32_t character : characters) {
    if (is_space(character)) {
      space_is_due = !kept.empty();
    } else if (!is_invisible(character)) {
      if (space_is_due) kept += U' ';
      space_is_due = false;
      kept += character;
    }
  }
  return normalise(kept, canonical);
}

std::u32string fold_fully(std::u32string characters) {
  std::erase_if(characters, is_ignorable);
  // Marks are put in order first, since the iota under ᾳ folds to a letter that would part them.
  const Codes ordered = decompose(characters, canonical);
  characters = normalise(std::u32string{ordered.begin(), ordered.end()}, caseless);
  std::ranges::replace(characters, U'’', U'\'');
  // Turkish ı and İ are i, so that a name is the same in capitals on any keyboard. Folding İ
  // leaves a loose dot, which may come after other marks.
  std::ranges::replace(characters, U'ı', U'i');
  std::erase(characters, U'\u0307');
  return tidy_fully(characters);
}

// A simple character is tidy as it is, and folds to one other, whatever stands beside it.
constexpr char16_t not_simple = 1;
constexpr std::size_t longest_simple_text = 1000;

char16_t find_simple_fold(char32_t character) {
  if (is_space(character)) return u' ';
  const auto stands_alone = [](char32_t each) {
    const bool is_jamo = each >= U'\u1100' && each <= U'\u11FF';
    return each <= U'\uFFFF' && each != U' ' && !is_mark(each) && !is_jamo;
  };
  // Between two others, so that a space which it folds to is not trimmed.
  const std::u32string between{U'|', character, U'|'};
  const std::u32string folded = fold_fully(between);
  const bool is_simple = stands_alone(character) && tidy_fully(between) == between &&
                         folded.size() == 3 && stands_alone(folded[1]);
  return is_simple ? static_cast<char16_t>(folded[1]) : not_simple;
}

// Nearly all text is of simple characters, and this is far quicker than the full way.
template <bool folds>
std::optional<std::string> tidy_if_simple(std::string_view text) {
  static std::array<std::atomic<char16_t>, 0x10000> known_folds;
  // Three bytes hold any simple character.
  std::array<char, 3 * longest_simple_text> kept;
  if (text.size() > longest_simple_text) return std::nullopt;
  char* end = kept.data();
  char32_t last = U' ';
  while (!text.empty()) {
    const char32_t character = take_or_replace(text);
    if (character >= known_folds.size()) return std::nullopt;
    char16_t folded = known_folds[character].load(std::memory_order_relaxed);
    if (folded == 0) known_folds[character] = folded = find_simple_fold(character);
    if (folded == not_simple) return std::nullopt;
    const char32_t shown = folds || folded == u' ' ? char32_t{folded} : character;
    if (shown != U' ' || last != U' ') end = put_character(end, shown);
    last = shown;
  }
  return std::string{kept.data(), last == U' ' && end != kept.data() ? end - 1 : end};
}

// Whether the first of these that is no mark or apostrophe is a letter with a case.
template <class Iterator>
bool leads_to_cased_letter(Iterator from, Iterator to) {
  const auto next = std::find_if_not(from, to, [](char32_t each) {
    return is_mark(each) || is_ignorable(each) || each == U'\'' || each == U'’';
  });
  return next != to && to_lower(*next) != to_upper(*next);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_character(bytes)) return false;
  }
  return true;
}

std::u32string decode(std::string_view text) {
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) characters += take_or_replace(text);
  return characters;
}

std::string encode(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<char, 4> bytes{};
    for (const char byte : std::span{bytes.data(), put_character(bytes.data(), character)}) {
      text += byte;
    }
  }
  return text;
}

std::size_t length(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

std::vector<std::string> graphemes(std::string_view text) {
  std::vector<std::string> found;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  found.reserve(length(text));
  while (!text.empty()) {
    const char32_t character = take_or_replace(text);
    const auto code = static_cast<utf8proc_int32_t>(character);
    if (found.empty() || utf8proc_grapheme_break_stateful(previous, code, &state)) {
      found.emplace_back();
    }
    found.back() += encode({&character, 1});
    previous = code;
  }
  return found;
}

std::string tidy(std::string_view text) {
  std::optional<std::string> simple = tidy_if_simple<false>(text);
  return simple ? *std::move(simple) : encode(tidy_fully(decode(text)));
}

std::string fold(std::string_view text) {
  std::optional<std::string> simple = tidy_if_simple<true>(text);
  return simple ? *std::move(simple) : encode(fold_fully(decode(text)));
}

bool differ_plainly(std::string_view one, std::string_view other) {
  const auto small = [](char byte) { return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte; };
  const auto is_plain = [&](char byte) {
    return (small(byte) >= 'a' && small(byte) <= 'z') || (byte >= '0' && byte <= '9');
  };
  const auto [in_one, in_other] = std::ranges::mismatch(one, other, {}, small, small);
  return in_one != one.end() && in_other != other.end() && is_plain(*in_one) && is_plain(*in_other);
}

std::string upper(std::string_view text) {
  std::u32string capitals;
  for (const char32_t character : decode(text)) {
    // A letter that folds to several has several capitals: ß gives SS.
    const std::u32string parts = expand(character, UTF8PROC_CASEFOLD);
    if (parts.size() == 1 || character == U'İ' || character == U'ẞ') {
      capitals += to_upper(character);
    } else {
      for (const char32_t part : parts) capitals += to_upper(part);
    }
  }
  return encode(capitals);
}

std::string lower(std::string_view text) {
  const std::u32string characters = decode(text);
  std::u32string small;
  small.reserve(characters.size());
  for (auto at = characters.begin(); at != characters.end(); ++at) {
    const bool is_final_sigma =
        *at == U'Σ' && leads_to_cased_letter(std::make_reverse_iterator(at), characters.rend()) &&
        !leads_to_cased_letter(at + 1, characters.end());
    small += is_final_sigma ? U'ς' : to_lower(*at);
    if (*at == U'İ') small += U'\u0307';
  }
  return encode(small);
}

std::optional<char> plain_letter(char32_t character) {
  // Views ask this of every letter, and nearly all are plain already.
  if (character >= U'A' && character <= U'Z') return static_cast<char>(character);
  if (character >= U'a' && character <= U'z') return static_cast<char>(character - U'a' + U'A');
  if (!is_letter(character)) return std::nullopt;
  std::u32string parts = decode(upper(encode(expand(character, compatible))));
  std::erase_if(parts, is_mark);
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
