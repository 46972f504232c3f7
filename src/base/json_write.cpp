#include "base/json_write.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

namespace parlour::json {
namespace {

bool needs_escape(char byte) {
  return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
}

// How many bytes at the front need no escape. It looks at eight at a time.
std::size_t count_plain(std::string_view text) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const auto has_byte_below = [](std::uint64_t bytes, std::uint64_t limit) {
    return (bytes - ones * limit) & ~bytes & (ones * 0x80);
  };
  std::size_t count = 0;
  for (std::uint64_t bytes = 0; count + sizeof bytes <= text.size(); count += sizeof bytes) {
    std::memcpy(&bytes, text.data() + count, sizeof bytes);
    if (has_byte_below(bytes, ' ') | has_byte_below(bytes ^ (ones * '"'), 1) |
        has_byte_below(bytes ^ (ones * '\\'), 1)) {
      break;
    }
  }
  while (count < text.size() && !needs_escape(text[count])) ++count;
  return count;
}

void append_escape(TextBuilder& out, char byte) {
  constexpr std::string_view hex = "0123456789abcdef";
  if (byte == '"' || byte == '\\') {
    out += '\\';
    out += byte;
  } else {
    out += "\\u00";
    out += hex[byte / 16];
    out += hex[byte % 16];
  }
}

template <class Number>
void append_number(TextBuilder& out, Number number) {
  std::array<char, 32> digits;
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  out += std::string_view{digits.data(), end};
}

}  // namespace

void append_string(TextBuilder& out, std::string_view text) {
  out += '"';
  while (true) {
    const std::size_t plain = count_plain(text);
    out += text.substr(0, plain);
    if (plain == text.size()) break;
    append_escape(out, text[plain]);
    text.remove_prefix(plain + 1);
  }
  out += '"';
}

void append_integer(TextBuilder& out, std::int64_t number) { append_number(out, number); }

void append_real(TextBuilder& out, double number) {
  append_number(out, std::isfinite(number) ? number : 0);
}

}  // namespace parlour::json
