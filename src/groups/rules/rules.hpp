#pragma once

#include "groups/rules/state.hpp"
#include "rules/game.hpp"

// A group is a room whose game is this one, so it gets seats, tokens and views as any room does.
namespace parlour::groups {

struct Options {
  std::string title;
  std::optional<std::vector<std::string>> members;
  std::optional<bool> pictures;
  std::optional<std::string> kind;
  std::optional<std::string> time_zone;
};
BOOST_DESCRIBE_STRUCT(Options, (), (title, members, pictures, kind, time_zone))

struct ShowNames : HostCommand {
  static constexpr std::string_view type = "show_names";
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(ShowNames, (), (on))

struct Gather : HostCommand {
  static constexpr std::string_view type = "gather";
};
BOOST_DESCRIBE_STRUCT(Gather, (), ())

struct ClearWait : HostCommand {
  static constexpr std::string_view type = "clear_wait";
  SeatId seat{};
};
BOOST_DESCRIBE_STRUCT(ClearWait, (), (seat))

struct Retitle : HostCommand {
  static constexpr std::string_view type = "retitle";
  std::string title;
};
BOOST_DESCRIBE_STRUCT(Retitle, (), (title))

BOOST_DEFINE_ENUM_CLASS(Refusal, bad_title)

struct Group : Defaults {
  static constexpr Traits traits{.id = "group", .is_read_by_other_rooms = true};
  static constexpr Hooks hooks{.join = true, .host_view = true, .door_view = true, .forget = true};
  using Options = groups::Options;
  using Shared = groups::Shared;
  using Seat = groups::Seat;
  using Command = std::variant<ShowNames, Gather, ClearWait, Retitle>;
  using Notices = std::variant<SeatFreed, CameOnline>;
  using Refusal = groups::Refusal;
  using Reason = groups::Reason;
};

Result<Shared> open(const Opening<Group>& opening);
Verdict join(Turn<Group>& turn);
Verdict act(Turn<Group>& turn, const ShowNames& show);
Verdict act(Turn<Group>& turn, const Gather&);
Verdict act(Turn<Group>& turn, const ClearWait& clear);
Verdict act(Turn<Group>& turn, const Retitle& retitle);
void notice(Turn<Group>& turn, const SeatFreed& freed);
void notice(Turn<Group>& turn, const CameOnline& news);
void forget(Turn<Group>& turn, SeatId seat);

// Of a group, a list or an assignment. A blank or long one is bad_options.
Result<std::string> tidy_title(std::string_view typed);

// Says whether the pictures are the member's. A wrong try is counted, so the turn must stand even
// when this refuses.
Verdict try_pictures(Turn<Group>& turn, SeatId seat, const std::vector<int>& pictures);

}  // namespace parlour::groups
