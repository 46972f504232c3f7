#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "lists/entries.hpp"
#include "lists/grid.hpp"
#include "lists/header.hpp"
#include "lists/preview.hpp"

// A class's register as a table, such as a school system exports.
namespace parlour::lists {

// "Surname" or "Pupil name", but not "Parent's name".
bool heads_names(std::string_view header);

std::optional<Header> find_register_header(Rows rows);

// Each row's first name, then its last.
Result<std::vector<Entry>> names_of_table(Rows rows, std::string_view wanted, ListPreview& preview);

}  // namespace parlour::lists
