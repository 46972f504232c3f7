#include "lists/encodings.hpp"

#include <unicode/unistr.h>

#include <array>
#include <optional>

#include "base/text.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  const char* icu_name;
  const char* shown;
};

// What Excel writes for "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
constexpr std::array legacy_encodings{Encoding{"windows-1252", "Windows-1252"},
                                      Encoding{"macintosh", "Mac Roman"},
                                      Encoding{"ibm-850", "DOS 850"}};

std::string convert(std::string_view bytes, const char* encoding) {
  std::string utf8;
  icu::UnicodeString{bytes.data(), static_cast<int32_t>(bytes.size()), encoding}.toUTF8String(utf8);
  return utf8;
}

// Without a mark, UTF-16 shows by the zero half of each Latin letter, space and line end.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
  const std::string_view head = bytes.substr(0, 2000);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
  const auto [few, many] = std::ranges::minmax(zeros);
  if (bytes.size() % 2 != 0 || many * 20 <= head.size() || few * 10 > many) return nullptr;
  return zeros[1] == many ? "UTF-16LE" : "UTF-16BE";
}

// How many characters are ones that Western text is likely to hold, where they stand.
std::size_t plausibility(std::string_view text) {
  constexpr std::u32string_view letters = U"àâäáãåæçéèêëîïíñôöóõøœùûüúßÉ’«»€°\u00A0";
  constexpr std::u32string_view punctuation = U"‘“”–—…•";
  const std::u32string characters = text::decode(text);
  std::size_t score = 0;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const bool is_inside_word = at > 0 && at + 1 < characters.size() &&
                                characters[at - 1] >= U'a' && characters[at + 1] >= U'a';
    if (letters.find(characters[at]) != std::u32string_view::npos) score += 2;
    if (punctuation.find(characters[at]) != std::u32string_view::npos)
      score += is_inside_word ? 1 : 2;
  }
  return score;
}

// A rival must do twice as well as Windows, since a few bytes make sense in all three.
Encoding likeliest_legacy_encoding(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 20'000);
  Encoding best = legacy_encodings[0];
  std::size_t to_beat = 0;
  for (const Encoding& encoding : legacy_encodings) {
    const std::size_t score = plausibility(convert(head, encoding.icu_name));
    if (score <= to_beat) continue;
    best = encoding;
    to_beat = &encoding == &legacy_encodings.front() ? 2 * score : score;
  }
  return best;
}

// Line by line, because a file that two programs have added to can hold both kinds.
std::string from_legacy(std::string_view bytes, Notes& notes) {
  const Encoding encoding = likeliest_legacy_encoding(bytes);
  notes.encoding_guessed(encoding.shown);
  std::array<std::string, 256> characters;
  for (std::size_t byte = 0; byte < characters.size(); ++byte) {
    characters[byte] = convert(std::string(1, static_cast<char>(byte)), encoding.icu_name);
  }
  std::string utf8;
  while (!bytes.empty()) {
    const std::string_view line = take_until(bytes, "\r\n");
    if (text::is_utf8(line)) {
      utf8 += line;
    } else {
      for (const char byte : line) utf8 += characters[static_cast<unsigned char>(byte)];
    }
    utf8 += take_while(bytes, "\r\n");
  }
  return utf8;
}

}  // namespace

std::string to_utf8(std::string_view bytes, Notes& notes) {
  if (const char* encoding = wide_encoding(bytes)) return convert(bytes, encoding);
  while (take(bytes, "\xEF\xBB\xBF")) continue;
  while (bytes.ends_with('\0')) bytes.remove_suffix(1);
  return text::is_utf8(bytes) ? std::string{bytes} : from_legacy(bytes, notes);
}

std::string with_plain_line_ends(std::string_view text) {
  // Word's line and page breaks are among these.
  constexpr std::array ends{"\r\r\n"sv, "\r\n"sv,   "\r"sv,     "\v"sv,
                            "\f"sv,     "\u0085"sv, "\u2028"sv, "\u2029"sv};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const bool is_printable_ascii = text[0] >= ' ' && text[0] <= '~';
    if (!is_printable_ascii &&
        std::ranges::any_of(ends, [&](auto end) { return take(text, end); })) {
      plain += '\n';
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace parlour::lists
