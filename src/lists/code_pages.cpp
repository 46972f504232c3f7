#include "lists/code_pages.hpp"

#include <array>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "lists/scan.hpp"

namespace parlour {
EmbeddedFiles code_page_files();
}

namespace parlour::lists {
namespace {

constexpr auto all_code_pages = std::to_array<CodePage>({
    {"windows-1252", "Windows-1252", " cp1252 1252 latin1 iso88591 "},
    {"macintosh", "Mac Roman", " macroman mac "},
    {"ibm850", "DOS 850", " cp850 dos850 850 "},
    {"windows-1250", "Windows-1250", " cp1250 1250 "},
    {"iso-8859-2", "ISO 8859-2", " latin2 "},
    {"windows-1257", "Windows-1257", " cp1257 1257 "},
    {"windows-1254", "Windows-1254", " cp1254 1254 latin5 iso88599 "},
    {"windows-1253", "Windows-1253", " cp1253 1253 "},
    {"windows-1251", "Windows-1251", " cp1251 1251 "},
    {"koi8-r", "KOI8-R", " koi8 "},
    {"ibm866", "DOS 866", " cp866 dos866 866 "},
    {"windows-1255", "Windows-1255", " cp1255 1255 "},
    {"windows-1256", "Windows-1256", " cp1256 1256 "},
    {"gbk", "GBK", " gb2312 cp936 936 "},
    {"big5", "Big5", " cp950 950 "},
    {"shift_jis", "Shift JIS", " sjis cp932 932 windows31j "},
    {"euc-kr", "EUC-KR", " uhc cp949 949 "},
});

constexpr std::size_t byte_values = 256;
constexpr char32_t unknown_character = U'\uFFFD';

std::string_view table_of(const CodePage& page) {
  static const EmbeddedFiles tables = code_page_files();
  return tables.at(page.name);
}

char32_t character_at(std::string_view table, std::size_t index) {
  return byte_at(table, 2 * index) | byte_at(table, 2 * index + 1) << 8;
}

char32_t character_of_pair(std::string_view table, unsigned lead, unsigned trail) {
  constexpr unsigned first_lead = 0x81;
  constexpr unsigned first_trail = 0x40;
  constexpr unsigned end = 0xFF;
  if (lead < first_lead || lead == end || trail < first_trail || trail == end) {
    return unknown_character;
  }
  const std::size_t row = lead - first_lead;
  return character_at(table, byte_values + row * (end - first_trail) + trail - first_trail);
}

}  // namespace

bool CodePage::is_double_byte() const { return table_of(*this).size() > 2 * byte_values; }

std::u32string CodePage::decode(std::string_view bytes) const {
  const std::string_view table = table_of(*this);
  const bool has_pairs = is_double_byte();
  std::u32string characters;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    char32_t character = character_at(table, byte_at(bytes, at));
    if (character == unknown_character && has_pairs && at + 1 < bytes.size()) {
      character = character_of_pair(table, byte_at(bytes, at), byte_at(bytes, at + 1));
      if (character != unknown_character) ++at;
    }
    characters += character;
  }
  return characters;
}

std::span<const CodePage> code_pages() { return all_code_pages; }

const CodePage* find_code_page(std::string_view name) {
  const std::string bare = bare_encoding_name(name);
  for (const CodePage& page : all_code_pages) {
    if (bare == bare_encoding_name(page.name) || is_among(bare, page.aliases)) return &page;
  }
  return nullptr;
}

std::string bare_encoding_name(std::string_view name) {
  std::string bare = text::lower(name);
  std::erase_if(bare, [](char byte) { return byte == '-' || byte == '_' || byte == ' '; });
  return bare;
}

}  // namespace parlour::lists
