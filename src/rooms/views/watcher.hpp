#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rooms/messages.hpp"
#include "rooms/ports.hpp"
#include "rooms/secrets.hpp"

namespace parlour {

// Someone who waits for views.
struct Watcher {
  // A plain GET is answered at once and a long poll when something changes, each with one whole
  // view. A socket gets one whole view, and then the parts that change, or patches.
  enum class Kind { get, poll, socket };

  // What every view touches comes first, to share a line of the processor's cache.
  Kind kind = Kind::get;
  // It gets the next view even if no part has changed.
  bool is_owed_a_view = false;
  bool has_first_view = false;
  // Nothing more is sent to it.
  bool has_ended = false;
  bool is_in_audience = false;
  // Its audience is about to see whether it lacks anything.
  bool is_queued = false;
  bool takes_patches = false;
  bool is_rehearsing = false;
  // A poll whose caller will send the next as soon as this one ends.
  bool follows = false;
  // It has every part up to this version.
  Version seen = 0;
  std::weak_ptr<SocketSink> sink;
  // Set while it is in an audience.
  Actor actor;
  // A socket's commands wait here for its first view, and while an earlier one is rehearsed.
  std::vector<json::Value> waiting_commands;

  TokenHash hash;
  // The server's address as this watcher should share it.
  std::string address;
  Callback<std::string> answer;

  // Sends the message if its room was saved, and otherwise ends the watcher with the cause.
  void deliver(const Verdict& saved, const std::string& message);
  void end(const Problem& why);
};

using WatcherPtr = std::shared_ptr<Watcher>;

}  // namespace parlour
