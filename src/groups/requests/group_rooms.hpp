#pragma once

#include "groups/requests/handling.hpp"
#include "rooms/requests/creation.hpp"

// Making the rooms of a group's activities and homework.
namespace parlour::groups {

// Any game but the group itself.
Result<const Game*> playable_game(Groups& groups, const std::string& id);

// The order lacks its key, and seats nobody. A room for homework is solo.
RoomOrder order_in_group(Groups& groups, LiveRoom& group, const Game& game, CreateRoom request,
                         const std::optional<Homework>& homework);

// Carries out an order, once the group has given it.
Callback<RoomOrder> make_room(Groups& groups, Callback<Created> answer);

}  // namespace parlour::groups
