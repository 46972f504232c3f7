#include "groups/requests/door.hpp"
#include "groups/requests/group_rooms.hpp"
#include "groups/requests/register.hpp"
#include "net/bodies.hpp"
#include "net/handlers.hpp"

namespace parlour::net {
namespace {

// Anyone may play alone with what is built in: it takes next to no space.
bool needs_no_password(const CreateRoom& room) {
  const bool has_options = room.options && *room.options != boost::json::object{};
  return room.solo.value_or(false) && !has_options;
}

}  // namespace

void create_room(Service& service, Call& call, const Callback<Response>& answer) {
  Result<CreateRoom> room = read_body<CreateRoom>(call);
  if (!room) return answer(room.problem());
  if (!call.password && !needs_no_password(*room)) return answer(call.password.problem());
  room->lacks_password = !call.password;
  groups::create(service.groups, std::move(*room), as_json<Created>(answer, 201));
}

// Opens a game that is thrown away, so that a host sees what the options give before there is a
// room.
void preview_room(Service& service, Call& call, const Callback<Response>& answer) {
  Result<CreateRoom> room = read_body<CreateRoom>(call);
  if (!room) return answer(room.problem());
  const Result<const Game*> game = groups::playable_game(service.groups, room->game);
  if (!game) return answer(game.problem());
  const bool is_large = has_long_list(*room);
  auto show = [game = *game, options = std::move(room->options)]() -> Result<std::string> {
    Random random;
    const auto match =
        game->start({Time{}, random}, RoomKind::hosted, options.value_or(boost::json::object{}));
    if (!match) return match.problem();
    return json::with_field("{}", "shared", json::Raw{(*match)->show_shared()->text()});
  };
  service.rooms.cache().store_queue().work_out(is_large, std::move(show), as_json_text(answer));
}

void look_up_room(Service& service, Call& call, const Callback<Response>& answer) {
  groups::look_up(service.groups, call.caller, as_json<RoomFacts>(answer));
}

void delete_room(Service& service, Call& call, const Callback<Response>& answer) {
  groups::erase_room(service.groups, call.caller, as_no_content(answer));
}

void check_name(Service& service, Call& call, const Callback<Response>& answer) {
  Result<JoinRoom> asked = read_body<JoinRoom>(call);
  if (!asked) return answer(asked.problem());
  groups::check_name(service.groups, call.caller, std::move(asked->name),
                     as_json<NameCheck>(answer));
}

void take_seat(Service& service, Call& call, const Callback<Response>& answer) {
  Result<groups::SeatRequest> asked = read_body<groups::SeatRequest>(call);
  if (!asked) return answer(asked.problem());
  // A group's members go from game to game all day, so only a stranger's seat is rationed.
  if (asked->name || call.caller.token.empty()) {
    const Verdict may = service.guard.take(Ration::seats, call.client, Instant::clock::now());
    if (!may) return answer(may.problem());
  }
  const auto render = [](const groups::Admitted& seat) {
    return json_response(seat, seat.is_new ? 201 : 200);
  };
  groups::take_seat(service.groups, call.caller, std::move(*asked),
                    rendering<groups::Admitted>(answer, render));
}

void get_view(Service& service, Call& call, const Callback<Response>& answer) {
  const std::optional<std::string> after = call.target.parameter("after");
  if (!after) return service.rooms.view(call.caller, as_json_text(answer));
  const std::optional<Version> version = whole_number(*after);
  if (!version) return answer(refuse(Code::bad_request, "“after” must be a whole number."));
  const bool follows = call.target.parameter("follow") == "1";
  call.waiting = service.rooms.view_after(call.caller, *version, as_json_text(answer), follows);
}

void post_command(Service& service, Call& call, const Callback<Response>& answer) {
  Result<json::Value> command = json::parse(call.request.body);
  if (!command) return answer(command.problem());
  const auto render = [](const Reply& reply) {
    return json_response(reply, reply.result == Outcome::refused ? 409 : 200);
  };
  service.rooms.command(call.caller, std::move(*command), rendering<Reply>(answer, render));
}

void post_query(Service& service, Call& call, const Callback<Response>& answer) {
  Result<json::Value> query = json::parse(call.request.body);
  if (!query) return answer(query.problem());
  service.rooms.query(call.caller, std::move(*query), as_json_text(answer));
}

// The transport takes a true upgrade before it gets here.
void ask_for_upgrade(Service&, Call&, const Callback<Response>& answer) {
  answer(refuse(Code::bad_request,
                "This address takes a WebSocket. A proxy must pass on the Upgrade header."));
}

void get_background(Service& service, Call& call, const Callback<Response>& answer) {
  // Pages put the picture's own mark in `v`, so a new picture has a new address.
  const std::string_view cache = call.target.parameter("v") ? caching::in_browser : caching::never;
  const auto render = [cache](Picture picture) {
    return Response{200, picture.media_type, std::move(picture.bytes), cache};
  };
  service.rooms.picture(call.caller.code, rendering<Picture>(answer, render));
}

void put_background(Service& service, Call& call, const Callback<Response>& answer) {
  service.rooms.set_picture(call.caller, std::move(call.request.body), as_no_content(answer));
}

void delete_background(Service& service, Call& call, const Callback<Response>& answer) {
  service.rooms.set_picture(call.caller, std::nullopt, as_no_content(answer));
}

}  // namespace parlour::net
