#include "groups/requests/entering.hpp"

#include <algorithm>

#include "groups/requests/handling.hpp"
#include "groups/upkeep/following.hpp"

namespace parlour::groups {
namespace {

std::optional<SeatId> seat_of_member(const Room& room, SeatId member) {
  const auto& all = room.seating().memberships();
  const auto found =
      std::ranges::find(all, member, [](const auto& entry) { return entry.second.member; });
  return found == all.end() ? std::nullopt : std::optional{found->first};
}

bool belongs_at_another_table(const Room& group, SeatId member, const RoomCode& code) {
  const std::optional<Activity>& activity = table_of(group).shared().activity;
  if (!activity || std::ranges::count(activity->codes, code) == 0) return false;
  const std::optional<std::size_t> own = activity->room_of(member);
  return own && activity->codes[*own] != code;
}

// Someone who finds the table full or playing watches until the game can seat them.
Result<SeatId> seat_or_queue(Room& room, const std::string& name, const Moment& moment,
                             const PastPtr& past) {
  Result<SeatId> seat = room.seating().add_seat(name, false, moment, past);
  if (seat || !room.game().traits().takes_spectators) return seat;
  seat = room.seating().add_spectator(name, moment);
  if (seat) room.tell(moment, WantsToPlay{*seat});
  return seat;
}

Result<Admitted> admit(Groups& groups, LiveRoom& live, const Room& group, const TokenHash& hash,
                       bool is_invited, const PastPtr& past) {
  const Result<Actor> actor = group.seating().actor_for(hash);
  if (is_invited || (actor && actor->host)) return admit_host(live);
  if (!actor) return actor.problem().is(Code::removed) ? actor.problem() : problems::members_only();

  const SeatId member = actor->seat.value();
  // A homework room is made for one member, and takes no other.
  const Room& room = live.room();
  const bool is_for_others =
      room.record().group->homework || belongs_at_another_table(group, member, room.code());
  if (is_for_others && !seat_of_member(room, member)) return problems::members_only();
  return seat_member(groups, live, membership_of(group, member),
                     table_of(group).member(member).name, past);
}

// For a game that reads it, since a member who joins a round is dealt to at once.
void find_past(Groups& groups, const Room& room, const TokenHash& hash,
               const std::function<void(const PastPtr&)>& take) {
  if (!room.game().traits().reads_past) return take(nullptr);
  const auto read = [=, &groups, code = room.code()](const Result<GroupCopyPtr>& copy) {
    LiveRoom* live = groups.cache.find(code);
    if (!copy || !live) return take(nullptr);
    const Result<Actor> actor = (*copy)->room->seating().actor_for(hash);
    if (!actor || !actor->seat) return take(nullptr);
    groups.pasts.read(live->room(), {*actor->seat}, [take](const Pasts& pasts) {
      take(pasts.empty() ? nullptr : pasts.begin()->second);
    });
  };
  groups.reader.read(room.record().group->code, read);
}

// A host's link from outside this process is in the store until the group first sees it.
void check_invited(Groups& groups, const RoomCode& group, const std::string& token,
                   const Callback<bool>& answer) {
  if (!is_invitation(token)) return answer(false);
  groups.cache.store_queue().run<bool>(
      [group, hash = hash_of(token)](Store& store) { return is_invited(store, group, hash); },
      answer);
}

}  // namespace

void enter(Groups& groups, const Room& room, const std::string& groups_token,
           const Callback<Admitted>& answer) {
  if (groups_token.empty()) return answer(problems::members_only());
  const RoomCode group = room.record().group->code;
  const TokenHash hash = hash_of(groups_token);

  // The group is read last, so that whoever is seated is a member at that moment.
  find_past(groups, room, hash, [=, &groups, code = room.code()](const PastPtr& past) {
    check_invited(groups, group, groups_token, [=, &groups](const Result<bool>& invited) {
      if (!invited) return answer(invited.problem());
      groups.reader.read(group, [=, &groups](const Result<GroupCopyPtr>& copy) {
        if (!copy) return answer(copy.problem());
        LiveRoom* live = groups.cache.find(code);
        if (!live) return answer(problems::unavailable());
        answer_after_commit(groups.cache, *live, answer, [&](LiveRoom& found) {
          return admit(groups, found, *(*copy)->room, hash, *invited, past);
        });
      });
    });
  });
}

Result<Admitted> seat_member(Groups& groups, LiveRoom& live, const Membership& membership,
                             const std::string& name, const PastPtr& past) {
  Room& room = live.room();
  if (const std::optional<SeatId> seat = seat_of_member(room, membership.member)) {
    if (room.roster()[index_of(*seat)].removed) return problems::removed();
    // The member was freed while this request was on its way.
    if (room.seating().memberships().at(*seat).generation > membership.generation) {
      return problems::members_only();
    }
    if (past) room.seating().set_past(*seat, past);
    return issue_token(groups, live, *seat);
  }
  if (groups.cache.context().store_is_full) return problems::server_full();
  if (room.record().locked) return problems::room_locked();
  const Result<SeatId> seat = seat_or_queue(room, name, live.moment(), past);
  if (!seat) return seat.problem();
  room.seating().set_membership(*seat, membership);
  Admitted admitted = issue_token(groups, live, *seat);
  admitted.is_new = true;
  return admitted;
}

Admitted issue_token(Groups& groups, LiveRoom& room, SeatId seat) {
  std::string token = draw_token(groups.cache.context().secrets);
  const TokenHash hash = hash_of(token);
  room.room().seating().issue({.hash = hash, .seat = seat, .issued_at = room.moment().date});
  // The seat is online from now on, as after any request.
  static_cast<void>(room.authenticate(hash));
  return {std::move(token), seat, room.room().roster()[index_of(seat)].name};
}

Admitted admit_host(LiveRoom& room) {
  Created created = room.issue_hosts_token();
  Admitted admitted{std::move(created.token), created.seat};
  if (created.seat) admitted.name = room.room().roster()[index_of(*created.seat)].name;
  return admitted;
}

}  // namespace parlour::groups
