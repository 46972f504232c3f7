#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "reading.hpp"

namespace parlour::lists::testing {
namespace {

std::string bytes_of(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  return {std::istreambuf_iterator<char>{file}, {}};
}

struct Case {
  std::string name;
  // A folder is named after what its lists are for.
  std::optional<ListPurpose> as;
  std::string bytes;
  Texts expected;
};

Texts lines_of(const std::filesystem::path& path) {
  std::ifstream file{path};
  Texts lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

std::vector<Case> all_cases() {
  std::vector<Case> cases;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator{PARLOUR_TESTS "/lists/cases"}) {
    if (file.path().extension() != ".expected") continue;
    const auto source = std::filesystem::path{file}.replace_extension();
    const auto as = list_purpose_named(source.parent_path().filename().string());
    cases.push_back({source.filename(), as, bytes_of(source), lines_of(file)});
  }
  std::ranges::sort(cases, {}, &Case::name);
  return cases;
}

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string changed;
  for (const char& byte : text) changed += byte == from ? to : std::string_view{&byte, 1};
  return changed;
}

// Enough for text without emoji.
std::string in_utf16(std::string_view text, bool low_byte_first) {
  std::string bytes;
  for (const char32_t character : text::decode(text)) {
    bytes += static_cast<char>(low_byte_first ? character : character >> 8);
    bytes += static_cast<char>(low_byte_first ? character >> 8 : character);
  }
  return bytes;
}

std::map<std::string, std::string> saved_again(std::string_view original) {
  const std::string text = replaced(original, '\r', "");
  return {{"CRLF", replaced(text, '\n', "\r\n")},
          {"CR", replaced(text, '\n', "\r")},
          {"blank rows", "\n" + replaced(text, '\n', "\n \n")},
          {"stray spaces", replaced(text, '\n', " \n ")},
          {"byte-order mark", "\uFEFF" + text},
          {"UTF-16LE", in_utf16("\uFEFF" + text, true)},
          {"UTF-16BE", in_utf16("\uFEFF" + text, false)},
          {"UTF-16 without a mark", in_utf16(text, true)},
          {"DOS end of file", text + "\n\x1A"},
          {"fenced", "```csv\n" + text + "\n```\n"}};
}

TEST(Cases, EachGivesItsExpectedItems) {
  ASSERT_GE(all_cases().size(), 27);
  for (const auto& [name, as, bytes, expected] : all_cases()) {
    EXPECT_EQ(printed(preview_as(as, bytes)), expected) << name;
  }
}

TEST(Cases, PlainListsOfFactsReadTheSameAsFacts) {
  for (const auto& [name, as, bytes, expected] : all_cases()) {
    if (as) continue;
    EXPECT_EQ(preview_as(ListPurpose::facts, bytes).items, expected) << name;
  }
}

TEST(Cases, SavingAgainChangesNothing) {
  for (const auto& [name, as, bytes, expected] : all_cases()) {
    if (!text::is_utf8(bytes)) continue;
    for (const auto& [change, saved] : saved_again(bytes)) {
      EXPECT_EQ(printed(preview_as(as, saved)), expected) << name << ", " << change;
    }
  }
}

RC_GTEST_PROP(Cases, DamageGivesCleanItemsOrAReason, ()) {
  static const std::vector<Case> cases = all_cases();
  const Case chosen = *rc::gen::elementOf(cases);
  std::string bytes = chosen.bytes;
  for (const char byte : *rc::gen::resize(8, rc::gen::arbitrary<std::string>())) {
    bytes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()))] = byte;
  }
  const Result<ListPreview> preview = read_list(bytes, {chosen.as});
  if (!preview) RC_SUCCEED_IF(preview.problem().reason.has_value());
  RC_ASSERT(!preview->items.empty());
  for (const std::string& item : preview->items) {
    RC_ASSERT(!item.empty() && text::is_utf8(item) && text::tidy(item) == item);
  }
}

}  // namespace
}  // namespace parlour::lists::testing
