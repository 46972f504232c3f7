#include "net/xlsx.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "base/overloaded.hpp"
#include "platform/files.hpp"

namespace parlour::net {
namespace {

// A folder that only this user can read, for as long as this lives.
class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::error_code none;
    const auto folder =
        std::filesystem::temp_directory_path(none) / ("parlour-" + platform::random_suffix());
    if (!none && !platform::create_private_folder(folder)) path_ = folder;
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
  }

  // Empty if it could not be made.
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// Excel reads "_x0041_" as "A" unless its first underscore is escaped in the same way.
std::string escaped(std::string text) {
  for (std::size_t at = text.find("_x"); at != std::string::npos; at = text.find("_x", at + 1)) {
    if (at + 6 >= text.size() || text[at + 6] != '_') continue;
    text.insert(at + 1, "x005F_");
    at += 6;
  }
  return text;
}

bool write_cells(lxw_worksheet* page, const Sheet& sheet, lxw_format* heading) {
  for (lxw_row_t row = 0; row < sheet.size(); ++row) {
    lxw_format* format = row == 0 ? heading : nullptr;
    lxw_col_t column = 0;
    const Overloaded write{
        [&](const std::string& text) {
          return worksheet_write_string(page, row, column, escaped(text).c_str(), format);
        },
        [&](int number) { return worksheet_write_number(page, row, column, number, format); }};
    for (const SheetCell& cell : sheet[row]) {
      if (std::visit(write, cell) != LXW_NO_ERROR) return false;
      ++column;
    }
  }
  return true;
}

void fit_columns(lxw_worksheet* page, const Sheet& sheet) {
  constexpr std::size_t narrowest = 8;
  constexpr std::size_t widest = 50;
  std::vector<std::size_t> widths;
  for (const auto& row : sheet) {
    widths.resize(std::max(widths.size(), row.size()), narrowest);
    for (std::size_t column = 0; column < row.size(); ++column) {
      const auto* text = std::get_if<std::string>(&row[column]);
      if (text) widths[column] = std::clamp(text->size() + 2, widths[column], widest);
    }
  }
  lxw_col_t column = 0;
  for (const std::size_t width : widths) {
    worksheet_set_column(page, column, column, static_cast<double>(width), nullptr);
    ++column;
  }
}

bool fill(lxw_workbook* workbook, const Sheet& sheet) {
  lxw_worksheet* page = workbook_add_worksheet(workbook, "Parlour");
  lxw_format* heading = workbook_add_format(workbook);
  if (!page || !heading) return false;
  format_set_bold(heading);
  worksheet_freeze_panes(page, 1, 0);
  fit_columns(page, sheet);
  return write_cells(page, sheet, heading);
}

}  // namespace

Result<std::string> to_xlsx(const Sheet& sheet) {
  const TemporaryFolder folder;
  std::string parts = folder.path().string();
  if (parts.empty()) return workbook_not_written();
  const std::string path = parts + "/sheet.xlsx";

  lxw_workbook_options options{};
  options.tmpdir = parts.data();
  lxw_workbook* workbook = workbook_new_opt(path.c_str(), &options);
  if (!workbook) return workbook_not_written();
  const bool filled = fill(workbook, sheet);
  if (workbook_close(workbook) != LXW_NO_ERROR || !filled) return workbook_not_written();

  std::ifstream file{platform::path_of(path), std::ios::binary};
  if (!file) return workbook_not_written();
  return std::string{std::istreambuf_iterator<char>{file}, {}};
}

Problem workbook_not_written() {
  return refuse(Code::unavailable,
                "The workbook could not be written. Check the server's temporary folder, or "
                "download the CSV file.");
}

}  // namespace parlour::net
