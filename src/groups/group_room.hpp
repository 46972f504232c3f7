#pragma once

#include "groups/game.hpp"
#include "groups/rules/views.hpp"
#include "rooms/state/room.hpp"
#include "rules/match_of.hpp"

// Reaches the typed state of a room that is a group.
namespace parlour::groups {

inline bool is_group(const Room& room) { return &room.game() == &game(); }

inline Table<Group> table_of(const Room& group) {
  return dynamic_cast<const MatchOf<Group>&>(group.match()).table();
}

// `edit` is given a Turn, and does not refuse.
template <class Edit>
void edit_group(Room& group, const Moment& moment, Edit edit) {
  const auto rule = [&](Turn<Group>& turn) {
    edit(turn);
    return accept();
  };
  static_cast<void>(group.change(
      [&](Match& match) { return dynamic_cast<MatchOf<Group>&>(match).give_turn(moment, rule); }));
}

}  // namespace parlour::groups
