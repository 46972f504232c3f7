#include "groups/requests/group_rooms.hpp"

namespace parlour::groups {

Result<const Game*> playable_game(Groups& groups, const std::string& id) {
  Games games = groups.cache.games();
  std::erase(games, &game());
  return game_named(games, id);
}

RoomOrder order_in_group(Groups& groups, LiveRoom& group, const Game& game, CreateRoom request,
                         const std::optional<Homework>& homework) {
  GroupLink link{group.room().code(), table_of(group.room()).shared().hosts_generation};
  if (homework) link.homework = *homework;
  request.rejoin = Rejoin::device;
  const auto asked = std::make_shared<const CreateRoom>(std::move(request));
  const RoomKind kind = homework ? RoomKind::solo : RoomKind::hosted;
  const auto open = [&game, kind, asked](RoomCode code, const Moment& moment) {
    return Room::open(game, std::move(code), kind, *asked, moment);
  };
  const auto set_up = [&groups, link, id = group.claim().id](Room& room) {
    room.set_group(link);
    room.set_group_id(id);
    groups.reader.add_follower(room);
  };
  const auto let_in = [asked](LiveRoom& live) -> Result<Created> {
    const Room& room = live.room();
    if (asked->key && room.record().request != fingerprint_of(*asked))
      return problems::key_reused();
    return Created{room.code().text()};
  };
  return {.is_large = has_long_list(*asked), .open = open, .set_up = set_up, .let_in = let_in};
}

Callback<RoomOrder> make_room(Groups& groups, Callback<Created> answer) {
  return [&groups, answer = std::move(answer)](Result<RoomOrder> order) {
    if (!order) return answer(order.problem());
    find_or_create(groups.cache, *std::move(order), answer);
  };
}

}  // namespace parlour::groups
