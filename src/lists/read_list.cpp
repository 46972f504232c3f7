#include "lists/read_list.hpp"

#include "base/text.hpp"
#include "lists/archive.hpp"
#include "lists/delimited.hpp"
#include "lists/encodings.hpp"
#include "lists/entries.hpp"
#include "lists/failures.hpp"
#include "lists/json_list.hpp"
#include "lists/limits.hpp"
#include "lists/lines.hpp"
#include "lists/scan.hpp"
#include "lists/sniff.hpp"
#include "lists/table.hpp"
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
  explicit Reading(std::string_view column) : wanted_(text::tidy(column)) {}

  Result<ListPreview> read(std::string_view bytes) && {
    if (bytes.size() > max_file_bytes) return failure::file_too_large();
    const Found entries = is_zip(bytes) ? from_zip(bytes) : from_text(bytes);
    if (!entries) return entries.problem();
    if (!preview_.column && !is_the_only_column()) return failure::no_such_column(wanted_, {});
    if (const Verdict kept = keep_entries(*entries, preview_); !kept) return kept.problem();
    return std::move(preview_);
  }

 private:
  using Found = Result<std::vector<Entry>>;

  Found from_zip(std::string_view bytes) {
    Result<Archive> archive = Archive::open(bytes);
    if (!archive) return archive.problem();
    if (const std::optional<std::string> name = lone_text_file(*archive)) {
      const Result<std::string> inside = archive->unpack(*name);
      if (!inside) return inside.problem();
      return inside->size() > max_file_bytes ? failure::file_too_large() : from_text(*inside);
    }
    const Result<Grid> grid = read_workbook(*archive, notes_);
    return grid ? from_grid(*grid) : grid.problem();
  }

  Found from_text(std::string_view bytes) {
    if (const Verdict good = check_signature(bytes); !good) return good.problem();
    const std::string decoded = to_utf8(bytes, notes_);
    const std::string_view utf8 = unfenced(decoded);
    if (const Verdict good = check_is_plain(utf8); !good) return good.problem();
    if (std::optional<Found> strings = entries_of_json(utf8)) return std::move(*strings);

    const std::string text = with_plain_line_ends(utf8);
    const Result<std::optional<Grid>> table = read_delimited(text, wanted_, notes_);
    if (!table) return table.problem();
    return *table ? from_grid(**table) : under_wanted_heading(entries_of_lines(text, notes_));
  }

  Found from_grid(const Grid& grid) {
    if (!is_one_column(grid.rows())) return entries_of_table(grid.rows(), wanted_, preview_);
    return under_wanted_heading(entries_of_one_column(grid.rows(), notes_));
  }

  // Naming a plain list's first line as the column says that it is a heading.
  Found under_wanted_heading(Found entries) {
    if (entries && !entries->empty() && !is_the_only_column() &&
        text::fold(entries->front().text) == text::fold(wanted_)) {
      notes_.heading_dropped(entries->front().text);
      entries->erase(entries->begin());
    }
    return entries;
  }

  // A plain list is column 1, and answers to its heading too.
  bool is_the_only_column() const {
    const auto names_it = [&](const Remark& remark) {
      return remark.reason == RemarkReason::heading_dropped &&
             text::fold(remark.details.at("entry")) == text::fold(text::quote(wanted_));
    };
    return wanted_.empty() || wanted_ == "1" || std::ranges::any_of(preview_.remarks, names_it);
  }

  std::string wanted_;
  ListPreview preview_;
  Notes notes_{preview_};
};

}  // namespace
}  // namespace parlour::lists

parlour::Result<parlour::ListPreview> parlour::read_list(std::string_view bytes,
                                                         std::string_view column) {
  return lists::Reading{column}.read(bytes);
}
