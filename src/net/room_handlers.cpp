#include "net/handlers.hpp"
#include "rooms/codes.hpp"

namespace parlour::net {
namespace {

// Turns what a room answers into a response, and passes a problem on.
template <class T, class Render>
Callback<T> rendering(const Callback<Response>& answer, Render render) {
  return [answer, render](Result<T> result) {
    if (!result) return answer(result.problem());
    answer(render(std::move(*result)));
  };
}

template <class T>
Callback<T> as_json(const Callback<Response>& answer, int status = 200) {
  return rendering<T>(answer, [status](const T& value) { return json_response(value, status); });
}

Callback<std::string> as_json_text(const Callback<Response>& answer) {
  return rendering<std::string>(answer, [](std::string text) {
    return Response{200, media::json, std::move(text)};
  });
}

Callback<std::monostate> as_no_content(const Callback<Response>& answer) {
  return rendering<std::monostate>(answer, [](std::monostate) { return Response{204}; });
}

Callback<std::string> as_download(const Callback<Response>& answer, std::string_view media_type,
                                  const std::string& name) {
  return rendering<std::string>(answer, [media_type, name](std::string text) {
    Response response{200, media_type, std::move(text)};
    response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + name + "\"");
    return response;
  });
}

std::string export_name(const Call& call) {
  return "parlour-" + tidy_code(call.caller.code).text();
}

template <class T>
Result<T> read_body(const Call& call) {
  const Result<json::Value> tree = json::parse(call.request.body);
  if (!tree) return tree.problem();
  Result<T> value = json::read<T>(*tree);
  if (value) return value;
  // Only a command is ever `out_of_range`.
  return refuse(Code::bad_request, value.problem().message);
}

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
  service.rooms.create(std::move(*room), as_json<Created>(answer, 201));
}

void look_up_room(Service& service, Call& call, const Callback<Response>& answer) {
  service.rooms.look_up(call.caller.code, as_json<RoomFacts>(answer));
}

void delete_room(Service& service, Call& call, const Callback<Response>& answer) {
  service.rooms.erase(call.caller, as_no_content(answer));
}

void check_name(Service& service, Call& call, const Callback<Response>& answer) {
  Result<JoinRoom> asked = read_body<JoinRoom>(call);
  if (!asked) return answer(asked.problem());
  service.rooms.check_name(call.caller.code, std::move(asked->name), as_json<NameCheck>(answer));
}

void take_seat(Service& service, Call& call, const Callback<Response>& answer) {
  Result<JoinRoom> asked = read_body<JoinRoom>(call);
  if (!asked) return answer(asked.problem());
  const auto render = [](const Joined& seat) {
    return json_response(seat, seat.returned ? 200 : 201);
  };
  service.rooms.join(call.caller.code, std::move(*asked), rendering<Joined>(answer, render));
}

void get_view(Service& service, Call& call, const Callback<Response>& answer) {
  const std::optional<std::string> after = call.target.parameter("after");
  if (!after) return service.rooms.view(call.caller, as_json_text(answer));
  const std::optional<Version> version = whole_number(*after);
  if (!version) return answer(refuse(Code::bad_request, "“after” must be a whole number."));
  const bool follows = call.target.parameter("follow") == "1";
  call.subscription =
      service.rooms.view_after(call.caller, *version, as_json_text(answer), follows);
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

void export_json(Service& service, Call& call, const Callback<Response>& answer) {
  service.rooms.export_object(call.caller,
                              as_download(answer, media::json, export_name(call) + ".json"));
}

void export_csv(Service& service, Call& call, const Callback<Response>& answer) {
  const auto download = as_download(answer, media::csv, export_name(call) + ".csv");
  service.rooms.export_sheet(call.caller, [download](const Result<Sheet>& sheet) {
    download(sheet ? Result<std::string>{to_csv(*sheet)} : sheet.problem());
  });
}

void export_xlsx(Service& service, Call& call, const Callback<Response>& answer) {
  const auto download = as_download(answer, media::xlsx, export_name(call) + ".xlsx");
  service.rooms.export_sheet(call.caller, [&service, download](Result<Sheet> sheet) {
    if (!sheet) return download(sheet.problem());
    service.workbooks.write(std::move(*sheet), download);
  });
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
