#pragma once

#include <memory>

#include "ledger.hpp"
#include "timekeeper.hpp"

namespace parlour::simulator {

// A real game, played unchanged, that leaves evidence: it logs a Step for every change, and puts
// its state's fingerprint in every view. A command names its move in the field "move".
std::unique_ptr<Game> witnessed(const Game& game, Ledger& ledger, const Timekeeper& keeper);

}  // namespace parlour::simulator
