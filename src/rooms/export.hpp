#pragma once

#include "base/sheet.hpp"

namespace parlour {

// Results that their host may have, in both forms. Each reads the store as it goes, which is slow
// and may throw, so neither is for the rooms' thread. They must not outlive the store.
struct Export {
  std::function<void(const Write&)> write_json;
  Sheet sheet;
};

}  // namespace parlour
