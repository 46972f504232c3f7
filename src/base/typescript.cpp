#include "base/typescript.hpp"

namespace parlour {

void TypeScript::declare_alias(const std::string& name, const std::string& spelling) {
  declarations_[name] = "export type " + name + " = " + spelling + ";\n";
}

void TypeScript::declare_interface(const std::string& name,
                                   const std::vector<std::string>& fields) {
  if (fields.empty()) return declare_alias(name, "Record<string, never>");
  std::string declaration = "export interface " + name + " {\n";
  for (const std::string& field : fields) declaration += "  " + field + ";\n";
  declarations_[name] = declaration + "}\n";
}

std::string TypeScript::file() const {
  std::string text = "// Made from the C++ types by scripts/types. Do not edit.\n";
  for (const auto& [name, declaration] : declarations_) text += "\n" + declaration;
  return text;
}

std::string TypeScript::name_of(const boost::core::typeinfo& type) {
  std::string name = boost::core::demangled_name(type);
  name.resize(std::min(name.find('<'), name.size()));
  return name.substr(name.rfind(':') + 1);
}

std::string TypeScript::any_of(const std::vector<std::string>& choices) {
  if (choices.empty()) return "never";
  std::string spelling;
  for (const std::string& choice : choices) spelling += (spelling.empty() ? "" : " | ") + choice;
  return spelling;
}

std::string TypeScript::list_of(const std::string& item) {
  return item.find('|') == std::string::npos ? item + "[]" : "(" + item + ")[]";
}

}  // namespace parlour
