#pragma once

#include <string>
#include <vector>

namespace parlour::rose {

using Letters = std::vector<std::u32string>;

// The places in the answer that a try has right. The two are lined up first, so that one letter
// left out does not make all those after it wrong.
std::vector<std::size_t> places_right(const Letters& answer, const Letters& tried);

}  // namespace parlour::rose
