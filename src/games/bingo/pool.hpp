#pragma once

#include "games/bingo/rules.hpp"

// The facts in play: what guests offer, and what the host makes of it.
namespace parlour::bingo {

// Adds built-in facts until so many are in play.
void fill_pool(Turn<Bingo>& turn, std::size_t wanted);

std::size_t most_offers_by_one(const Shared& shared);

// Takes out the offer at this index. Its words go with it, unless someone else gave them too.
void drop_offer(Shared& shared, std::size_t index);

}  // namespace parlour::bingo
