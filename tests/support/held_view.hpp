#pragma once

#include <stdexcept>

#include "base/json_read.hpp"

namespace parlour {

// Applies a JSON Patch. It throws where RFC 6902 calls for an error.
inline void apply_patch(json::Value& whole, const json::Value& ops) {
  for (const json::Value& each : ops.as_array()) {
    const std::string_view op = json::text_field(each, "op");
    const std::string_view path = json::text_field(each, "path");
    if (op == "replace") {
      whole.at_pointer(path) = each.at("value");
      continue;
    }
    if (op != "add" && op != "remove") throw std::runtime_error("an operation is unknown");
    json::Value& parent = whole.at_pointer(path.substr(0, path.rfind('/')));
    const std::string key{path.substr(path.rfind('/') + 1)};
    if (op == "remove") {
      static_cast<void>(whole.at_pointer(path));
      if (parent.is_object()) parent.get_object().erase(key);
      if (parent.is_array()) parent.get_array().erase(parent.get_array().begin() + std::stoi(key));
    } else if (parent.is_object()) {
      parent.get_object()[key] = each.at("value");
    } else {
      boost::json::array& list = parent.as_array();
      if (std::stoul(key) > list.size()) throw std::runtime_error("an index is past the end");
      list.insert(list.begin() + std::stoi(key), each.at("value"));
    }
  }
}

// The five parts of a view, as a socket's client holds them.
struct HeldView {
  json::Value parts = boost::json::object{};

  // False if the message is neither a view nor a patch.
  bool hear(const json::Value& message) {
    const std::string_view type = json::text_field(message, "type");
    if (type == "patch") apply_patch(parts, message.at("ops"));
    if (type == "view") take_parts(message);
    return type == "patch" || type == "view";
  }

  void take_parts(const json::Value& view) {
    for (const char* name : {"you", "room", "shared", "seat", "host"}) {
      if (const json::Value* part = view.as_object().if_contains(name)) {
        parts.get_object()[name] = *part;
      }
    }
  }
};

}  // namespace parlour
