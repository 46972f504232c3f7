#include "base/json_patch.hpp"

namespace parlour::json {

void append_op(std::string& ops, std::string_view op, std::string_view path,
               std::string_view value) {
  ops.append(R"({"op":")").append(op).append(R"(","path":")").append(path);
  ops.append(value.empty() ? "\"" : R"(","value":)").append(value).append("},");
}

// A field's name is an identifier, so it needs no escapes.
Differ::Step::Step(std::string& path, std::string_view name)
    : path_(path), size_before_(path.size()) {
  path_ += '/';
  path_ += name;
}

}  // namespace parlour::json
