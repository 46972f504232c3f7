#include "lists/word_table.hpp"

#include "lists/cells.hpp"
#include "lists/markers.hpp"
#include "lists/markup.hpp"
#include "lists/notes.hpp"
#include "lists/scan.hpp"
#include "lists/sections.hpp"
#include "lists/word_lines.hpp"

namespace parlour::lists {
namespace {

// What a header says that its column holds. An example is a clue only for want of a better one.
enum class Role { unknown, word, clue, example, language, other };

Role role_of(std::string_view header) {
  constexpr std::string_view words =
      " word words term terms expression expressions front vocabulary vocab spelling spellings text"
      " mot mots terme termes recto vocabulaire wort begriff vokabel palabra parola woord ";
  constexpr std::string_view clues =
      " definition definitions meaning meanings clue clues hint hints translation back indice"
      " indices traduction sens signification verso bedeutung ubersetzung definicion significado"
      " traduccion pista ";
  constexpr std::string_view languages =
      " english french spanish german italian portuguese dutch polish russian greek turkish arabic"
      " chinese japanese latin welsh irish anglais francais espagnol allemand italien deutsch"
      " englisch espanol ingles italiano inglese polski angielski ";
  const std::vector<std::string> said = words_in(header);
  if (said.empty() || said.size() > 3) return Role::unknown;
  const bool is_label = said.size() == 1 || label_of(header) != Label::unknown ||
                        (said.size() == 2 && is_among(said[0], languages));
  if (!is_label) return Role::unknown;
  if (any_among(said, " tag tags class type count deck ")) return Role::other;
  if (any_among(said, clues)) return Role::clue;
  if (any_among(said, " example examples sentence exemple description ")) return Role::example;
  if (any_among(said, words)) return Role::word;
  return is_among(said[0], languages) ? Role::language : Role::unknown;
}

std::size_t count_role(const Row& row, Role role) {
  return std::ranges::count(row.cells, role, role_of);
}

bool is_a_value(std::string_view cell) {
  return is_number(cell) || is_time(cell) || is_email(cell);
}

bool heads_values(const Row& row, Rows below) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const bool is_text = !row.cells[column].empty() && !is_a_value(row.cells[column]);
    if (is_text && share_of(sample_of(below, column), is_a_value) >= nearly_all) return true;
  }
  return false;
}

bool has_a_week_to_a_column(const Row& row) {
  return row.filled() > 1 &&
         std::ranges::count_if(row.cells, is_numbered_title) == std::ptrdiff_t(row.filled());
}

bool is_word_header(const Row& row, Rows below) {
  if (row.filled() < 2) return false;
  const bool is_over_values = heads_values(row, below);
  const auto is_word_label = [&](const std::string& cell) {
    return role_of(cell) == Role::word && (is_over_values || starts_with_capital(cell));
  };
  return names_words_and_clues(row) || has_a_week_to_a_column(row) ||
         std::ranges::any_of(row.cells, is_word_label);
}

std::optional<std::size_t> first_column(const Table& table, std::size_t from, auto test) {
  for (std::size_t at = from; at < table.columns.size(); ++at) {
    if (!table.columns[at].sample.empty() && test(at)) return at;
  }
  return std::nullopt;
}

std::optional<std::size_t> column_headed(const Table& table, Role role) {
  return first_column(table, 0,
                      [&](std::size_t at) { return role_of(table.header.cell(at)) == role; });
}

// Neither numbers nor bullets, nor under a header that says it is something else.
bool may_hold_words(const Table& table, std::size_t at) {
  const Column& column = table.columns[at];
  const Role role = role_of(table.header.cell(at));
  const bool is_unlabelled = column.label == Label::unknown || column.label == Label::maybe_items;
  return (role == Role::language || (role == Role::unknown && is_unlabelled)) &&
         !holds(column, is_a_value) && !holds(column, is_marker);
}

bool is_from_a_form(const Table& table) {
  return std::ranges::any_of(table.columns, [](const Column& column) {
    return holds(column, is_time) || holds(column, is_email);
  });
}

std::optional<std::size_t> choose_word_column(const Table& table) {
  if (const auto headed = column_headed(table, Role::word)) return headed;
  const auto first =
      first_column(table, 0, [&](std::size_t at) { return may_hold_words(table, at); });
  return first && !is_from_a_form(table) ? first : choose_item_column(table.columns);
}

