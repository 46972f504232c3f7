#pragma once

#include <memory>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/archive.hpp"

namespace parlour::lists {

// One XML file of a workbook.
class XmlPart {
 public:
  static Result<XmlPart> load(Archive& archive, const std::string& name);

  pugi::xml_node root() const { return parsed_->tree.document_element(); }

 private:
  // The tree points into the text, so neither may move.
  struct Parsed {
    std::string text;
    pugi::xml_document tree;
  };
  std::unique_ptr<Parsed> parsed_ = std::make_unique<Parsed>();
};

// These ignore prefixes: some writers say <x:row> for <row>.
std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name);
pugi::xml_node child(pugi::xml_node parent, std::string_view name);
std::string_view attribute(pugi::xml_node node, std::string_view name);

bool is_set(pugi::xml_node node, std::string_view flag);

}  // namespace parlour::lists
