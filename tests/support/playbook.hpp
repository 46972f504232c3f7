#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rules/game_of.hpp"

namespace parlour {

// How to play a game at random, and what it must keep secret. Each game has one in its
// playbook.cpp, for the random-play suite and the simulator.
struct Playbook {
  const Game& game;
  // JSON objects that each open a room.
  std::vector<std::string> options;
  // A command that the actor might send: mostly sensible, so that games reach their ends.
  std::function<std::string(const SavedMatch&, const Actor&, Random&)> command;
  // The same game with everything that the viewer may not know made different. A game
  // without secrets has none.
  std::function<SavedMatch(SavedMatch, const Actor& viewer)> disguise;
};

template <class G>
Playbook make_playbook(const Game& game, const typename G::Content& content,
                       std::vector<std::string> options,
                       typename G::Command (*command)(const Table<G>&, const Actor&, Random&),
                       void (*disguise)(State<G>&, const Actor& viewer) = nullptr) {
  Playbook playbook{
      game, std::move(options),
      [&content, command](const SavedMatch& saved, const Actor& actor, Random& random) {
        const State<G> state = restore_state<G>(saved);
        return json::write(command(Table<G>{state, saved.roster, content}, actor, random));
      }};
  if (!disguise) return playbook;
  playbook.disguise = [disguise](SavedMatch saved, const Actor& viewer) {
    State<G> state = restore_state<G>(saved);
    disguise(state, viewer);
    saved.shared = json::write(state.shared);
    for (std::size_t at = 0; at < state.seats.size(); ++at) {
      saved.seats[at] = json::write(state.seats[at]);
    }
    return saved;
  };
  return playbook;
}

}  // namespace parlour
