#pragma once

#include <memory>

#include "net/exporter.hpp"
#include "net/guard.hpp"
#include "net/list_reader.hpp"
#include "net/metrics.hpp"
#include "net/pages.hpp"
#include "net/site.hpp"
#include "rooms/rooms.hpp"

namespace parlour::groups {
struct Groups;
}

namespace parlour::net {

struct Route;

// A request that may go on, with what its headers said.
struct Call {
  Request request;
  Target target;
  const Route* route = nullptr;
  Ip client;
  Caller caller;
  // The seat, list or assignment that the path names.
  std::string id;
  Verdict password = accept();
  // To send back, if the request had the right password.
  std::string device_mark;
  // Set by a route that waits for the room, or for an export. Destroying it gives up.
  std::shared_ptr<void> waiting;

  bool wants_socket() const;
  // The id as a number, or 0, which nothing has.
  int number() const;
  CodeAttempt code_attempt() const;
  Verdict check_body_size(std::uint64_t bytes) const;
};

// Everything between the transport and the rooms. It runs on the rooms' thread.
struct Service {
  Service(Settings given, Rooms& all_rooms, groups::Groups& all_groups,
          const Background& background, Background for_exports);
  Service(const Service&) = delete;

  // Judges a request by its headers, so that a refused body is never read.
  Result<Call> admit(Request request);
  // Takes the call once it has its body. Its `waiting` comes back.
  std::shared_ptr<void> serve(Call call, Callback<Response> answer);

  const Settings settings;
  Rooms& rooms;
  groups::Groups& groups;
  Site site;
  Guard guard;
  Pages pages;
  ListReader lists;
  Exporter exports;
  Traffic traffic;
};

}  // namespace parlour::net
