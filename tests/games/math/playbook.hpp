#pragma once

#include "support/playbook.hpp"

namespace parlour::math {

Playbook playbook();

}  // namespace parlour::math
