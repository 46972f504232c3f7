#pragma once

#include "support/playbook.hpp"

namespace parlour::bingo {

Playbook playbook();

}  // namespace parlour::bingo
