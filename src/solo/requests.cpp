#include "solo/requests.hpp"

namespace parlour::solo {
namespace {

using Answer = Callback<std::string>;

template <class T>
Callback<T> as_json(const Answer& answer) {
  return [answer](const Result<T>& value) {
    if (!value) return answer(value.problem());
    answer(json::write(*value));
  };
}

template <class T, class Use>
void with_body(const json::Value& body, const Answer& answer, Use use) {
  Result<T> read = json::read<T>(body);
  if (!read) return answer(read.problem());
  use(*std::move(read));
}

// Takes the code out of "rooms/CODE/seats", and leaves "rooms/*/seats".
std::string take_code(std::string& path) {
  constexpr std::string_view start = "rooms/";
  if (!path.starts_with(start)) return {};
  const std::size_t length = path.find('/', start.size()) - start.size();
  std::string code = path.substr(start.size(), length);
  path.replace(start.size(), length, "*");
  return code;
}

}  // namespace

void serve_request(Rooms& rooms, Request request, const Answer& answer) {
  const Caller caller{take_code(request.path), request.token.value_or("")};
  const std::string route = request.method + ' ' + request.path;
  const json::Value body = request.body.value_or(nullptr);

  if (route == "POST rooms") {
    return with_body<CreateRoom>(body, answer, [&](CreateRoom room) {
      rooms.create(std::move(room), as_json<Created>(answer));
    });
  }
  if (route == "GET rooms/*") return rooms.look_up(caller.code, as_json<RoomFacts>(answer));
  if (route == "DELETE rooms/*") {
    return rooms.erase(caller, [answer](const Verdict& erased) {
      answer(erased ? Result<std::string>{"null"} : erased.problem());
    });
  }
  if (route == "POST rooms/*/names") {
    return with_body<JoinRoom>(body, answer, [&](JoinRoom asked) {
      rooms.check_name(caller.code, std::move(asked.name), as_json<NameCheck>(answer));
    });
  }
  if (route == "POST rooms/*/seats") {
    return with_body<JoinRoom>(body, answer, [&](JoinRoom asked) {
      rooms.join(caller.code, std::move(asked), as_json<Joined>(answer));
    });
  }
  if (route == "POST rooms/*/queries") return rooms.query(caller, body, answer);
  if (route == "GET rooms/*/export.json") return rooms.export_object(caller, answer);
  answer(refuse(Code::not_found, "That needs a Parlour server."));
}

}  // namespace parlour::solo
