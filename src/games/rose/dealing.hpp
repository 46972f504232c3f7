#pragma once

#include "games/rose/rules.hpp"

// Which word a player gets next.
namespace parlour::rose {

// The word counts as played only from its first letter, so one left before that can come again.
void deal(Turn<Rose>& turn, const std::string& category);

// How many of the host's words are still to come after the one in hand: of the list, or of the
// missed words while those are being tried again.
std::size_t own_words_left(const Items& words, const Player& player);

// How many missed words the player may now try again. It is 0 except at the end of the list.
std::size_t missed_on_offer(const Items& words, const Player& player);

// Turns the texts that version 1.0 stored in `Player::dealt` into decks.
void convert_dealt_texts(const Table<Rose>& table, Player& player);

}  // namespace parlour::rose
