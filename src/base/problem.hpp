#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enum_to_string.hpp>
#include <map>
#include <string>
#include <utility>

#include "base/if_any.hpp"

namespace parlour {

// The codes that are not one game's own.
BOOST_DEFINE_ENUM_CLASS(Code, bad_request, bad_options, bad_name, bad_list, bad_picture, bad_token,
                        bad_password, host_only, bad_origin, removed, no_room, not_found,
                        name_taken, room_locked, room_full, already_started, too_large, too_fast,
                        unavailable, server_full, no_seat, out_of_range, too_long, members_only,
                        bad_pictures)

// The finer causes that the room layer gives. Lists, rounds and games have enums of their own.
BOOST_DEFINE_ENUM_CLASS(RoomReason, record_full, claim_lapsed, key_reused, needs_password,
                        named_by_group)

using Details = std::map<std::string, std::string>;

// Why something was refused. `message` is English; `reason` and `details` let a page say the same
// in its own language.
struct Problem {
  std::string code;
  std::string message;
  IfAny<std::string> reason;
  IfAny<Details> details;

  template <class Enum>
  bool is(Enum wanted) const {
    return code == boost::describe::enum_to_string(wanted, "");
  }

  // `cause` is of a described enum, which scripts/types hands to the pages' catalogues.
  template <class Enum>
  Problem because(Enum cause, Details values = {}) && {
    reason = boost::describe::enum_to_string(cause, "");
    if (!values.empty()) details = std::move(values);
    return std::move(*this);
  }

  // The same cause, under the code that another request gives for it.
  Problem as(Code other) const {
    Problem same = *this;
    same.code = boost::describe::enum_to_string(other, "");
    return same;
  }
};
BOOST_DESCRIBE_STRUCT(Problem, (), (code, message, reason, details))

// `code` is a Code, or one of a game's own Refusal.
template <class Enum>
Problem refuse(Enum code, std::string message) {
  return {boost::describe::enum_to_string(code, ""), std::move(message)};
}

}  // namespace parlour
