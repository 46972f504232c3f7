#pragma once

#include <stdexcept>
#include <string>

namespace parlour {

// An assertion that stays in the released program. It throws, so that a broken room is reloaded
// from the store while the others play on.
inline void invariant(bool holds, const char* statement) {
  if (!holds) throw std::logic_error(std::string{"it should hold that "} + statement);
}

}  // namespace parlour
