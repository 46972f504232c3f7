#include "lists/encodings.hpp"

#include <array>
#include <optional>

#include "base/text.hpp"
#include "lists/guess_encoding.hpp"
#include "lists/notes.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

using namespace std::string_view_literals;

// UTF-16 or UTF-32.
struct Wide {
  std::size_t unit_size;
  bool is_low_byte_first;
};

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

std::optional<Wide> take_wide_mark(std::string_view& bytes) {
  if (take(bytes, "\xFF\xFE\0\0"sv)) return Wide{4, true};
  if (take(bytes, "\0\0\xFE\xFF"sv)) return Wide{4, false};
  if (take(bytes, "\xFF\xFE")) return Wide{2, true};
  if (take(bytes, "\xFE\xFF")) return Wide{2, false};
  return std::nullopt;
}

std::optional<Wide> wide_named(std::string_view bare_name) {
  if (!is_among(bare_name, " utf16 utf16le utf16be ")) return std::nullopt;
  return Wide{2, !bare_name.ends_with("be")};
}

// Without a mark, UTF-16 shows by the zero half of each Latin letter, space and line end.
std::optional<Wide> guess_wide(std::string_view bytes) {
  const std::string_view head = bytes.substr(0, 2000);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < head.size(); ++at) zeros[at % 2] += head[at] == '\0' ? 1 : 0;
  const auto [few, many] = std::ranges::minmax(zeros);
  if (bytes.size() % 2 != 0 || many * 20 <= head.size() || few * 10 > many) return std::nullopt;
  return Wide{2, zeros[1] == many};
}

std::string from_wide(std::string_view bytes, Wide wide) {
  std::u32string units;
  for (; bytes.size() >= wide.unit_size; bytes.remove_prefix(wide.unit_size)) {
    char32_t unit = 0;
    for (std::size_t at = 0; at < wide.unit_size; ++at) {
      unit = unit << 8 | byte_at(bytes, wide.is_low_byte_first ? wide.unit_size - 1 - at : at);
    }
    const bool is_valid = wide.unit_size == 2 || (unit <= 0x10FFFF && !is_surrogate(unit));
    units += is_valid ? unit : U'\uFFFD';
  }
  if (!bytes.empty()) units += U'\uFFFD';
  return wide.unit_size == 2 ? from_utf16(std::u16string{units.begin(), units.end()})
                             : text::encode(units);
}

// Line by line, because a file that two programs have added to can hold both kinds. But a short
// line of double bytes may be UTF-8 by chance.
std::string from_guessed(std::string_view bytes, const CodePage& page) {
  if (page.is_double_byte()) return text::encode(page.decode(bytes));
  std::string utf8;
  while (!bytes.empty()) {
    const std::string_view line = take_until(bytes, "\r\n");
    utf8 += text::is_utf8(line) ? std::string{line} : text::encode(page.decode(line));
    utf8 += take_while(bytes, "\r\n");
  }
  return utf8;
}

void offer_encodings(std::string_view used, ListPreview& preview) {
  preview.encoding = used;
  preview.encodings = encoding_names();
}

}  // namespace

std::vector<std::string> encoding_names() {
  std::vector<std::string> names{"utf-8", "utf-16le", "utf-16be"};
  for (const CodePage& page : code_pages()) names.emplace_back(page.name);
  return names;
}

bool is_encoding(std::string_view name) {
  const std::string bare = bare_encoding_name(name);
  return bare == "utf8" || wide_named(bare) || find_code_page(name) != nullptr;
}

std::string to_utf8(std::string_view bytes, const ListRequest& request, ListPreview& preview) {
  if (const std::optional<Wide> wide = take_wide_mark(bytes)) return from_wide(bytes, *wide);
  const std::string chosen = bare_encoding_name(request.encoding);
  if (const std::optional<Wide> wide = chosen.empty() ? guess_wide(bytes) : wide_named(chosen)) {
    offer_encodings(wide->is_low_byte_first ? "utf-16le" : "utf-16be", preview);
    return from_wide(bytes, *wide);
  }
  bool is_marked = false;
  while (take(bytes, "\xEF\xBB\xBF")) is_marked = true;
  while (bytes.ends_with('\0')) bytes.remove_suffix(1);
  if ((chosen.empty() || is_marked) && text::is_utf8(bytes)) return std::string{bytes};
  if (!chosen.empty()) {
    const CodePage* page = find_code_page(chosen);
    offer_encodings(page ? page->name : "utf-8", preview);
    return text::encode(page ? page->decode(bytes) : text::decode(bytes));
  }
  const CodePage& page = request.as ? guess_code_page(bytes) : guess_western_code_page(bytes);
  offer_encodings(page.name, preview);
  Notes{preview}.encoding_guessed(std::string{page.shown});
  return from_guessed(bytes, page);
}

std::string from_utf16(std::u16string_view units) {
  const auto is_low = [&](std::size_t at) { return at < units.size() && units[at] >> 10 == 0x37; };
  std::u32string characters;
  for (std::size_t at = 0; at < units.size(); ++at) {
    const char32_t unit = units[at];
    if (!is_surrogate(unit)) {
      characters += unit;
    } else if (!is_low(at) && is_low(at + 1)) {
      characters += static_cast<char32_t>(0x10000 + ((unit & 0x3FF) << 10 | (units[++at] & 0x3FF)));
    } else {
      characters += U'\uFFFD';
    }
  }
  return text::encode(characters);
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
