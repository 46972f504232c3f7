#pragma once

#include "rooms/messages.hpp"

namespace parlour {

// Numbers a room's views. Versions are reserved in blocks by storing a ceiling, and a loaded room
// starts at its ceiling, so they grow across restarts although no move stores its own.
class VersionCounter {
 public:
  // A new room's ceiling is 0.
  explicit VersionCounter(Version stored_ceiling = 0);

  Version current() const { return current_; }
  Version advance();
  // The version to give a change: the current one, unless somebody has been shown it already.
  Version for_change() { return is_shown_ ? advance() : current_; }
  void mark_shown();

  bool is_running_out() const;
  // Gives the new ceiling, which must be saved before any view under it is sent.
  Version reserve();
  void mark_saved() { saved_ceiling_ = ceiling_; }

  // A room that could not be saved may go on counting when it is reloaded, if nobody has stored a
  // ceiling meanwhile. That needs no write, so the room can still be seen on a full disk.
  bool can_resume(Version stored_ceiling) const { return stored_ceiling == saved_ceiling_; }
  VersionCounter resumed() const;

 private:
  Version current_;
  Version ceiling_;
  Version saved_ceiling_;
  bool is_shown_ = false;
};

}  // namespace parlour
