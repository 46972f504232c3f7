#include "lists/names.hpp"

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/characters.hpp"
#include "lists/failures.hpp"
#include "lists/limits.hpp"
#include "lists/register.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

using NameParts = std::vector<std::string>;

bool is_a_suffix(std::string_view part) {
  return is_among(part, " Jr Jr. Jnr Sr Sr. Snr II III IV ");
}

bool has_a_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

// What stands between commas. "Jr." stays with the part before it, and "4B" is no name.
NameParts parts_of_name(std::string_view name) {
  NameParts parts;
  for (std::string& part : split_at(name, {",", "，", "、"})) {
    if (!parts.empty() && is_a_suffix(part)) {
      parts.back() += ' ' + part;
    } else if (parts.empty() || count_words(part) > 2 || !has_a_digit(part)) {
      parts.push_back(std::move(part));
    }
  }
  return parts;
}

std::string with_capitals_last(std::string_view name) {
  std::string_view rest = name;
  for (std::string_view ahead = rest; is_in_capitals(take_until(ahead, " ")); rest = ahead) {
    take(ahead, " ");
  }
  // "JJ Example" starts with initials.
  const std::string surname = text::tidy(name.substr(0, name.size() - rest.size()));
  if (rest.empty() || text::length(surname) < 3 || has(surname, ".")) return std::string{name};
  return std::string{rest} + ' ' + surname;
}

// "Ada Example <ada@example.org>", as copied from a mail's header.
std::string without_address(const std::string& name) {
  const std::size_t open = name.rfind(" <");
  const bool has_one =
      open != std::string::npos && name.ends_with('>') && is_email(name.substr(open + 1));
  return has_one ? name.substr(0, open) : name;
}

// Whether a line's one comma comes after a surname, and not between two people.
bool has_surnames_first(const std::vector<Entry>& lines) {
  std::vector<NameParts> split;
  for (const Entry& line : lines) {
    if (split.size() < sample_rows && has(line.text, ","))
      split.push_back(parts_of_name(line.text));
  }
  const auto is_one_person = [](const NameParts& parts) { return parts.size() <= 2; };
  const auto is_two_full_names = [](const NameParts& parts) {
    return std::ranges::all_of(parts, is_like_a_full_name);
  };
  return share_of(split, is_one_person) >= nearly_all && share_of(split, is_two_full_names) < 1;
}

// "Class 4B", "Pupils".
void drop_register_headings(std::vector<Entry>& lines, Notes& notes) {
  const bool digits_are_rare =
      share_of(lines, [](const Entry& line) { return has_a_digit(line.text); }) < 0.5;
  for (std::size_t count = 0; count < 3 && lines.size() > 1; ++count) {
    const std::string& line = lines[0].text;
    const bool names_a_class =
        digits_are_rare && has_a_digit(line) &&
        any_among(words_in(line), " class year grade form room group classe groupe cp ce cm ");
    if (!names_a_class && !heads_names(line)) return;
    notes.heading_dropped(line);
    lines.erase(lines.begin());
  }
}

}  // namespace

bool is_in_capitals(std::string_view name) {
  const std::u32string letters = text::decode(name);
  return std::ranges::count_if(letters, is_capital) > 1 && std::ranges::none_of(letters, is_small);
}

std::string first_name_first(std::string_view name) {
  const NameParts parts = parts_of_name(without_address(std::string{name}));
  if (parts.size() == 1) return with_capitals_last(parts[0]);
  if (parts.size() != 2) return std::string{name};
  // "King, Martin, Jr."
  const std::size_t space = parts[1].rfind(' ');
  if (space == std::string::npos || !is_a_suffix(parts[1].substr(space + 1))) {
    return parts[1] + ' ' + parts[0];
  }
  return parts[1].substr(0, space + 1) + parts[0] + parts[1].substr(space);
}

Result<std::vector<Entry>> names_of_lines(std::vector<Entry> lines, Notes& notes) {
  drop_register_headings(lines, notes);
  const bool turns = has_surnames_first(lines);
  std::vector<Entry> names;
  std::size_t turned = 0;
  for (const Entry& line : lines) {
    for (const std::string& typed : split_at(line.text, {";"})) {
      const bool is_one = turns || line.is_a_cell || has(line.text, ";");
      for (const std::string& name : is_one ? NameParts{typed} : parts_of_name(typed)) {
        if (names.size() == max_rows) return failure::too_many_items();
        names.push_back({.row = line.row, .text = first_name_first(name), .section = line.section});
        turned += name.starts_with(names.back().text) ? 0 : 1;
      }
    }
  }
  if (names.size() > lines.size()) notes.lines_split();
  if (turned > 0) notes.names_turned();
  return names;
}

}  // namespace parlour::lists
