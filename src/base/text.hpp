#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// All text here is UTF-8.
namespace parlour::text {

bool is_utf8(std::string_view bytes);

std::u32string decode(std::string_view text);
std::string encode(std::u32string_view characters);

// In Unicode code points, which is how the limits count characters.
std::size_t length(std::string_view text);

// What a reader takes for single signs: a letter with its marks, or a whole emoji.
std::vector<std::string> graphemes(std::string_view text);

// Composed (NFC) and trimmed, with each run of white space as one space, and without control
// characters, zero-width spaces or direction overrides.
std::string tidy(std::string_view text);

// Equal for two texts that a person would call the same, whatever their case, width or spacing.
std::string fold(std::string_view text);

// Whether two texts first differ in two plain letters or digits, so that they cannot fold alike. It
// spares a search from folding most of a list.
bool differ_plainly(std::string_view one, std::string_view other);

// For no language in particular (see Language). A Σ that ends a word becomes ς.
std::string upper(std::string_view text);
std::string lower(std::string_view text);

// The one capital of A to Z that a letter is when its accents are taken off: É gives E.
std::optional<char> plain_letter(char32_t character);

// The lines that hold anything, tidied.
std::vector<std::string> lines(std::string_view text);

// In quotation marks and cut to a readable length, for a message.
std::string quote(std::string_view text);

}  // namespace parlour::text
