#pragma once

#include <zip.h>

#include <map>
#include <string>
#include <vector>

// Builds small .xlsx files in memory.
namespace parlour::lists::testing {

using Parts = std::map<std::string, std::string>;

inline std::string zipped(const Parts& parts) {
  zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(buffer);
  zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : parts) {
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, name.c_str(), source, 0);
    zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
  }
  zip_close(archive);

  zip_stat_t written;
  zip_source_stat(buffer, &written);
  std::string bytes(written.size, '\0');
  zip_source_open(buffer);
  zip_source_read(buffer, bytes.data(), bytes.size());
  zip_source_close(buffer);
  zip_source_free(buffer);
  return bytes;
}

struct SheetXml {
  std::string rows;
  std::string attributes = R"(name="Sheet")";
};

inline std::string row_of(const std::vector<std::string>& cells) {
  std::string row = "<row>";
  for (const std::string& cell : cells) row += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
  return row + "</row>";
}

inline std::string workbook(const std::vector<SheetXml>& sheets, const std::string& strings = "",
                            const std::string& styles = "") {
  Parts parts{{"xl/strings.xml", "<sst>" + strings + "</sst>"},
              {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}};
  std::string names;
  std::string links =
      "<Relationship Type='x/sharedStrings' Target='strings.xml'/>"
      "<Relationship Type='x/styles' Target='/xl/styles.xml'/>";
  for (const SheetXml& sheet : sheets) {
    const std::string id = std::to_string(parts.size());
    names.append("<sheet ").append(sheet.attributes).append(" r:id='").append(id).append("'/>");
    links.append("<Relationship Type='x/worksheet' Id='").append(id);
    links.append("' Target='").append(id).append(".xml'/>");
    parts["xl/" + id + ".xml"] = "<worksheet><sheetData>" + sheet.rows + "</sheetData></worksheet>";
  }
  parts["xl/workbook.xml"] = "<workbook><sheets>" + names + "</sheets></workbook>";
  parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
  return zipped(parts);
}

}  // namespace parlour::lists::testing
