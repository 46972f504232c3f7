#pragma once

#include <string>
#include <vector>

namespace parlour::rose {

struct Category {
  std::string id;
  bool needs_unlocking = false;
  std::vector<std::string> entries;
};

using Categories = std::vector<Category>;

const Categories& built_in_categories();

}  // namespace parlour::rose
