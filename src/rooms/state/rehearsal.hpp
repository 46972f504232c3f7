#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "rules/match.hpp"

namespace parlour {

// A slow command, played ahead on a copy of its game by another thread. The room then takes the
// command as it does any other, and uses this outcome if nothing has happened in it meanwhile.
struct Rehearsal {
  std::unique_ptr<Match> match;
  json::Value command;
  Actor actor;
  Time now;
  Time date;
  Random random;
  // How often the room had had news.
  std::uint64_t news_count = 0;
  std::optional<Result<Changes>> outcome;

  void play() { outcome = match->play({now, random, date}, actor, command); }
};

using RehearsalPtr = std::shared_ptr<Rehearsal>;

}  // namespace parlour
