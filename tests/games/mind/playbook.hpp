#pragma once

#include "games/mind/rules.hpp"
#include "support/playbook.hpp"

namespace parlour::mind {

Mind::Command random_command(const Table<Mind>& table, const Actor& actor, Random& random);

Playbook playbook();

}  // namespace parlour::mind
