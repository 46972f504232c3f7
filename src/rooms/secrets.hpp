#pragma once

#include <string>
#include <string_view>

#include "base/named.hpp"
#include "base/random.hpp"

namespace parlour {

// 128 random bits, in hex.
std::string draw_token(Random& random);

// A host's token for Store::invite. Its form tells a serving process to look for it in the store.
std::string draw_invitation(Random& random);
bool is_invitation(std::string_view token);

// A token for the owner's desk, which Store::add_desk_token keeps.
std::string draw_desk_token(Random& random);
bool is_for_desk(std::string_view token);

// What is stored in place of a token or a key, in hex.
using TokenHash = Named<struct TokenHashMeaning>;

TokenHash hash_of(std::string_view secret);

}  // namespace parlour
