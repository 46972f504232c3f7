#include "base/json_write.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace parlour::json {
namespace {

bool needs_escape(char byte) {
  return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ';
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
    const std::size_t plain = std::ranges::find_if(text, needs_escape) - text.begin();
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