std::optional<std::size_t> choose_clue_column(const Table& table, std::size_t words) {
  for (const Role role : {Role::clue, Role::example, Role::word}) {
    const auto headed = column_headed(table, role);
    if (headed && headed != words) return headed;
  }
  if (is_from_a_form(table)) return std::nullopt;
  const auto is_clues = [&](std::size_t at) {
    const Column& column = table.columns[at];
    const bool is_category = column.sample.size() > 3 && repeats_itself(column);
    // "uno, 1".
    const bool is_lone_partner = table.header.cells.empty() && at == 1 && words == 0;
    return at != words && !is_category && (is_lone_partner || may_hold_words(table, at));
  };
  return first_column(table, 0, is_clues);
}

std::vector<Entry> words_by_week(const Table& table) {
  std::vector<Entry> entries;
  for (std::size_t column = 0; column < table.header.cells.size(); ++column) {
    for (const Row& row : table.body) {
      if (row.cell(column).empty()) continue;
      entries.push_back({.row = row.number,
                         .text = without_markup(row.cell(column)),
                         .section = table.header.cells[column]});
    }
  }
  return entries;
}

}  // namespace

bool names_words_and_clues(const Row& row) {
  const std::size_t named = count_role(row, Role::word) + count_role(row, Role::language);
  const std::size_t clues = count_role(row, Role::clue) + count_role(row, Role::example);
  return (named > 0 && clues > 0) || (count_role(row, Role::language) > 0 && named > 1);
}

std::optional<Header> find_word_header(Rows rows, std::string_view wanted) {
  const std::size_t first = count_lone_cells(rows);
  for (std::size_t index = first; index < std::min(rows.size(), first + 3); ++index) {
    const Row& row = rows[index];
    // Below the first row of cells, "Word" alone is more likely one of the words.
    const bool is_header =
        index == first ? is_word_header(row, rows.subspan(index + 1)) : names_words_and_clues(row);
    if (is_header && 2 * first <= rows.size() + 1) return Header{index, row.filled()};
    if (std::ranges::any_of(row.cells, starts_with_small_letter)) break;
  }
  const std::optional<Header> header = find_header(rows, wanted);
  if (!header) return std::nullopt;
  const Row& row = rows[header->index];
  const Rows below = rows.subspan(header->index + 1);
  const auto stands_out = [&](const std::string& cell) {
    const std::size_t column = &cell - row.cells.data();
    return cell.empty() || (starts_with_capital(cell) &&
                            share_of(sample_of(below, column), starts_with_capital) < 0.5);
  };
  const bool is_unlike_words = header->index == first && std::ranges::all_of(row.cells, stands_out);
  const bool is_named = !wanted.empty() && !number_in(wanted);
  return is_named || is_unlike_words || heads_values(row, below) ? header : std::nullopt;
}

Result<std::vector<Entry>> words_of_table(const Table& table, std::string_view wanted,
                                          ListPreview& preview) {
  if (wanted.empty() && has_a_week_to_a_column(table.header)) {
    report_titles(table, preview);
    return words_by_week(table);
  }
  const Result<std::size_t> words = use_column(table, wanted, choose_word_column(table), preview);
  if (!words) return words.problem();
  const auto clues =
      has_a_week_to_a_column(table.header) ? std::nullopt : choose_clue_column(table, *words);

  std::vector<Entry> entries;
  for (const Row& row : table.body) {
    Entry entry = table.entry_of(row, without_markup(row.cell(*words)));
    // Typed tabs line the clues up, so a short word has more of them.
    const bool is_typed =
        table.header.cells.empty() && *words == 0 && row.filled() == 2 && row.cell(1).empty();
    if (clues) entry.clue = without_markup(is_typed ? row.cells.back() : row.cell(*clues));
    // A line typed under a pasted table has a sign where the others have a tab.
    if (*words == 0 && row.filled() == 1) part_from_clue(entry, /*colons_count=*/false);
    entries.push_back(std::move(entry));
  }
  if (strip_markers(entries)) Notes{preview}.markers_dropped();
  return entries;
}

}  // namespace parlour::lists
