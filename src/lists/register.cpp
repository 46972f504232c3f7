#include "lists/register.hpp"

#include "base/text.hpp"
#include "lists/cells.hpp"
#include "lists/limits.hpp"
#include "lists/names.hpp"
#include "lists/notes.hpp"
#include "lists/scan.hpp"
#include "lists/table.hpp"

namespace parlour::lists {
namespace {

enum class NamePart { none, whole, first, last };

NamePart part_headed(std::string_view header) {
  constexpr std::string_view firsts =
      " first given firstname givenname forename forenames fname prenom prenoms vorname voornaam"
      " imie имя ";
  constexpr std::string_view lasts =
      " last family lastname familyname surname surnames lname famille nachname familienname"
      " apellido apellidos cognome sobrenome achternaam nazwisko фамилия ";
  constexpr std::string_view wholes =
      " name names fullname studentname student students pupil pupils child children learner guest"
      " guests player players participant participants member members employee nom noms eleve"
      " eleves enfant enfants invites joueurs schuler nombre alumno alumnos nome naam фио ";
  constexpr std::string_view qualifiers =
      " s of the and your full legal preferred chosen display de d l du et votre ton usage usuel"
      " complet completo y ";
  const std::vector<std::string> words = words_in(header);
  const auto is_known = [&](const std::string& word) {
    return is_among(word, firsts) || is_among(word, lasts) || is_among(word, wholes) ||
           is_among(word, qualifiers);
  };
  if (!std::ranges::all_of(words, is_known)) {
    return asks_for_a_name(header) ? NamePart::whole : NamePart::none;
  }
  const bool first = any_among(words, firsts);
  const bool last = any_among(words, lasts) || (first && any_among(words, " nom "));
  if (first != last) return first ? NamePart::first : NamePart::last;
  return first || any_among(words, wholes) ? NamePart::whole : NamePart::none;
}

// The name that a child goes by comes before the legal one, and a full column before a sparse one.
std::optional<std::size_t> column_of_part(const Table& table, NamePart part) {
  std::optional<std::size_t> best;
  std::pair<std::size_t, bool> to_beat;
  for (std::size_t at = 0; at < table.columns.size(); ++at) {
    const Column& column = table.columns[at];
    if (part_headed(table.header.cell(at)) != part || holds(column, is_number)) continue;
    const bool is_preferred = any_among(words_in(column.name), " preferred chosen usage usuel ");
    const std::pair merit{column.sample.size(), is_preferred};
    if (column.sample.empty() || merit <= to_beat) continue;
    best = at;
    to_beat = merit;
  }
  return best;
}

bool includes_column(const Table& table, std::size_t whole, std::size_t part) {
  const auto includes = [&](const Row& row) {
    const std::string_view name = row.cell(whole).substr(0, longest_item);
    return name != row.cell(part) && has(name, row.cell(part));
  };
  return share_of(table.body, includes) >= 0.5;
}

std::vector<std::size_t> headed_name_columns(const Table& table) {
  auto first = column_of_part(table, NamePart::first);
  auto last = column_of_part(table, NamePart::last);
  const auto whole = column_of_part(table, NamePart::whole);
  // "Name" is the first name beside "Surname", and "Nom" is the last beside "Prénom".
  if (whole && first.has_value() != last.has_value() &&
      !includes_column(table, *whole, first ? *first : *last)) {
    (first ? last : first) = whole;
  }
  if (first && last) return {*first, *last};
  const auto only = whole ? whole : first ? first : last;
  return only ? std::vector{*only} : std::vector<std::size_t>{};
}

bool may_be_a_name(std::string_view cell) {
  constexpr std::size_t most_words = 5;
  return text::length(cell) > 1 && count_words(cell) <= most_words && !is_email(cell) &&
         std::ranges::none_of(cell, is_digit);
}

// The first column that could hold names, with the next if those are only halves.
std::vector<std::size_t> guess_name_columns(const Table& table) {
  const auto holds_names = [](const Column& column) {
    return column.label == Label::unknown && holds(column, may_be_a_name);
  };
  const auto found = std::ranges::find_if(table.columns, holds_names);
  if (found == table.columns.end()) return {};
  const std::size_t at = found - table.columns.begin();
  const auto is_whole = [](std::string_view cell) { return count_words(cell) > 1; };
  if (at + 1 == table.columns.size() || !holds_names(found[1])) return {at};
  if (holds(*found, is_in_capitals) && !holds(found[1], is_in_capitals)) return {at + 1, at};
  return holds(*found, is_whole) ? std::vector{at} : std::vector{at, at + 1};
}

}  // namespace

bool heads_names(std::string_view header) { return part_headed(header) != NamePart::none; }

std::optional<Header> find_register_header(Rows rows) {
  Header best;
  for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows + 1); ++index) {
    const Row& row = rows[index];
    const std::size_t labels = std::ranges::count_if(row.cells, heads_names);
    // Child and Guest are surnames too, so one label counts only in the first full row.
    const auto is_narrower = [&](const Row& above) { return above.filled() < row.filled(); };
    const bool is_first = std::ranges::all_of(rows.first(index), is_narrower) ||
                          rows[index - 1].number + 1 < row.number;
    if (row.filled() > 1 && labels > best.labels && (labels > 1 || is_first))
      best = {index, labels};
  }
  return best.labels > 0 ? std::optional{best} : std::nullopt;
}

Result<std::vector<Entry>> names_of_table(Rows rows, std::string_view wanted,
                                          ListPreview& preview) {
  std::optional<Header> header = find_register_header(rows);
  if (!header) {
    header = find_header(rows, wanted);
    // One label may be a surname, and it is worse to lose a child than to list a heading.
    if (header && header->labels == 1) header.reset();
  }
  const Table table{rows, header};
  std::vector<std::size_t> columns = headed_name_columns(table);
  if (columns.empty()) columns = guess_name_columns(table);
  if (wanted.empty() && columns.size() == 2) {
    use_columns(table, columns, preview);
  } else {
    const auto likeliest = columns.empty() ? choose_item_column(table.columns) : columns[0];
    const Result<std::size_t> chosen = use_column(table, wanted, likeliest, preview);
    if (!chosen) return chosen.problem();
    columns = {*chosen};
  }

  std::vector<Entry> names;
  bool any_turned = false;
  for (const Row& row : table.body) {
    const std::string typed = join_cells(row, columns);
    names.push_back(table.entry_of(row, columns.size() == 1 ? first_name_first(typed) : typed));
    any_turned = any_turned || !typed.starts_with(names.back().text);
  }
  if (any_turned) Notes{preview}.names_turned();
  return names;
}

}  // namespace parlour::lists
