#include "groups/requests/activities.hpp"

#include <memory>

#include "groups/requests/group_rooms.hpp"
#include "groups/requests/saved_lists.hpp"
#include "groups/rules/tables.hpp"

namespace parlour::groups {
namespace {

using RoomOrders = std::vector<RoomOrder>;
using RoomCodes = std::vector<RoomCode>;

// Options that are not an object are left for the game to refuse.
void add_table_options(json::Value& options, const TableSizes& sizes) {
  if (!options.is_object()) return;
  const json::Value added = *json::parse(sizes.options);
  for (const auto& field : added.as_object()) options.get_object()[field.key()] = field.value();
}

Result<RoomOrders> order_activity(Groups& groups, LiveRoom& group, const NewActivity& request,
                                  Result<json::Value> options) {
  if (const Verdict good = check_key(request.key); !good) return good.problem();
  const Result<const Game*> game = playable_game(groups, request.game);
  if (!game) return game.problem();
  if (!options) return options.problem();

  std::size_t count = 1;
  if (const std::optional<TableSizes>& sizes = (*game)->traits().tables) {
    add_table_options(*options, *sizes);
    edit_group(group.room(), group.moment(),
               [&](Turn<Group>& turn) { count = count_tables(turn, *sizes, request.key); });
  }
  CreateRoom room{.game = request.game, .options = *std::move(options), .key = request.key};
  RoomOrders orders(count, order_in_group(groups, group, **game, std::move(room), std::nullopt));
  for (std::size_t at = 0; request.key && at < count; ++at) {
    orders[at].key =
        room_key(group.room().code(), "activity " + std::to_string(at) + " " + *request.key);
  }
  return orders;
}

// Answers once all of them are saved.
void make_together(Groups& groups, const RoomOrders& orders, const Callback<RoomCodes>& answer) {
  struct Making {
    Result<RoomCodes> codes;
    std::size_t left = 0;
  };
  const auto making = std::make_shared<Making>(Making{RoomCodes(orders.size()), orders.size()});
  for (std::size_t at = 0; at < orders.size(); ++at) {
    find_or_create(groups.cache, orders[at], [making, at, answer](const Result<Created>& room) {
      if (!room) making->codes = room.problem();
      if (making->codes) (*making->codes)[at] = RoomCode{room->code};
      if (--making->left == 0) answer(making->codes);
    });
  }
}

ActivityRooms send_everyone(LiveRoom& group, const Game& game, const RoomCodes& codes) {
  const Shared& shared = table_of(group.room()).shared();
  // A request that is sent again must not bring back a game that has been left.
  const bool is_known =
      shared.has_ended(codes.back()) || (shared.activity && shared.activity->codes[0] == codes[0]);
  if (!is_known) {
    edit_group(group.room(), group.moment(), [&](Turn<Group>& turn) {
      turn.edit_shared().end_activity();
      turn.edit_shared().activity = {std::string{game.traits().id}, codes};
      if (game.traits().tables) fill_tables(turn);
    });
  }
  ActivityRooms rooms;
  for (const RoomCode& code : codes) rooms.codes.push_back(code.text());
  return rooms;
}

}  // namespace

void start_activity(Groups& groups, const Caller& caller, NewActivity request,
                    const Callback<ActivityRooms>& answer) {
  const Callback<RoomCodes> announce = [=, &groups,
                                        game = request.game](const Result<RoomCodes>& codes) {
    if (!codes) return answer(codes.problem());
    handle_for_groups_host(groups, caller, answer, [=, &groups](LiveRoom& group) {
      return send_everyone(group, **playable_game(groups, game), *codes);
    });
  };
  const Callback<RoomOrders> make = [=, &groups](const Result<RoomOrders>& orders) {
    if (!orders) return answer(orders.problem());
    make_together(groups, *orders, announce);
  };
  std::optional<json::Value> chosen = std::exchange(request.options, std::nullopt);
  const auto order = [=, &groups](Result<json::Value> options) {
    handle_for_groups_host(groups, caller, make,
                           [=, &groups, options = std::move(options)](LiveRoom& group) mutable {
                             return order_activity(groups, group, request, std::move(options));
                           });
  };
  find_options(groups, caller, request.game, std::move(chosen), request.list, order);
}

}  // namespace parlour::groups
