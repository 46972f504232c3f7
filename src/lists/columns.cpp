#include "lists/columns.hpp"

#include <set>

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// From the least like a list's items to the most.
enum class Rank { never, numbers, names, choices, aside, text, asks_for_items, labelled };

std::set<std::string_view> distinct(const Column& column) {
  return {column.sample.begin(), column.sample.end()};
}

bool is_name_label(Label label) {
  return label == Label::name || label == Label::first_name || label == Label::last_name;
}

Rank rank_of(const Column& column) {
  if (column.sample.empty() || column.label == Label::bookkeeping) return Rank::never;
  if (column.label == Label::items && !holds(column, is_number)) return Rank::labelled;
  if (holds(column, is_time) || holds(column, is_email)) return Rank::never;
  if (holds(column, is_number)) return Rank::numbers;
  const bool has_no_header = number_in(column.name).has_value();
  if (is_name_label(column.label) || (has_no_header && holds(column, is_like_a_full_name)))
    return Rank::names;
  if (column.label == Label::aside || mentions_an_aside(column.name)) return Rank::aside;
  if (mentions_items(column.name)) return Rank::asks_for_items;
  return repeats_itself(column) ? Rank::choices : Rank::text;
}

// Among equals, free text is the column that says the most.
std::size_t amount_said(const Column& column) {
  std::size_t characters = 0;
  for (const std::string_view cell : distinct(column)) characters += text::length(cell);
  return characters;
}

// The fullest: Microsoft Forms leaves its own "Name" blank for guests, beside the form's question.
std::optional<std::size_t> fullest(Columns columns, std::size_t except, auto test) {
  std::optional<std::size_t> best;
  std::size_t most = 0;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::size_t count = distinct(columns[index]).size();
    if (index == except || count <= most || !test(columns[index])) continue;
    best = index;
    most = count;
  }
  return best;
}

}  // namespace

bool holds(const Column& column, bool (*test)(std::string_view)) {
  return share_of(column.sample, test) >= nearly_all;
}

bool repeats_itself(const Column& column) {
  return distinct(column).size() * 2 <= column.sample.size();
}

std::vector<Column> describe_columns(const Row& header, Rows body) {
  std::vector<Column> columns;
  std::set<std::string> taken;
  const std::size_t width = std::max(header.cells.size(), width_of(body));
  for (std::size_t index = 0; index < width; ++index) {
    const std::string number = std::to_string(index + 1);
    std::string name{header.cell(index).empty() ? number : header.cell(index)};
    while (!taken.insert(text::fold(name)).second) name += " (" + number + ")";
    Label label = label_of(header.cell(index));
    if (label == Label::unknown && asks_for_a_name(header.cell(index))) label = Label::name;
    columns.push_back({std::move(name), label, sample_of(body, index)});
  }
  return columns;
}

std::optional<std::size_t> find_column(Columns columns, std::string_view wanted) {
  const std::string folded = text::fold(wanted);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (text::fold(columns[index].name) == folded) return index;
  }
  const std::size_t number = number_in(folded).value_or(0);
  return number >= 1 && number <= columns.size() ? std::optional{number - 1} : std::nullopt;
}

std::optional<std::size_t> choose_item_column(Columns columns) {
  std::optional<std::size_t> best;
  std::pair<Rank, std::size_t> to_beat{Rank::never, 0};
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::pair merit{rank_of(columns[index]), amount_said(columns[index])};
    if (merit.first == Rank::never || merit <= to_beat) continue;
    best = index;
    to_beat = merit;
  }
  return best;
}

std::vector<std::size_t> choose_owner_columns(Columns columns, std::size_t item_column) {
  if (is_name_label(columns[item_column].label)) return {};
  const auto labelled = [&](Label label) {
    return fullest(columns, item_column, [&](const Column& one) { return one.label == label; });
  };
  const auto first = labelled(Label::first_name);
  const auto last = labelled(Label::last_name);
  if (first && last) return {*first, *last};

  auto names =
      fullest(columns, item_column, [](const Column& one) { return is_name_label(one.label); });
  const auto is_phrase = [](std::string_view cell) { return count_words(cell) > 1; };
  if (!names && holds(columns[item_column], is_phrase)) {
    // Under a header that does not say so, single capitalised words are as likely to be towns.
    names = fullest(columns, item_column, [](const Column& one) {
      const auto is_a_name = number_in(one.name) ? is_like_a_name : is_like_a_full_name;
      return one.label == Label::unknown && holds(one, is_a_name) && !repeats_itself(one);
    });
  }
  return names ? std::vector{*names} : std::vector<std::size_t>{};
}

}  // namespace parlour::lists
