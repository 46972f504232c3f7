#pragma once

#include <boost/describe/class.hpp>
#include <string>

#include "base/if_any.hpp"

namespace parlour {

// One line of a list that a host has saved for any game to use.
struct ListItem {
  std::string text;
  IfAny<std::string> clue;
  IfAny<std::string> owner;
};
BOOST_DESCRIBE_STRUCT(ListItem, (), (text, clue, owner))

}  // namespace parlour
