// The one function of the WebAssembly module. Its answer lasts until the next call.
#include "games.hpp"
#include "solo/local_server.hpp"

extern "C" const char* parlour_step(const char* step) {
  static parlour::solo::LocalServer server{parlour::all_games()};
  static std::string effects;
  effects = server.step(step);
  return effects.c_str();
}
