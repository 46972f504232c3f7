#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rooms/state/room.hpp"
#include "rooms/views/patch_history.hpp"
#include "rooms/views/version_counter.hpp"
#include "rooms/views/watcher.hpp"

namespace parlour {

// The parts of a room's views, each made once for all who see it, and the version at which each
// last changed. A part is made only when somebody is there to see it.
class Views {
 public:
  explicit Views(VersionCounter& versions);

  // True if everyone should be told at once. Otherwise only the seats that changed need be, and
  // what a crowd changes, such as a roster or a leader board, is held for the next pulse.
  bool note(const News& news, const Room& room);
  bool holds_changes() const { return holds_changes_; }
  // Lets the held changes through. The audience calls it at most four times a second.
  void pulse();

  // Brings an actor's parts up to date. All who are about to be told go through this first.
  void refresh(const Room& room, const Actor& actor, bool even_if_held);
  Version last_change_for(const Actor& actor) const;
  // Watchers who lack only the shared part, from one version on, can all be sent the same text.
  bool lacks_only_shared(const Watcher& watcher) const;
  std::string compose(const Room& room, const Watcher& watcher, Time now);

 private:
  struct Part {
    // A held part is out of date too, but is not made again before the next pulse.
    enum class State { fresh, held, stale };

    State state = State::stale;
    // When it went stale. A part that was held takes the version at which it is next made.
    std::optional<Version> stale_since;
    Version version = 0;
    json::SnapshotPtr value;
    // Empty until somebody needs this value whole.
    std::string written;
    // Its length when it was last written. A patch that is longer is not worth keeping.
    std::size_t size = 0;
    PatchHistory history;

    std::string_view text();
  };

  struct SeatParts {
    Part name;
    Part game;
  };

  void mark_stale(Part& part);
  void hold(Part& part);
  template <class Make>
  void remake(Part& part, std::string_view path, bool even_if_held, Make make);
  std::string room_text(const Watcher& watcher);
  void append_parts(TextBuilder& message, const Room& room, const Watcher& watcher);
  void append_ops(TextBuilder& message, const Room& room, const Watcher& watcher);
  bool has_new_seat(const Watcher& watcher) const;
  Version you_changed_at(const Actor& actor) const;
  Version last_change_beside_shared(const Actor& actor) const;

  VersionCounter& versions_;
  bool holds_changes_ = false;
  Part room_;
  Part shared_;
  Part host_;
  std::vector<SeatParts> seats_;
  Version first_version_;
  Version hosts_seat_changed_at_;
};

}  // namespace parlour
