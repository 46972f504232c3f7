#include "net/xlsx.hpp"

#include <xlsxwriter.h>
#include <zip.h>

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"

namespace parlour::net {
namespace {

void check_workbook(lxw_error error) {
  if (error != LXW_NO_ERROR) throw std::runtime_error(lxw_strerror(error));
}

// Excel reads "_x0041_" as "A" unless its first underscore is escaped in the same way.
std::string escaped(std::string text) {
  for (std::size_t at = text.find("_x"); at != std::string::npos; at = text.find("_x", at + 1)) {
    if (at + 6 >= text.size() || text[at + 6] != '_') continue;
    text.insert(at + 1, "x005F_");
    at += 6;
  }
  return text;
}

// The library writes each row to a nameless file as it comes, and packs those files at the end.
class Workbook {
 public:
  Workbook(const std::filesystem::path& file, std::uint32_t rows_per_sheet)
      : file_(file.string()), folder_(file.parent_path()), rows_per_sheet_(rows_per_sheet) {
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    std::string folder = folder_.string();
    options.tmpdir = folder.data();
    workbook_ = workbook_new_opt(file_.c_str(), &options);
    if (!workbook_) check_workbook(LXW_ERROR_MEMORY_MALLOC_FAILED);
  }
  Workbook(const Workbook&) = delete;

  // Only packing closes the rows' files.
  ~Workbook() {
    if (!workbook_) return;
    for (const Page& page : pages_) {
      static_cast<void>(std::fclose(std::exchange(page.sheet->optimize_tmpfile, nullptr)));
    }
    lxw_workbook_free(workbook_);
  }

  void add(const SheetRow& row) {
    if (pages_.empty()) {
      headings_ = row;
      return add_page();
    }
    if (next_row_ == rows_per_sheet_) add_page();
    write(row, nullptr);
    if (next_row_ % 1024 == 0) check_space();
  }

  void pack() {
    check_space();
    for (const Page& page : pages_) fit_columns(page.sheet);
    check_workbook(workbook_close(std::exchange(workbook_, nullptr)));
    check_whole();
  }

 private:
  struct Page {
    lxw_worksheet* sheet = nullptr;
    std::uint64_t bytes = 0;
  };

  void add_page() {
    const std::string name =
        pages_.empty() ? "Parlour" : "Parlour " + std::to_string(pages_.size() + 1);
    lxw_worksheet* sheet = workbook_add_worksheet(workbook_, name.c_str());
    if (!sheet) throw std::runtime_error("cannot make a file in " + folder_.string());
    pages_.push_back({sheet});
    lxw_format* heading = workbook_add_format(workbook_);
    if (!heading) check_workbook(LXW_ERROR_MEMORY_MALLOC_FAILED);
    format_set_bold(heading);
    worksheet_freeze_panes(sheet, 1, 0);
    next_row_ = 0;
    write(headings_, heading);
  }

  void write(const SheetRow& row, lxw_format* format) {
    constexpr std::size_t narrowest = 8;
    constexpr std::size_t widest = 50;
    widths_.resize(std::max(widths_.size(), row.size()), narrowest);
    lxw_worksheet* sheet = pages_.back().sheet;
    lxw_col_t column = 0;
    const Overloaded write_cell{
        [&](const std::string& text) {
          widths_[column] = std::clamp(text.size() + 2, widths_[column], widest);
          return worksheet_write_string(sheet, next_row_, column, escaped(text).c_str(), format);
        },
        [&](int number) {
          return worksheet_write_number(sheet, next_row_, column, number, format);
        }};
    for (const SheetCell& cell : row) {
      check_workbook(std::visit(write_cell, cell));
      ++column;
    }
    ++next_row_;
  }

  void fit_columns(lxw_worksheet* sheet) const {
    lxw_col_t column = 0;
    for (const std::size_t width : widths_) {
      worksheet_set_column(sheet, column, column, static_cast<double>(width), nullptr);
      ++column;
    }
  }

  // Packing needs as much space again, and the database may be on the same disk.
  void check_space() {
    std::uint64_t bytes = 0;
    for (Page& page : pages_) {
      std::FILE* rows = page.sheet->optimize_tmpfile;
      if (std::fflush(rows) != 0 || std::ferror(rows) != 0) throw_full();
      page.bytes = static_cast<std::uint64_t>(std::max(std::ftell(rows), 0L));
      bytes += page.bytes;
    }
    if (std::filesystem::space(folder_).available < 2 * bytes) throw_full();
  }

  // The library does not notice if the disk fills while it packs.
  void check_whole() const {
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive{
        zip_open(file_.c_str(), ZIP_RDONLY, nullptr), zip_discard};
    for (std::size_t at = 0; at < pages_.size(); ++at) {
      const std::string name = "xl/worksheets/sheet" + std::to_string(at + 1) + ".xml";
      zip_stat_t part{};
      const bool is_there = archive && zip_stat(archive.get(), name.c_str(), 0, &part) == 0;
      if (!is_there || part.size <= pages_[at].bytes) throw_full();
    }
  }

  [[noreturn]] void throw_full() const {
    throw std::runtime_error("a workbook's rows do not fit in " + folder_.string());
  }

  std::string file_;
  std::filesystem::path folder_;
  std::uint32_t rows_per_sheet_;
  lxw_workbook* workbook_ = nullptr;
  std::vector<Page> pages_;
  SheetRow headings_;
  std::vector<std::size_t> widths_;
  lxw_row_t next_row_ = 0;
};

}  // namespace

TemporaryFile to_xlsx(const Sheet& sheet, std::uint32_t rows_per_sheet) {
  const std::filesystem::path file = TemporaryFile::unused_path();
  Workbook workbook{file, rows_per_sheet};
  sheet.for_each([&](const SheetRow& row) { workbook.add(row); });
  return {file, [&] { workbook.pack(); }};
}

}  // namespace parlour::net
