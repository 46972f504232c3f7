#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "lists/grid.hpp"
#include "lists/notes.hpp"
#include "lists/number_formats.hpp"

namespace parlour::lists {

// What the sheets of a workbook have in common.
struct SharedParts {
  std::vector<std::string> strings;
  NumberFormats formats;
};

// A shared or inline string, plain or rich, without its phonetic guide.
std::string string_in(pugi::xml_node holder);

Verdict read_worksheet(pugi::xml_node sheet, const SharedParts& shared, Grid& grid, Notes& notes);

}  // namespace parlour::lists
