#pragma once

#include "groups/requests/activities.hpp"
#include "groups/requests/assignments.hpp"
#include "groups/requests/door.hpp"
#include "groups/requests/register.hpp"
#include "groups/requests/reporting.hpp"
#include "groups/requests/saved_lists.hpp"
#include "rooms/house.hpp"

namespace parlour::groups {

MATCHER_P(RefusedBecause, reason, "") {
  return !arg && arg.problem().reason == std::string{boost::describe::enum_to_string(reason, "")};
}

inline constexpr SeatId ana{1};
inline constexpr SeatId bo{2};

// The same three letters win either word.
inline json::Value two_words() { return parsed(R"({"words": ["cat", "act"]})"); }

inline NewAssignment rose_homework() {
  return {.title = "Words", .game = "rose", .options = two_words(), .times = 1};
}

// A class of two, Ana and Bo, with their cards printed.
class School : public House {
 protected:
  School() { open_class(); }

  void open_class() {
    const Created created = *try_group(R"({"title": "Year 3", "members": ["Ana", "Bo"]})");
    host = {created.code, created.token};
    print_cards();
  }

  void print_cards() { cards = ask<Cards>(issue_cards, host)->cards; }
  const Card& card(SeatId seat) const { return cards.at(index_of(seat)); }
  Caller member(SeatId seat) const { return {host.code, card(seat).token}; }
  Caller stranger() const { return {host.code}; }

  // Makes one of the requests in groups/requests, and waits for its answer.
  template <class T, class Request, class... Fields>
  Result<T> ask(Request request, const Fields&... fields) {
    return await<T>(
        [&](const Callback<T>& answer) { request(process->groups(), fields..., answer); });
  }

  template <class T, class Request, class... Fields>
  Awaited<T> start_asking(Request request, const Fields&... fields) {
    Awaited<T> awaited;
    request(process->groups(), fields..., awaited.answer());
    return awaited;
  }

  Result<Created> try_group(std::string_view options) {
    return ask<Created>(groups::create, CreateRoom{.game = "group", .options = parsed(options)});
  }

  Result<Admitted> sign_in(const Caller& device, SeatId seat, const std::vector<int>& pictures) {
    return ask<Admitted>(take_seat, device, SeatRequest{.seat = seat, .pictures = pictures});
  }

  // Sends one of the host's commands that names a seat.
  void order(const std::string& type, SeatId seat, const std::string& more = "") {
    const std::string command =
        R"({"type": ")" + type + R"(", "seat": )" + json::write(seat) + more + "}";
    EXPECT_EQ(send(host, command), "done") << command;
  }

  std::string start(const NewActivity& activity = {.game = "rose", .options = two_words()}) {
    return ask<ActivityRooms>(start_activity, host, activity)->codes.at(0);
  }

  Result<Admitted> try_enter(const std::string& room, const Caller& in_group) {
    return ask<Admitted>(take_seat, Caller{room, in_group.token}, SeatRequest{});
  }

  Caller enter(const std::string& room, const Caller& in_group) {
    return {room, try_enter(room, in_group)->token};
  }

  int set(const NewAssignment& homework) { return ask<Assigned>(assign, host, homework)->id; }

  Caller open_own(int assignment, SeatId seat) {
    const Created room = *ask<Created>(open_homework, member(seat), assignment);
    return {room.code, room.token};
  }

  // In a room of two_words().
  void win_words(const Caller& player, int count = 1) {
    for (int won = 0; won < count; ++won) {
      EXPECT_EQ(send(player, R"({"type": "choose", "category": "custom"})"), "done");
      for (const std::string letter : {"c", "a", "t"}) {
        EXPECT_EQ(send(player, R"({"type": "guess", "letter": ")" + letter + "\"}"), "done");
      }
      EXPECT_EQ(send(player, R"({"type": "next"})"), "done");
    }
  }

  json::Value report_on(std::optional<SeatId> seat, const Period& period = {}) {
    return parsed(*ask<std::string>(report, host, seat, period));
  }

  // Nobody uses any room until all have left memory.
  void leave_alone() {
    wait(6min);
    ASSERT_EQ(rooms().counts().rooms_loaded, 0);
  }

  // From now on, `other` and `process` share the store. Swap them to use the other.
  void start_other_process() {
    disk.shared = true;
    restart();
    other = start_process();
  }

  Caller host;
  std::vector<Card> cards;
  std::unique_ptr<Process> other;
};

}  // namespace parlour::groups
