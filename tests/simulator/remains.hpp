#pragma once

#include "rules/roster.hpp"
#include "world/disk.hpp"

namespace parlour::simulator {

// Whether the disk holds the member's name anywhere, or a seat, a token, pictures, a card or a
// homework room of theirs.
bool has_remains(const Disk& disk, const std::string& group, SeatId member,
                 const std::string& name);

}  // namespace parlour::simulator
