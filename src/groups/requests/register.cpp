#include "groups/requests/register.hpp"

#include <set>

#include "base/text.hpp"
#include "groups/requests/handling.hpp"
#include "rooms/requests/creation.hpp"

namespace parlour::groups {
namespace {

std::string token_from(const std::string& secret) { return hash_of(secret).text().substr(0, 32); }

void issue_lasting(LiveRoom& group, const std::string& token, std::optional<SeatId> seat) {
  const TokenHash hash = hash_of(token);
  Seating& seating = group.room().seating();
  if (seating.passes().find(hash)) return;
  seating.issue({.hash = hash,
                 .seat = seat,
                 .host = !seat,
                 .issued_at = group.moment().date,
                 .kind = PassKind::lasting});
}

// All of the names are seated, or none.
Result<Enrolled> enrol(Room& group, const std::vector<std::string>& typed, const Moment& moment) {
  // The seats of those who have left count toward a limit too.
  Roster grown = group.roster();
  grown.resize(grown.size() + std::min(typed.size(), Group::traits.max_seats + 1));
  if (const Verdict fits = check_space(grown, Group::traits.max_seats); !fits)
    return fits.problem();
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const std::string& each : typed) {
    Result<NameCheck> checked = group.seating().check_name(each);
    if (!checked) return checked.problem();
    if (checked->taken || !seen.insert(text::fold(checked->name)).second) {
      return refuse(Code::name_taken,
                    text::quote(checked->name) + " would be on the register twice.")
          .because(Reason::repeated_name, {{"name", checked->name}});
    }
    names.push_back(std::move(checked->name));
  }
  Enrolled enrolled;
  for (const std::string& name : names) {
    const Result<SeatId> seat = group.seating().add_seat(name, false, moment);
    if (!seat) return seat.problem();
    enrolled.members.push_back({*seat, name});
  }
  return enrolled;
}

Result<RoomPtr> with_register(Result<RoomPtr> group, const json::Value& options,
                              const Moment& moment) {
  if (!group) return group;
  const auto names = json::read<Options>(options)->members.value_or(std::vector<std::string>{});
  const Result<Enrolled> enrolled = enrol(**group, names, moment);
  if (enrolled) return group;
  return enrolled.problem().as(Code::bad_options);
}

Result<Enrolled> enrolled_by(const Room& group, const KeyedRequest& request) {
  const Table<Group> table = table_of(group);
  Enrolled enrolled;
  for (const Member& member : table.roster()) {
    const std::optional<KeyedRequest>& earlier = table.seat_of(member.seat).enrolled_by;
    if (!earlier || earlier->key != request.key) continue;
    if (earlier->fingerprint != request.fingerprint) return problems::key_reused();
    enrolled.members.push_back({member.seat, member.name});
  }
  return enrolled;
}

}  // namespace

void create(Groups& groups, CreateRoom request, const Callback<Created>& answer) {
  if (request.game != Group::traits.id) return groups.rooms.create(std::move(request), answer);
  const json::Value options = request.options.value_or(boost::json::object{});
  Result<RoomOrder> order = order_for(groups.cache.games(), std::move(request));
  if (!order) return answer(order.problem());

  order->open = [open = order->open, options](RoomCode code, const Moment& moment) {
    return with_register(open(std::move(code), moment), options, moment);
  };
  order->let_in = [let_in = order->let_in](LiveRoom& group) -> Result<Created> {
    // Otherwise a repeat of the first request would undo "New host's link".
    if (is_group(group.room()) && table_of(group.room()).shared().hosts_generation > 0) {
      return problems::key_reused();
    }
    Result<Created> created = let_in(group);
    if (created) group.room().seating().passes().make_lasting(hash_of(created->token));
    return created;
  };
  find_or_create(groups.cache, *std::move(order), answer);
}

void erase_room(Groups& groups, const Caller& caller, const Callback<std::monostate>& answer) {
  groups.rooms.erase(caller, [=, &groups](const Verdict& erased) {
    if (!erased) return answer(erased);
    groups.reader.drop_followers(tidy_code(caller.code), [answer] { answer(accept()); });
  });
}

