#include "lists/request.hpp"

#include <boost/describe/enum_from_string.hpp>

namespace parlour {

std::optional<ListPurpose> list_purpose_named(std::string_view name) {
  ListPurpose purpose{};
  const bool is_known = name.find('\0') == std::string_view::npos &&
                        boost::describe::enum_from_string(std::string{name}.c_str(), purpose);
  return is_known ? std::optional{purpose} : std::nullopt;
}

}  // namespace parlour
