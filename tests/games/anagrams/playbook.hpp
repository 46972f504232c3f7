#pragma once

#include "support/playbook.hpp"

namespace parlour::anagrams {

Playbook playbook();

}  // namespace parlour::anagrams
