#pragma once

#include <span>
#include <string>
#include <string_view>

// The encodings from before Unicode. Their tables are written by tools/code-pages.ts.
namespace parlour::lists {

struct CodePage {
  // As on the web.
  std::string_view name;
  std::string_view shown;
  // What else it is called, without punctuation, and with a space before and after each name.
  std::string_view aliases;

  std::u32string decode(std::string_view bytes) const;
  bool is_double_byte() const;
};

std::span<const CodePage> code_pages();

// By any of its names, however they are written: "cp1250", "Shift-JIS". Null if there is none.
const CodePage* find_code_page(std::string_view name);

// In small letters and without punctuation: "UTF-8" gives utf8.
std::string bare_encoding_name(std::string_view name);

}  // namespace parlour::lists
