#include "groups/requests/activities.hpp"

#include <algorithm>

#include "groups/requests/group_rooms.hpp"
#include "groups/requests/saved_lists.hpp"

namespace parlour::groups {
namespace {

Verdict check_seats_for_all(const Room& group, const Game& game) {
  const std::size_t seats = game.traits().max_seats;
  const auto online = std::ranges::count(group.roster(), true, &Member::online);
  if (std::cmp_less_equal(online, seats)) return accept();
  const std::string most = std::to_string(seats);
  return refuse(Code::room_full, "This game seats " + most + ", and " + std::to_string(online) +
                                     " members are here. Choose another game.")
      .because(Reason::too_many_online, {{"seats", most}, {"online", std::to_string(online)}});
}

Result<RoomOrder> order_activity(Groups& groups, LiveRoom& group, const NewActivity& request) {
  if (const Verdict good = check_key(request.key); !good) return good.problem();
  const Result<const Game*> game = playable_game(groups, request.game);
  if (!game) return game.problem();
  Result<json::Value> options =
      options_with_list(group.room(), **game, request.options, request.list);
  if (!options) return options.problem();

  RoomOrder order = order_in_group(
      groups, group, **game,
      {.game = request.game, .options = *std::move(options), .key = request.key}, std::nullopt);
  if (request.key) order.key = room_key(group.room().code(), "activity " + *request.key);
  // Only a new room is refused, so a request that is sent again still finds its own.
  if (const Verdict fits = check_seats_for_all(group.room(), **game); !fits) {
    order.open = [fits](const RoomCode&, const Moment&) -> Result<RoomPtr> {
      return fits.problem();
    };
  }
  return order;
}

ActivityRooms send_everyone(LiveRoom& group, const std::string& game, const RoomCode& code) {
  const Shared& shared = table_of(group.room()).shared();
  // A request that is sent again must not bring back a game that has been left.
  const bool is_known =
      shared.has_ended(code) || (shared.activity && shared.activity->codes[0] == code);
  if (!is_known) {
    edit_group(group.room(), group.moment(), [&](Turn<Group>& turn) {
      turn.edit_shared().end_activity();
      turn.edit_shared().activity = {game, {code}};
    });
  }
  return {{code.text()}};
}

}  // namespace

void start_activity(Groups& groups, const Caller& caller, NewActivity request,
                    const Callback<ActivityRooms>& answer) {
  const Callback<Created> announce = [=, &groups,
                                      game = request.game](const Result<Created>& room) {
    if (!room) return answer(room.problem());
    handle_for_groups_host(groups, caller, answer, [=](LiveRoom& group) {
      return send_everyone(group, game, RoomCode{room->code});
    });
  };
  handle_for_groups_host(groups, caller, make_room(groups, announce),
                         [&groups, request = std::move(request)](LiveRoom& group) {
                           return order_activity(groups, group, request);
                         });
}

}  // namespace parlour::groups
