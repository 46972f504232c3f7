#include "groups/requests/assignments.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "groups/requests/entering.hpp"
#include "groups/requests/group_rooms.hpp"
#include "groups/requests/saved_lists.hpp"
#include "groups/upkeep/following.hpp"

namespace parlour::groups {

// An assignment's document. It holds the list itself, so replacing or deleting the list leaves the
// homework as it was set.
struct HomeworkSetup {
  // JSON.
  std::string options;
  std::optional<std::string> start;
  std::string goal;
};
BOOST_DESCRIBE_STRUCT(HomeworkSetup, (), (options, start, goal))

namespace {

constexpr std::size_t most_assignments = 1000;
constexpr int most_times = 100;
// The member sends it as a command, which holds 4 KiB with its type and numbering.
constexpr std::size_t longest_start = 3900;

Problem no_such_assignment() {
  return refuse(Code::not_found,
                "This homework is not yours, or the host has withdrawn it. Go back to the group to "
                "see what is set.")
      .because(Reason::no_such_assignment);
}

const Assignment* find_assignment(const Room& group, int id) {
  const std::vector<Assignment>& all = table_of(group).shared().assignments;
  const auto found = std::ranges::find(all, id, &Assignment::id);
  return found == all.end() ? nullptr : &*found;
}

KeyedRequest keyed(const NewAssignment& request) {
  const auto text_of = [](const std::optional<json::Value>& value) {
    return boost::json::serialize(value.value_or(nullptr));
  };
  return KeyedRequest::of(
      request.key.value(),
      {request.title, request.game, text_of(request.options), json::write(request.list),
       text_of(request.start), json::write(request.times), json::write(request.due),
       json::write(request.seats)});
}

// Plays the start in a room that is thrown away, so that the host hears of a mistake, and not a
// child at home.
Result<std::string> goal_of(const Game& game, const json::Value& options,
                            const std::optional<json::Value>& start, const Moment& moment) {
  const auto match = game.start(moment, RoomKind::solo, options);
  if (!match) return match.problem();
  if (const auto seated = (*match)->admit(moment, "", false, {}); !seated) return seated.problem();
  if (start) {
    if (!start->is_object())
      return refuse(Code::bad_options, "The field \"start\" must be an object.");
    boost::json::object command = start->get_object();
    command["type"] = "start";
    const auto started = (*match)->play(moment, {.seat = seat_at(0), .alone = true}, command);
    if (!started) return started.problem().as(Code::bad_options);
  }
  if (std::optional<std::string> goal = (*match)->current_goal()) return *std::move(goal);
  return refuse(Code::bad_options,
                "Say what is to be done: this homework needs a list, or \"start\".");
}

// Gives the text of a HomeworkSetup.
Result<std::string> setup_for(const Result<const Game*>& game, const NewAssignment& request,
                              const Result<json::Value>& options, Time now) {
  if (!game) return game.problem();
  if (!(*game)->hooks().goal) {
    return refuse(Code::bad_options, "This game cannot be played alone as homework.")
        .because(Reason::not_for_homework);
  }
  if (!options) return options.problem();
  HomeworkSetup setup{.options = boost::json::serialize(*options)};
  if (request.start) setup.start = boost::json::serialize(*request.start);
  if (setup.start.value_or("").size() > longest_start) {
    return refuse(Code::bad_options, "The field \"start\" holds at most 3,900 bytes.");
  }
  Random random{0};
  Result<std::string> goal = goal_of(**game, *options, request.start, {now, random});
  if (!goal) return goal.problem();
  setup.goal = *std::move(goal);
  return json::write(setup);
}

Result<Assignment> describe(const Room& group, const NewAssignment& request, Time date) {
  Result<std::string> title = tidy_title(request.title);
  if (!title) return title.problem();
  if (request.times < 1 || request.times > most_times) {
    return refuse(Code::bad_options, "The field \"times\" is from 1 to 100.");
  }
  // The year 3000, well within what a browser can show.
  constexpr Time latest_due{32'503'680'000s};
  if (request.due && (*request.due < Time{} || *request.due > latest_due)) {
    return refuse(Code::bad_options, "The field \"due\" is in milliseconds since 1970.");
  }
  Assignment assignment{0, *std::move(title), request.game, date, request.due, request.times};
  if (request.key) assignment.made_by = keyed(request);
  if (!request.seats) return assignment;

  const std::set<SeatId> seats{request.seats->begin(), request.seats->end()};
  if (seats.empty()) return refuse(Code::bad_options, "The field \"seats\" names nobody.");
  for (const SeatId seat : seats) {
    if (const Verdict known = check_member(group, seat); !known)
      return known.problem().as(Code::bad_options);
  }
  assignment.seats.emplace(seats.begin(), seats.end());
  return assignment;
}

Result<Assigned> add_assignment(Groups& groups, LiveRoom& live, const NewAssignment& request,
                                Result<std::string> setup) {
  Room& group = live.room();
  if (const Verdict good = check_key(request.key); !good) return good.problem();
  if (request.key) {
    const KeyedRequest asked = keyed(request);
    for (const Assignment& earlier : table_of(group).shared().assignments) {
      if (!earlier.made_by || earlier.made_by->key != asked.key) continue;
      if (earlier.made_by->fingerprint != asked.fingerprint) return problems::key_reused();
      return Assigned{earlier.id};
    }
  }
  if (table_of(group).shared().assignments.size() == most_assignments) {
    return refuse(Code::room_full, "A group holds 1,000 assignments. Withdraw an old one first.")
        .because(Reason::too_many_assignments);
  }
  Result<Assignment> assignment = describe(group, request, live.moment().date);
  if (!assignment) return assignment.problem();
  if (!setup) return setup.problem();

  const Result<int> id = reserve_document(groups, live, setup->size());
  if (!id) return id.problem();
  assignment->id = *id;
  group.documents().put(*id, *std::move(setup));
  edit_group(group, live.moment(),
             [&](Turn<Group>& turn) { turn.edit_shared().assignments.push_back(*assignment); });
  groups.progress.watch(group.code());
  return Assigned{*id};
}

Result<RoomOrder> order_homework(Groups& groups, LiveRoom& live, int id, const Actor& actor) {
  if (!actor.seat)
    return refuse(Code::members_only, "Homework is opened by the member who has it.");
  Room& group = live.room();
  const SeatId seat = *actor.seat;
  const Assignment* assignment = find_assignment(group, id);
  if (!assignment || !assignment->is_for(seat)) return no_such_assignment();
  const Result<const Game*> game = playable_game(groups, assignment->game);
  if (!game) return game.problem();

  const auto setup = json::restore<HomeworkSetup>(group.documents().get(id));
  RoomOrder order = order_in_group(groups, live, **game, {.options = *json::parse(setup.options)},
                                   Homework{id, assignment->due, setup.goal, setup.start});
  order.key = room_key(group.code(), "homework " + std::to_string(id) + " " + json::write(seat));
  order.let_in = [&groups, membership = membership_of(group, seat),
                  name = table_of(group).member(seat).name](LiveRoom& room) -> Result<Created> {
    Result<Admitted> admitted = seat_member(groups, room, membership, name, nullptr);
    if (!admitted) return admitted.problem();
    return Created{room.room().code().text(), std::move(admitted->token), admitted->seat};
  };
  return order;
}

// Holds the answer back until the room has its member's past.
Callback<Created> after_past(Groups& groups, Callback<Created> answer) {
  return [&groups, answer = std::move(answer)](const Result<Created>& created) {
    LiveRoom* made = created ? groups.cache.find(tidy_code(created->code)) : nullptr;
    if (!made) return answer(created);
    groups.pasts.read(made->room(), [=, &groups, code = made->room().code()](const Pasts& pasts) {
      if (LiveRoom* live = groups.cache.find(code)) hand_out(pasts, live->room());
      answer(created);
    });
  };
}

}  // namespace

void assign(Groups& groups, const Caller& caller, NewAssignment request,
            Callback<Assigned> answer) {
  const auto asked = std::make_shared<const NewAssignment>(std::move(request));
  const Callback<std::string> add = [=, &groups,
                                     answer = std::move(answer)](Result<std::string> setup) {
    handle_for_groups_host(groups, caller, answer,
                           [=, &groups, setup = std::move(setup)](LiveRoom& group) mutable {
                             return add_assignment(groups, group, *asked, std::move(setup));
                           });
  };
  const auto set_up = [=, &groups](Result<json::Value> options) {
    const bool is_large = options && has_long_list(*options);
    auto job = [asked, game = playable_game(groups, asked->game), options = std::move(options),
                now = groups.cache.context().clock.now()] {
      return setup_for(game, *asked, options, now);
    };
    groups.cache.store_queue().work_out(is_large, std::move(job), add);
  };
  find_options(groups, caller, asked->game, asked->options, asked->list, set_up);
}

void withdraw(Groups& groups, const Caller& caller, int id, Callback<std::monostate> answer) {
  handle_for_groups_host(groups, caller, std::move(answer), [id](LiveRoom& group) -> Verdict {
    if (!find_assignment(group.room(), id)) return no_such_assignment();
    group.room().documents().put(id, "");
    edit_group(group.room(), group.moment(), [id](Turn<Group>& turn) {
      std::erase_if(turn.edit_shared().assignments,
                    [id](const auto& each) { return each.id == id; });
    });
    return accept();
  });
}

void open_homework(Groups& groups, const Caller& caller, int id, Callback<Created> answer) {
  const auto order = [&groups, id](LiveRoom& group, const TokenHash& hash,
                                   const Actor& actor) -> Result<RoomOrder> {
    if (const Verdict allowed = group.check_rate(hash); !allowed) return allowed.problem();
    return order_homework(groups, group, id, actor);
  };
  // The room must have followed the group first, or it would end the new token with the old ones.
  const Callback<RoomOrder> make = make_room(groups, after_past(groups, std::move(answer)));
  const Callback<RoomOrder> follow_and_make = [=, &groups](const Result<RoomOrder>& given) {
    if (!given) return make(given);
    groups.reader.read(tidy_code(caller.code), [=](const Result<GroupCopyPtr>& group) {
      make(group ? given : group.problem());
    });
  };
  handle_in_group(groups, caller, follow_and_make, order);
}

}  // namespace parlour::groups
