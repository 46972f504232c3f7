#include "groups/requests/activities.hpp"
#include "groups/requests/assignments.hpp"
#include "groups/requests/desk.hpp"
#include "groups/requests/door.hpp"
#include "groups/requests/register.hpp"
#include "groups/requests/saved_lists.hpp"
#include "net/bodies.hpp"
#include "net/handlers.hpp"

namespace parlour::net {

void post_door_token(Service& service, Call& call, const Callback<Response>& answer) {
  groups::issue_door_token(service.groups, call.caller, as_json<groups::Issued>(answer, 201));
}

void post_hosts_link(Service& service, Call& call, const Callback<Response>& answer) {
  if (call.request.body.empty()) call.request.body = "{}";
  const Result<groups::Keyed> asked = read_body<groups::Keyed>(call);
  if (!asked) return answer(asked.problem());
  groups::renew_hosts_link(service.groups, call.caller, *asked,
                           as_json<groups::Issued>(answer, 201));
}

void post_cards(Service& service, Call& call, const Callback<Response>& answer) {
  groups::issue_cards(service.groups, call.caller, as_json<groups::Cards>(answer));
}

void post_members(Service& service, Call& call, const Callback<Response>& answer) {
  Result<groups::NewMembers> asked = read_body<groups::NewMembers>(call);
  if (!asked) return answer(asked.problem());
  groups::add_members(service.groups, call.caller, *std::move(asked),
                      as_json<groups::Enrolled>(answer, 201));
}

void delete_member(Service& service, Call& call, const Callback<Response>& answer) {
  groups::erase_member(service.groups, call.caller, SeatId{call.number()}, as_no_content(answer));
}

void put_saved_list(Service& service, Call& call, const Callback<Response>& answer) {
  Result<groups::NewList> asked = read_body<groups::NewList>(call);
  if (!asked) return answer(asked.problem());
  const auto render = [](const groups::SavedList& list) {
    return json_response(list, list.is_new ? 201 : 200);
  };
  groups::put_list(service.groups, call.caller, call.id, *std::move(asked),
                   rendering<groups::SavedList>(answer, render));
}

void get_saved_list(Service& service, Call& call, const Callback<Response>& answer) {
  groups::get_list(service.groups, call.caller, call.id, as_json<groups::SavedList>(answer));
}

void delete_saved_list(Service& service, Call& call, const Callback<Response>& answer) {
  groups::delete_list(service.groups, call.caller, call.id, as_no_content(answer));
}

void post_activity(Service& service, Call& call, const Callback<Response>& answer) {
  Result<groups::NewActivity> asked = read_body<groups::NewActivity>(call);
  if (!asked) return answer(asked.problem());
  groups::start_activity(service.groups, call.caller, *std::move(asked),
                         as_json<groups::ActivityRooms>(answer, 201));
}

void post_assignment(Service& service, Call& call, const Callback<Response>& answer) {
  Result<groups::NewAssignment> asked = read_body<groups::NewAssignment>(call);
  if (!asked) return answer(asked.problem());
  groups::assign(service.groups, call.caller, *std::move(asked),
                 as_json<groups::Assigned>(answer, 201));
}

void delete_assignment(Service& service, Call& call, const Callback<Response>& answer) {
  groups::withdraw(service.groups, call.caller, call.number(), as_no_content(answer));
}

void post_homework_room(Service& service, Call& call, const Callback<Response>& answer) {
  groups::open_homework(service.groups, call.caller, call.number(), as_json<Created>(answer));
}

void get_desk(Service& service, Call& call, const Callback<Response>& answer) {
  groups::list_desk(service.groups, call.request.bearer_token(), call.target.parameter("after"),
                    as_json<groups::DeskPage>(answer));
}

}  // namespace parlour::net
