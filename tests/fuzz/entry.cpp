#include <cstdint>

#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  parlour::fuzz::try_input({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
