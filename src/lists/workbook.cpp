#include "lists/workbook.hpp"

#include <map>

#include "lists/cells.hpp"
#include "lists/failures.hpp"
#include "lists/scan.hpp"
#include "lists/worksheet.hpp"
#include "lists/xml_part.hpp"

namespace parlour::lists {
namespace {

constexpr std::size_t most_sheets_tried = 20;

// Where a workbook's parts lie: sheets by their ids, the others by their kinds ("styles").
using Paths = std::map<std::string, std::string, std::less<>>;

Problem what_else_it_is(Archive& archive) {
  if (archive.holds("mimetype")) {
    const Result<std::string> type = archive.unpack("mimetype");
    return type && has(*type, "spreadsheet") ? failure::other_spreadsheet() : failure::document();
  }
  if (archive.holds("xl/workbook.bin") || archive.holds("Index/CalculationEngine.iwa")) {
    return failure::other_spreadsheet();
  }
  const bool is_document = archive.holds("word/document.xml") ||
                           archive.holds("ppt/presentation.xml") ||
                           archive.holds("Index/Document.iwa");
  if (is_document) return failure::document();
  return archive.holds("[Content_Types].xml") ? failure::damaged_workbook() : failure::archive();
}

Result<Paths> read_paths(Archive& archive) {
  const Result<XmlPart> links = XmlPart::load(archive, "xl/_rels/workbook.xml.rels");
  if (!links) return links.problem();
  Paths paths;
  for (const pugi::xml_node link : children(links->root(), "Relationship")) {
    const std::string_view type = attribute(link, "Type");
    const std::string_view kind = type.substr(type.rfind('/') + 1);
    std::string_view target = attribute(link, "Target");
    const std::string folder = take(target, "/") || take(target, "../") ? "" : "xl/";
    paths.emplace(kind == "worksheet" ? attribute(link, "Id") : kind, folder + std::string{target});
  }
  return paths;
}

Result<SharedParts> read_shared_parts(Archive& archive, const Paths& paths, bool counts_from_1904,
                                      Numbers numbers) {
  SharedParts shared;
  if (const auto path = paths.find("sharedStrings"); path != paths.end()) {
    const Result<XmlPart> part = XmlPart::load(archive, path->second);
    if (!part) return part.problem();
    const std::vector<pugi::xml_node> strings = children(part->root(), "si");
    if (strings.size() > max_cells) return failure::workbook_too_large();
    for (const pugi::xml_node string : strings) shared.strings.push_back(string_in(string));
  }
  if (const auto path = paths.find("styles"); path != paths.end()) {
    const Result<XmlPart> part = XmlPart::load(archive, path->second);
    if (!part) return part.problem();
    shared.formats = {part->root(), counts_from_1904, numbers};
  }
  return shared;
}

// Templates open with such a sheet. It is read only if no other holds anything.
bool is_cover(std::string_view sheet_name) {
  std::string letters;
  for (const std::string& word : words_in(sheet_name)) letters += word;
  return is_among(letters, " readme instructions cover about lisezmoi consignes modedemploi ");
}

struct Contents {
  struct Sheet {
    std::string name;
    std::string path;
  };
  std::vector<Sheet> visible_sheets;
  bool has_several_sheets = false;
  bool counts_from_1904 = false;
};

Result<Contents> read_contents(Archive& archive, const Paths& paths) {
  const Result<XmlPart> book = XmlPart::load(archive, "xl/workbook.xml");
  if (!book) return book.problem();
  const std::vector<pugi::xml_node> sheets = children(child(book->root(), "sheets"), "sheet");
  Contents contents{{}, sheets.size() > 1, is_set(child(book->root(), "workbookPr"), "date1904")};
  for (const pugi::xml_node sheet : sheets) {
    const auto path = paths.find(attribute(sheet, "id"));
    const std::string_view state = attribute(sheet, "state");
    if (path == paths.end() || state == "hidden" || state == "veryHidden") continue;
    contents.visible_sheets.push_back({std::string{attribute(sheet, "name")}, path->second});
    if (contents.visible_sheets.size() == most_sheets_tried) break;
  }
  std::ranges::stable_partition(contents.visible_sheets,
                                [](const Contents::Sheet& sheet) { return !is_cover(sheet.name); });
  return contents;
}

}  // namespace

Result<Grid> read_workbook(Archive& archive, Numbers numbers, Notes& notes) {
  if (!archive.holds("xl/workbook.xml")) return what_else_it_is(archive);
  const Result<Paths> paths = read_paths(archive);
  if (!paths) return paths.problem();
  const Result<Contents> contents = read_contents(archive, *paths);
  if (!contents) return contents.problem();
  const auto shared = read_shared_parts(archive, *paths, contents->counts_from_1904, numbers);
  if (!shared) return shared.problem();

  // One for all, so that sheets of nothing but spaces share one allowance.
  Grid grid;
  for (const auto& [name, path] : contents->visible_sheets) {
    const Result<XmlPart> part = XmlPart::load(archive, path);
    if (!part) return part.problem();
    const Verdict read = read_worksheet(part->root(), *shared, grid, notes);
    if (!read) return read.problem();
    if (grid.rows().empty()) continue;
    if (contents->has_several_sheets) notes.sheet_chosen(name);
    return grid;
  }
  return failure::empty_list();
}

}  // namespace parlour::lists
