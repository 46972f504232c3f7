#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "lists/read_list.hpp"

namespace parlour::lists::testing {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Texts = std::vector<std::string>;

inline ListPreview preview_of(std::string_view bytes, std::string_view column = {}) {
  const Result<ListPreview> preview = read_list(bytes, {.column = std::string{column}});
  if (!preview) ADD_FAILURE() << preview.problem().message;
  return preview ? *preview : ListPreview{};
}

inline Texts items_of(std::string_view bytes, std::string_view column = {}) {
  return preview_of(bytes, column).items;
}

inline Texts remarks_on(std::string_view bytes) {
  Texts reasons;
  for (const Remark& remark : preview_of(bytes).remarks) {
    reasons.emplace_back(boost::describe::enum_to_string(remark.reason, ""));
  }
  return reasons;
}

// The reason, then the line or row if there is one: "unclosed_quote 2".
inline std::string failure_of(std::string_view bytes, std::string_view column = {}) {
  const Result<ListPreview> preview = read_list(bytes, {.column = std::string{column}});
  if (preview) return "none";
  EXPECT_EQ(preview.problem().code, "bad_list");
  std::string said = *preview.problem().reason;
  for (const auto& [name, value] : preview.problem().details.value_or(Details{})) {
    if (name == "line" || name == "row") said += " " + value;
  }
  return said;
}

inline ListPreview preview_as(std::optional<ListPurpose> as, std::string_view bytes) {
  const Result<ListPreview> preview = read_list(bytes, {as});
  if (!preview) ADD_FAILURE() << preview.problem().message << '\n' << bytes;
  return preview ? *preview : ListPreview{};
}

inline std::string failure_as(ListPurpose as, std::string_view bytes) {
  const Result<ListPreview> preview = read_list(bytes, {as});
  return preview ? "none" : *preview.problem().reason;
}

// As `parlour list` prints them: each item, then a tab and its clue.
inline Texts printed(const ListPreview& preview) {
  Texts lines = preview.items;
  for (std::size_t index = 0; index < preview.clues.size(); ++index) {
    if (!preview.clues[index].empty()) lines[index] += '\t' + preview.clues[index];
  }
  return lines;
}

// "Week 1: otter heron".
inline Texts sections_of(const ListPreview& preview) {
  Texts sections;
  for (const ListSection& section : preview.sections) {
    sections.push_back(section.title + ':');
    for (const std::size_t index : section.items) sections.back() += ' ' + preview.items.at(index);
  }
  return sections;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

}  // namespace parlour::lists::testing
