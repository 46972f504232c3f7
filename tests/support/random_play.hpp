#pragma once

#include <gtest/gtest.h>

#include "support/playbook.hpp"

namespace parlour {

// The suite that every game must pass. It plays seeded games of random commands, joins, waits,
// departures and restarts, in which a player is erased and everyone is left behind. It fails the
// running test unless, after each step:
//
// - nothing has thrown, and a deadline that passed has moved on;
// - a refusal has changed nothing, and no record has changed without being reported;
// - a twin that is saved and loaded before every step is in the same state, with the same views;
// - no view changes when the playbook disguises what its viewer may not know;
// - a seat's view has changed only if the shared record or its own has;
// - an erased seat stays empty, and is in no view, log entry or export;
// - LeftBehind has stopped whatever was under way, and completed no goal.
void play_at_random(const Playbook& playbook);

}  // namespace parlour
