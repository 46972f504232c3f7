#pragma once

#include "support/playbook.hpp"

namespace parlour::rose {

Playbook playbook();

}  // namespace parlour::rose
