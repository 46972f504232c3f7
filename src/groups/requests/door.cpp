#include "groups/requests/door.hpp"

#include "groups/requests/desk.hpp"
#include "groups/requests/entering.hpp"
#include "groups/requests/handling.hpp"

namespace parlour::groups {
namespace {

bool may_see_names(const Room& group, const Caller& caller, Time date) {
  return table_of(group).shared().shows_names(date) ||
         group.seating().pass_for(hash_of(caller.token));
}

bool has_register(const Room& room) {
  return is_group(room) && table_of(room).shared().has_register;
}

json::Raw door_for(const Room& group, const Caller& caller, Time date) {
  DoorView door = door_view(table_of(group));
  if (may_see_names(group, caller, date)) {
    door.members.emplace();
    for (const Member& member : group.roster()) {
      if (!member.removed) door.members->push_back({member.seat, member.name});
    }
  }
  return {json::write(door)};
}

Problem missing(const std::string& field) {
  return refuse(Code::bad_request, "The field \"" + field + "\" is missing.");
}

Result<Admitted> join_by_name(LiveRoom& room, const SeatRequest& request) {
  if (!request.name) return missing("name");
  Result<Joined> joined = room.join({*request.name, request.key, request.watch});
  if (!joined) return joined.problem();
  return Admitted{std::move(joined->token), joined->seat, std::move(joined->name),
                  !joined->returned};
}

Result<Admitted> sign_in(Groups& groups, LiveRoom& live, const Caller& caller,
                         const SeatRequest& request) {
  Room& group = live.room();
  if (!may_see_names(group, caller, live.moment().date)) return problems::members_only();
  if (!request.seat) return missing("seat");
  const SeatId seat = *request.seat;
  if (const Verdict known = check_member(group, seat); !known) return known.problem();
  if (table_of(group).member(seat).removed) return problems::removed();

  Verdict is_them = accept();
  edit_group(group, live.moment(), [&](Turn<Group>& turn) {
    is_them = try_pictures(turn, seat, request.pictures.value_or(std::vector<int>{}));
  });
  if (!is_them) return is_them.problem();
  return issue_token(groups, live, seat);
}

}  // namespace

void look_up(Groups& groups, const Caller& caller, const Callback<RoomFacts>& answer) {
  groups.rooms.look_up(caller.code, [=, &groups](const Result<RoomFacts>& facts) {
    if (!facts || facts->game != Group::traits.id) return answer(facts);
    groups.reader.read(RoomCode{facts->code}, [=, &groups](const Result<GroupCopyPtr>& group) {
      if (!group) return answer(group.problem());
      RoomFacts with_names = *facts;
      with_names.door = door_for(*(*group)->room, caller, groups.cache.context().clock.date());
      answer(std::move(with_names));
    });
  });
}

void check_name(Groups& groups, const Caller& caller, std::string name,
                Callback<NameCheck> answer) {
  const auto check = [name = std::move(name)](LiveRoom& live) -> Result<NameCheck> {
    if (has_register(live.room())) return problems::members_only();
    return live.room().seating().check_name(name);
  };
  groups.cache.with_room(tidy_code(caller.code), serve(groups.cache, std::move(answer), check));
}

void take_seat(Groups& groups, const Caller& caller, SeatRequest request,
               const Callback<Admitted>& answer) {
  if (const Verdict good = check_key(request.key); !good) return answer(good.problem());
  if (is_for_desk(caller.token)) return open_from_desk(groups, caller, answer);

  const auto admit = [&groups, caller, request = std::move(request)](LiveRoom& live) {
    return has_register(live.room()) ? sign_in(groups, live, caller, request)
                                     : join_by_name(live, request);
  };
  with_callers_room(groups.cache, caller, [=, &groups](const Result<LiveRoom*>& room) {
    if (!room) return answer(room.problem());
    if ((*room)->room().record().group) return enter(groups, (*room)->room(), caller.token, answer);
    answer_after_commit(groups.cache, **room, answer, admit);
  });
}

void issue_door_token(Groups& groups, const Caller& caller, Callback<Issued> answer) {
  const auto issue = [&groups](LiveRoom& group, const TokenHash& hash,
                               const Actor& actor) -> Result<Issued> {
    if (const Verdict allowed = group.check_rate(hash); !allowed) return allowed.problem();
    std::string token = draw_token(groups.cache.context().secrets);
    group.room().seating().issue({.hash = hash_of(token),
                                  .seat = actor.seat,
                                  .issued_at = group.moment().date,
                                  .kind = PassKind::door});
    return Issued{std::move(token)};
  };
  handle_in_group(groups, caller, std::move(answer), issue);
}

void check_token(Groups& groups, const Caller& caller, const Callback<std::monostate>& answer) {
  if (is_for_desk(caller.token)) return check_desk_token(groups, caller.token, answer);
  const TokenHash hash = hash_of(caller.token);
  with_callers_room(groups.cache, caller, [=, &groups](const Result<LiveRoom*>& found) {
    if (!found) return answer(found.problem());
    const Room& room = (*found)->room();
    const Result<const Pass*> own = room.seating().pass_for(hash);
    const Verdict is_own = own ? accept() : own.problem();
    if (is_own || !room.record().group) return answer(is_own);
    groups.reader.read(room.record().group->code, [=](const Result<GroupCopyPtr>& group) {
      answer(group && (*group)->room->seating().pass_for(hash) ? accept() : is_own);
    });
  });
}

}  // namespace parlour::groups
