#pragma once

#include "games/mind/rules.hpp"

// A game from its first deal to its end.
namespace parlour::mind {

int levels_for(std::size_t players);

void begin_game(Turn<Mind>& turn, const std::vector<SeatId>& team);
// Records, once in each game, that a person is there for it.
void take_part(Turn<Mind>& turn, SeatId seat);
// Clears the table, and goes back to the lobby.
void abandon_game(Turn<Mind>& turn);

// Takes cards from their hands to the pile and beside it. That may end the level, or the game.
void move_cards(Turn<Mind>& turn, Event event, const OwnedCards& laid, const OwnedCards& discarded);
// Takes a player's lowest card to the blind pile, which is turned over once every hand is empty.
void lay_face_down(Turn<Mind>& turn, SeatId seat);

}  // namespace parlour::mind
