#include "groups/rules/rules.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "groups/rules/tables.hpp"
#include "groups/time_zone.hpp"
#include "rules/seating.hpp"

namespace parlour::groups {
namespace {

constexpr std::size_t longest_title = 100;
constexpr int pictures_on_offer = 12;
constexpr int pictures_each = 3;
constexpr int free_tries = 5;

std::vector<int> draw_pictures(Random& random) {
  std::vector<int> pictures(pictures_on_offer);
  std::iota(pictures.begin(), pictures.end(), 0);
  random.shuffle(pictures);
  pictures.resize(pictures_each);
  return pictures;
}

void stop_waiting(Seat& seat) {
  seat.wrong_tries = 0;
  seat.waits_until.reset();
}

// One minute after the fifth wrong try, and twice as long after each further one.
Millis wait_after(int wrong_tries) {
  return std::min<Millis>(1min * (1 << std::min(wrong_tries - free_tries, 4)), longest_wait);
}

Problem must_wait(Code code, Millis left) {
  const std::string seconds = std::to_string(std::chrono::ceil<std::chrono::seconds>(left).count());
  return refuse(code, "Too many wrong pictures for this name. Wait " + seconds +
                          " s, use the printed card, or ask the host.")
      .because(Reason::name_waits, {{"seconds", seconds}});
}

}  // namespace

Result<std::string> tidy_title(std::string_view typed) {
  // Spaces and accents can shrink a title, but not by this much.
  std::string title = text::tidy(typed.size() <= 100 * longest_title ? typed : "");
  if (title.empty() || text::length(title) > longest_title) {
    return refuse(Code::bad_options, "A title holds from 1 to 100 characters.");
  }
  return title;
}

Result<Shared> open(const Opening<Group>& opening) {
  const Options& options = opening.options;
  if (opening.kind != RoomKind::hosted) return refuse(Code::bad_options, "A group cannot be solo.");
  Result<std::string> title = tidy_title(options.title);
  if (!title) return title.problem();
  const bool has_register = options.members.has_value();
  std::string kind = options.kind.value_or(std::string{has_register ? class_kind : party_kind});
  if (kind != class_kind && kind != party_kind) {
    return refuse(Code::bad_options, R"(The field "kind" is "class" or "party".)");
  }
  if (options.time_zone && !TimeZone::named(*options.time_zone)) {
    return refuse(Code::bad_options,
                  "There is no time zone " + text::quote(*options.time_zone) + ".");
  }
  return Shared{.title = *std::move(title),
                .kind = std::move(kind),
                .has_register = has_register,
                .pictures = has_register && options.pictures.value_or(true),
                .time_zone = options.time_zone};
}

Verdict join(Turn<Group>& turn) {
  if (turn.actor().host) {
    return refuse(Code::bad_options, "A group's host has no seat. Leave \"name\" out.");
  }
  if (turn.shared().pictures) turn.seat().pictures = draw_pictures(turn.random());
  return accept();
}

Verdict act(Turn<Group>& turn, const ShowNames& show) {
  turn.edit_shared().names_shown_until =
      show.on ? std::optional{turn.date() + names_shown_for} : std::nullopt;
  return accept();
}

Verdict act(Turn<Group>& turn, const Gather&) {
  turn.edit_shared().end_activity();
  return accept();
}

Verdict act(Turn<Group>& turn, const ClearWait& clear) {
  if (Verdict known = check_seat(turn.roster(), clear.seat); !known) return known;
  stop_waiting(turn.edit_seat(clear.seat));
  return accept();
}

Verdict act(Turn<Group>& turn, const Retitle& retitle) {
  Result<std::string> title = tidy_title(retitle.title);
  if (!title) return refuse(Refusal::bad_title, title.problem().message);
  turn.edit_shared().title = *std::move(title);
  return accept();
}

void notice(Turn<Group>& turn, const SeatFreed& freed) {
  Seat& seat = turn.edit_seat(freed.seat);
  ++seat.generation;
  seat.card_secret.clear();
  stop_waiting(seat);
  const std::vector<int> before = seat.pictures;
  while (turn.shared().pictures && seat.pictures == before) {
    seat.pictures = draw_pictures(turn.random());
  }
}

void notice(Turn<Group>& turn, const CameOnline& news) { give_table(turn, news.seat); }

void forget(Turn<Group>& turn, SeatId seat) {
  if (std::optional<Activity>& activity = turn.edit_shared().activity;
      activity && activity->tables) {
    for (std::vector<SeatId>& table : *activity->tables) std::erase(table, seat);
  }
  for (Assignment& assignment : turn.edit_shared().assignments) {
    if (assignment.seats) std::erase(*assignment.seats, seat);
  }
}

Verdict try_pictures(Turn<Group>& turn, SeatId seat, const std::vector<int>& pictures) {
  if (!turn.shared().pictures) return accept();
  const Seat& member = turn.seat_of(seat);
  if (const Millis left = member.wait_left(turn.date()); left > 0ms)
    return must_wait(Code::too_fast, left);
  if (pictures == member.pictures) {
    if (member.wrong_tries > 0) stop_waiting(turn.edit_seat(seat));
    return accept();
  }
  Seat& tried = turn.edit_seat(seat);
  if (++tried.wrong_tries < free_tries) {
    return refuse(Code::bad_pictures, "Those are not this member's pictures.");
  }
  const Millis wait = wait_after(tried.wrong_tries);
  tried.waits_until = turn.date() + wait;
  return must_wait(Code::bad_pictures, wait);
}

}  // namespace parlour::groups
