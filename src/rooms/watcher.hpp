#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rooms/messages.hpp"
#include "rooms/ports.hpp"

namespace parlour {

class LiveRoom;

// Someone who waits for views.
struct Watcher {
  // A glance is answered at once and a poll when something changes, each with one whole view.
  enum class Kind { glance, poll, socket };

  // What every view touches comes first, to share a line of the processor's cache.
  Kind kind = Kind::glance;
  // It gets the next view even if no part has changed.
  bool is_owed_a_view = false;
  bool is_greeted = false;
  // Nothing more is sent to it.
  bool has_ended = false;
  // Parts up to this version are known to it.
  Version seen = 0;
  std::weak_ptr<Outbox> outbox;
  // These two are set while it is in a room.
  LiveRoom* room = nullptr;
  Actor actor;
  // A socket's commands wait here for its first view.
  std::vector<json::Value> early_commands;

  std::string hash;
  std::string address;
  Answer<std::string> answer;

  // A message about what could not be saved ends it instead.
  void deliver(const Verdict& saved, const std::string& message);
  void end(const Problem& why);
};

using WatcherPtr = std::shared_ptr<Watcher>;

}  // namespace parlour
