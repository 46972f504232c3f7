#include "lists/header.hpp"

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/labels.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

bool is_stamp(std::string_view cell) { return is_time(cell) || is_email(cell); }

std::size_t count_labels(const Row& row, std::string_view wanted) {
  if (row.filled() < 2 || std::ranges::any_of(row.cells, is_stamp)) return 0;
  const std::string folded = number_in(wanted) ? "" : text::fold(wanted);
  std::size_t labels = 0;
  for (const std::string& cell : row.cells) {
    if (cell.empty()) continue;
    if (label_of(cell) != Label::unknown || is_a_prompt(cell)) ++labels;
    if (!folded.empty() && text::fold(cell) == folded) labels += 2;
  }
  return labels;
}

// Whether a column's first cell is of another kind than those below it.
bool stands_over(std::string_view top, const std::vector<std::string_view>& below) {
  if (below.empty()) return false;
  const auto is_value = [](std::string_view cell) { return is_number(cell) || is_stamp(cell); };
  const auto asks = [](std::string_view cell) {
    return cell.ends_with('?') || cell.ends_with(':');
  };
  const auto is_sentence = [](std::string_view cell) { return count_words(cell) > 2; };
  if (share_of(below, is_value) >= nearly_all) return !is_value(top);
  if (asks(top)) return share_of(below, asks) == 0;
  return below.size() > 2 && count_words(top) == 1 && share_of(below, is_sentence) == 1;
}

bool differs_from_its_rows(const Row& row, Rows below) {
  if (std::ranges::any_of(row.cells, is_stamp) || is_number(row.cell(0))) return false;
  std::size_t capitals_over_small = 0;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::vector<std::string_view> sample = sample_of(below, column);
    if ((column == 0 || !row.cells[column].empty()) && stands_over(row.cells[column], sample))
      return true;
    if (starts_with_capital(row.cells[column]) && share_of(sample, starts_with_small_letter) == 1) {
      ++capitals_over_small;
    }
  }
  return below.size() > 1 && capitals_over_small == row.filled();
}

// A title has fewer cells than the next row. A header may lack one, over a column of numbers.
bool spans(const Row& row, const Row& next) {
  if (row.filled() >= std::max<std::size_t>(2, next.filled())) return true;
  return row.cells.size() > 1 && row.filled() + 1 == next.filled() && is_number(next.cell(0));
}

// In a table of words, a later row may hold "name" or "answer" without being the header.
bool may_be_header(Rows rows, Header header) {
  const Row& row = rows[header.index];
  const Rows above = rows.first(header.index);
  const Rows below = rows.subspan(header.index + 1);
  const auto is_narrower = [&](const Row& title) { return title.filled() < row.filled(); };
  const bool is_first = std::ranges::all_of(above, is_narrower);
  if (header.labels > 1) {
    return is_first || above.back().number + 1 < row.number ||
           !std::ranges::any_of(row.cells, starts_with_small_letter);
  }
  const bool is_numbered_like_the_rest =
      is_number(row.cell(0)) && !below.empty() && is_number(below[0].cell(0));
  return is_first && !is_numbered_like_the_rest;
}

}  // namespace

std::optional<Header> find_header(Rows rows, std::string_view wanted) {
  const std::size_t reach = std::min(rows.size(), most_title_rows + 1);
  Header best;
  for (std::size_t index = 0; index < reach; ++index) {
    const Header header{index, count_labels(rows[index], wanted)};
    if (header.labels > best.labels && may_be_header(rows, header)) best = header;
  }
  if (best.labels > 0) return best;

  for (std::size_t index = 0; index + 1 < reach; ++index) {
    if (!spans(rows[index], rows[index + 1])) continue;
    if (differs_from_its_rows(rows[index], rows.subspan(index + 1))) return Header{index};
    if (rows[index].number + 1 == rows[index + 1].number) break;
  }
  return std::nullopt;
}

}  // namespace parlour::lists
