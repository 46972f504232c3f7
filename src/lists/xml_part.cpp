#include "lists/xml_part.hpp"

#include "lists/failures.hpp"
#include "lists/limits.hpp"

namespace parlour::lists {
namespace {

// pugixml's tree can be sixteen times the size of its text, so it is weighed before it is built.
std::size_t tree_bytes(std::string_view xml) {
  constexpr std::size_t node = 64;
  constexpr std::size_t attribute = 40;
  std::size_t bytes = 0;
  for (std::size_t at = 0; at + 1 < xml.size(); ++at) {
    const bool opens_element = xml[at] == '<' && xml[at + 1] != '/';
    const bool opens_text = xml[at] == '>' && xml[at + 1] != '<';
    if (opens_element || opens_text) bytes += node;
    if (xml[at] == '=') bytes += attribute;
  }
  return bytes;
}

bool is_called(std::string_view full_name, std::string_view name) {
  return full_name.substr(full_name.find(':') + 1) == name;
}

}  // namespace

Result<XmlPart> XmlPart::load(Archive& archive, const std::string& name) {
  Result<std::string> bytes = archive.unpack(name);
  if (!bytes) return bytes.problem();
  if (tree_bytes(*bytes) > max_tree_bytes) return failure::workbook_too_large();

  XmlPart part;
  auto& [text, tree] = *part.parsed_;
  text = std::move(*bytes);
  // A run of rich text may be a single space.
  constexpr unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single;
  if (!tree.load_buffer_inplace(text.data(), text.size(), options)) {
    return failure::damaged_workbook();
  }
  return part;
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent) {
    if (is_called(node.name(), name)) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_called(node.name(), name); });
}

std::string_view attribute(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](pugi::xml_attribute one) { return is_called(one.name(), name); })
      .value();
}

bool is_set(pugi::xml_node node, std::string_view flag) {
  const std::string_view value = attribute(node, flag);
  return value == "1" || value == "true";
}

}  // namespace parlour::lists
