#pragma once

#include <string>

namespace parlour {

// Who is asking, and for which room.
struct Caller {
  // As typed.
  std::string code;
  std::string token;
  // The server's address as this caller should share it, with no slash at the end.
  std::string address;
};

}  // namespace parlour