void add_members(Groups& groups, const Caller& caller, NewMembers request,
                 Callback<Enrolled> answer) {
  auto add = [request = std::move(request)](LiveRoom& live) -> Result<Enrolled> {
    Room& group = live.room();
    if (const Verdict good = check_key(request.key); !good) return good.problem();
    if (!table_of(group).shared().has_register) {
      return refuse(Code::bad_request,
                    "This group has no register: its guests give their own names.")
          .because(Reason::no_register);
    }
    if (!request.key) return enrol(group, request.names, live.moment());

    const KeyedRequest asked = KeyedRequest::of(*request.key, request.names);
    Result<Enrolled> earlier = enrolled_by(group, asked);
    if (!earlier || !earlier->members.empty()) return earlier;
    Result<Enrolled> enrolled = enrol(group, request.names, live.moment());
    if (!enrolled) return enrolled;
    edit_group(group, live.moment(), [&](Turn<Group>& turn) {
      for (const NamedSeat& member : enrolled->members) {
        turn.edit_seat(member.seat).enrolled_by = asked;
      }
    });
    return enrolled;
  };
  handle_for_groups_host(groups, caller, std::move(answer), std::move(add));
}

void issue_cards(Groups& groups, const Caller& caller, Callback<Cards> answer) {
  handle_for_groups_host(groups, caller, std::move(answer), [&groups](LiveRoom& group) {
    const std::vector<SeatId> members = players_of(group.room().roster());
    edit_group(group.room(), group.moment(), [&](Turn<Group>& turn) {
      for (const SeatId seat : members) {
        if (!turn.seat_of(seat).card_secret.empty()) continue;
        turn.edit_seat(seat).card_secret = draw_token(groups.cache.context().secrets);
      }
    });
    const Table<Group> table = table_of(group.room());
    Cards all;
    for (const SeatId seat : members) {
      const Seat& member = table.seat_of(seat);
      Card card{
          .seat = seat, .name = table.member(seat).name, .token = token_from(member.card_secret)};
      if (table.shared().pictures) card.pictures = member.pictures;
      issue_lasting(group, card.token, seat);
      all.cards.push_back(std::move(card));
    }
    return all;
  });
}

void erase_member(Groups& groups, const Caller& caller, SeatId seat,
                  const Callback<std::monostate>& answer) {
  const Callback<std::monostate> sweep = [&groups, answer](const Verdict& erased) {
    if (!erased) return answer(erased);
    groups.sweeper.sweep([answer] { answer(accept()); });
  };
  handle_for_groups_host(groups, caller, sweep, [seat](LiveRoom& live) {
    const Roster& roster = live.room().roster();
    // A request that is sent again finds its work done.
    if (index_of(seat) < roster.size() && roster[index_of(seat)].erased) return accept();
    Verdict known = check_member(live.room(), seat);
    if (known) live.room().seating().erase(seat, live.moment());
    return known;
  });
}

// With a key, the new token is made from the old one, so a host whose answer was lost can ask again
// although the old token has ended.
void renew_hosts_link(Groups& groups, const Caller& caller, const Keyed& request,
                      const Callback<Issued>& answer) {
  if (const Verdict good = check_key(request.key); !good) return answer(good.problem());
  const std::string token = request.key ? token_from(caller.token + " " + *request.key)
                                        : draw_token(groups.cache.context().secrets);
  const Callback<Issued> or_as_before = [=, &groups](const Result<Issued>& renewed) {
    if (renewed || !request.key || !renewed.problem().is(Code::bad_token)) return answer(renewed);
    handle_for_groups_host(groups, {caller.code, token}, answer,
                           [token](LiveRoom&) { return Issued{token}; });
  };
  handle_for_groups_host(groups, caller, or_as_before, [token](LiveRoom& group) {
    group.room().seating().end_hosts_tokens();
    edit_group(group.room(), group.moment(),
               [](Turn<Group>& turn) { ++turn.edit_shared().hosts_generation; });
    issue_lasting(group, token, std::nullopt);
    return Issued{token};
  });
}

}  // namespace parlour::groups
