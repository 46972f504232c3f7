#include "lists/read_list.hpp"

#include "base/text.hpp"
#include "lists/archive.hpp"
#include "lists/card.hpp"
#include "lists/delimited.hpp"
#include "lists/encodings.hpp"
#include "lists/entries.hpp"
#include "lists/failures.hpp"
#include "lists/flash_cards.hpp"
#include "lists/json_list.hpp"
#include "lists/limits.hpp"
#include "lists/lines.hpp"
#include "lists/register.hpp"
#include "lists/scan.hpp"
#include "lists/sections.hpp"
#include "lists/sniff.hpp"
#include "lists/table.hpp"
#include "lists/word_groups.hpp"
#include "lists/word_table.hpp"
#include "lists/workbook.hpp"

namespace parlour::lists {
namespace {

// Google Forms downloads its answers as a zip file round one CSV file.
std::optional<std::string> lone_text_file(const Archive& archive) {
  std::vector<std::string> names = archive.names();
  std::erase_if(names, [](const std::string& name) {
    return name.starts_with("__MACOSX/") || name.ends_with('/');
  });
  if (names.size() != 1 || !text::lower(names[0]).ends_with(".csv")) return std::nullopt;
  return names[0];
}

// Text copied from a chat often comes between lines of three backticks.
std::string_view unfenced(std::string_view text) {
  const std::size_t end = text.rfind("\n```");
  if (!text.starts_with("```") || end == std::string_view::npos) return text;
  if (text.find_first_not_of("`\r\n ", end) != std::string_view::npos) return text;
  text = text.substr(0, end);
  take_until(text, "\n");
  take(text, "\n");
  return text;
}

class Reading {
 public:
  explicit Reading(const ListRequest& request)
      : request_{request.as, text::tidy(request.column), request.encoding} {}

  Result<ListPreview> read(std::string_view bytes) && {
    if (!request_.encoding.empty() && !is_encoding(request_.encoding)) {
      return failure::no_such_encoding(text::tidy(request_.encoding));
    }
    if (bytes.size() > max_file_bytes) return failure::file_too_large();
    const Verdict read = is_zip(bytes) ? from_zip(bytes) : from_text(bytes);
    if (!read) return read.problem();
    return std::move(preview_);
  }

 private:
  using Found = Result<std::vector<Entry>>;

  bool is_for(ListPurpose purpose) const { return request_.as == purpose; }

  Verdict from_zip(std::string_view bytes) {
    Result<Archive> archive = Archive::open(bytes);
    if (!archive) return archive.problem();
    if (const std::optional<std::string> name = lone_text_file(*archive)) {
      const Result<std::string> inside = archive->unpack(*name);
      if (!inside) return inside.problem();
      return inside->size() > max_file_bytes ? failure::file_too_large() : from_text(*inside);
    }
    const Numbers numbers = request_.as ? Numbers::as_shown : Numbers::plain;
    const Result<Grid> grid = read_workbook(*archive, numbers, notes_);
    if (!grid) return grid.problem();
    if (is_for(ListPurpose::groups)) return keep_groups_of_rows(grid->rows(), preview_);
    return keep(from_grid(*grid));
  }

  Verdict from_text(std::string_view bytes) {
    if (Verdict good = check_signature(bytes); !good) return good;
    std::string decoded = to_utf8(bytes, request_, preview_);
    // DOS marks the end of a file.
    if (decoded.ends_with('\x1A')) decoded.pop_back();
    const std::string_view utf8 = unfenced(decoded);
    if (Verdict good = check_is_plain(utf8); !good) return good;
    std::string text = with_plain_line_ends(utf8);
    if (is_for(ListPurpose::groups)) return keep_groups_of_text(text, preview_);
    if (const std::optional<Found> strings = entries_of_json(utf8)) return keep(*strings);
    if (is_for(ListPurpose::words)) {
      if (const auto cards = read_anki_export(text)) return keep(from_cards(*cards));
      text = with_a_card_to_a_line(std::move(text));
    }
    const Result<std::optional<Grid>> table = read_delimited(text, request_, notes_);
    if (!table) return table.problem();
    if (*table) return keep(from_grid(**table));
    return keep(under_wanted_heading(entries_of_lines(text, request_.as, notes_)));
  }

  Found from_cards(const Result<Grid>& cards) {
    if (!cards) return cards.problem();
    if (cards->rows().empty()) return failure::empty_list();
    return words_of_table(Table{cards->rows(), 0, false}, wanted(), preview_);
  }

  Found from_grid(const Grid& grid) {
    if (is_one_column(grid.rows())) {
      return under_wanted_heading(entries_of_one_column(grid.rows(), request_.as, notes_));
    }
    if (!request_.as) return from_table(grid.rows(), find_header(grid.rows(), wanted()));

    std::vector<Row> rows{grid.rows().begin(), grid.rows().end()};
    take_sections(rows, notes_);
    if (is_for(ListPurpose::names)) return names_of_table(rows, wanted(), preview_);
    if (is_for(ListPurpose::words)) {
      return words_of_table(Table{rows, find_word_header(rows, wanted())}, wanted(), preview_);
    }
    if (wanted().empty()) {
      if (auto boxes = boxes_of_card(rows, preview_)) return std::move(*boxes);
    }
    const std::optional<Header> bingo = find_bingo_header(rows);
    return from_table(rows, bingo ? bingo : find_header(rows, wanted()));
  }

  Found from_table(Rows rows, std::optional<Header> header) {
    return entries_of_table(Table{rows, header}, wanted(), preview_);
  }

  Verdict keep(const Found& entries) {
    if (!entries) return entries.problem();
    if (!preview_.column && !is_the_only_column()) return failure::no_such_column(wanted(), {});
    return keep_entries(*entries, request_.as, preview_);
  }

  // Naming a plain list's first line as the column says that it is a heading.
  Found under_wanted_heading(Found entries) {
    if (entries && !entries->empty() && !is_the_only_column() &&
        text::fold(entries->front().text) == text::fold(wanted())) {
      notes_.heading_dropped(entries->front().text);
      entries->erase(entries->begin());
    }
    return entries;
  }

  // A plain list is column 1, and answers to its heading too.
  bool is_the_only_column() const {
    const auto names_it = [&](const Remark& remark) {
      return remark.reason == RemarkReason::heading_dropped &&
             text::fold(remark.details.at("entry")) == text::fold(text::quote(wanted()));
    };
    return wanted().empty() || wanted() == "1" || std::ranges::any_of(preview_.remarks, names_it);
  }

  const std::string& wanted() const { return request_.column; }

  ListRequest request_;
  ListPreview preview_;
  Notes notes_{preview_};
};

}  // namespace
}  // namespace parlour::lists

parlour::Result<parlour::ListPreview> parlour::read_list(std::string_view bytes,
                                                         const ListRequest& request) {
  return lists::Reading{request}.read(bytes);
}
