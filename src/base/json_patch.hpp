#pragma once

#include <string>
#include <string_view>

// The operations of a JSON Patch (RFC 6902), as text. Each is followed by a comma.
namespace parlour::json {

// Appends those that turn one object, at `path`, into another. Both are as `write` gives them, with
// no white space. It builds no tree, because this is on the path of every move.
void append_diff(std::string& ops, std::string_view path, std::string_view before,
                 std::string_view after);

void append_replace(std::string& ops, std::string_view path, std::string_view value);

}  // namespace parlour::json
