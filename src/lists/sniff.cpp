#include "lists/sniff.hpp"

#include <initializer_list>

#include "base/text.hpp"
#include "lists/failures.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

using namespace std::string_view_literals;

bool starts_with_any(std::string_view bytes, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return bytes.starts_with(start); });
}

// Old Office files share one container, which names its streams in UTF-16.
Problem office_failure(std::string_view bytes) {
  if (has(bytes, "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k"sv)) return failure::locked_workbook();
  if (has(bytes, "W\0o\0r\0d\0D\0o\0c\0u\0m\0e\0n\0t"sv)) return failure::document();
  return failure::old_workbook();
}

bool is_picture(std::string_view bytes) {
  if (starts_with_any(bytes,
                      {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv})) {
    return true;
  }
  // The rest begin like ordinary words, so a zero byte must bear them out.
  const std::string_view head = bytes.substr(0, 20);
  return has(head, "\0"sv) && (head.starts_with("BM") || has(head, "WEBP") ||
                               has(head, "ftyphei") || has(head, "ftypavif"));
}

bool is_control(char byte) {
  return static_cast<unsigned char>(byte) < ' ' && (byte < '\t' || byte > '\r');
}

}  // namespace

bool is_zip(std::string_view bytes) { return starts_with_any(bytes, {"PK\3\4", "PK\5\6"}); }

Verdict check_signature(std::string_view bytes) {
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) return office_failure(bytes);
  if (bytes.starts_with("%PDF-")) return failure::pdf();
  if (bytes.starts_with("{\\rtf")) return failure::document();
  if (is_picture(bytes)) return failure::picture();
  if (starts_with_any(bytes, {"\x1F\x8B", "7z\xBC\xAF", "Rar!\x1A"})) return failure::archive();
  return accept();
}

Verdict check_is_plain(std::string_view text) {
  // A stray control character is forgiven: DOS ended its files with one.
  constexpr double most_controls = 0.02;
  const bool is_binary =
      std::ranges::count_if(text, is_control) > 2 && share_of(text, is_control) > most_controls;
  if (is_binary || has(text, "\0"sv)) return failure::not_text();

  take_while(text, " \t\r\n");
  const std::string head = text::lower(text.substr(0, 400));
  if (head.starts_with('<') && has(head, "<svg ")) return failure::picture();
  const bool is_markup =
      starts_with_any(head, {"<!doctype", "<?xml", "<html", "<table"}) && has(text, "</");
  return is_markup ? failure::web_page() : accept();
}

}  // namespace parlour::lists
