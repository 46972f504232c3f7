#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "rooms/audience.hpp"
#include "rooms/errands.hpp"
#include "rooms/presence.hpp"
#include "rooms/room.hpp"

namespace parlour {

// An answer or a message that may leave only once it is known whether its room was saved.
using Letter = std::function<void(const Verdict& saved)>;

// A room's changes since the last parcel, and the letters that rest on them.
struct Parcel {
  std::optional<RoomWrite> write;
  std::vector<Letter> letters;
};

// What all loaded rooms have in common.
struct Surroundings {
  const Clock& clock;
  Random& random;
  bool limits_rates = true;
  bool store_is_shared = false;
  // Even the space that is kept for games in progress is used up.
  bool store_is_full = false;
  // The room has something to save, to send, or to be woken for.
  std::function<void(LiveRoom&)> on_stirred;
  std::uint64_t moves = 0;
};

// A room in memory, with the people at it. Nothing leaves it except in a Parcel.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  LiveRoom(Room room, Claim claim, Version first, Surroundings& surroundings);

  Room& room() { return room_; }
  Moment moment() const { return {surroundings_.clock.now(), surroundings_.random}; }
  Version version() const { return audience_.version(); }

  // Does `work` on the room as it stands now. If that throws, the room is not trusted further.
  template <class Work>
  void attend(Work work) {
    try {
      if (!fault_) catch_up();
      if (!fault_) work();
      if (!fault_) digest_news();
    } catch (const std::exception& error) {
      fault_ = error.what();
    }
    surroundings_.on_stirred(*this);
  }

  // These are called within `attend`.
  Result<Actor> hear_from(const std::string& hash);
  void hear_from(SeatId seat);
  Verdict check_rate(const std::string& hash);
  Result<Joined> join(const JoinRoom& request);
  Result<Reply> command(const std::string& hash, const json::Value& message);
  void admit(const WatcherPtr& watcher);
  void socket_command(const WatcherPtr& watcher, const json::Value& message);
  void release(const WatcherPtr& watcher);
  void erase();

  // Has the store say whether the room is still this process's.
  void check_claim();
  void post(Letter letter) { letters_.push_back(std::move(letter)); }
  // Calls `then` once Room::log can be read, or has failed to be.
  void read_log(Errands& errands, Answer<std::monostate> then);
  void measured(const Watcher& watcher, Millis round_trip);

  bool needs_store() const;
  // Gives no parcel once the room has a fault.
  std::optional<Parcel> take_parcel();
  // Gives up all that is not saved: the letters, with one more to end each watcher.
  std::vector<Letter> abandon();

  Time next_wake() const;
  bool is_idle() const;
  bool is_erased() const { return is_erased_; }
  const std::optional<std::string>& fault() const { return fault_; }

  Claim claim;
  // As the store last confirmed it.
  Version saved_version_ceiling = 0;

 private:
  Parcel pack();
  void catch_up();
  void digest_news();
  void recheck_watchers();
  void enter(const WatcherPtr& watcher, const Actor& actor);
  void dismiss(const WatcherPtr& watcher, const Problem& why);
  void send(const WatcherPtr& watcher, std::string message);
  void send(std::vector<Telling> tellings);
  void update_presence(SeatId seat);
  bool is_short_of_versions() const;

  Surroundings& surroundings_;
  Room room_;
  Audience audience_;
  Presence presence_;
  std::vector<Letter> letters_;
  std::vector<Answer<std::monostate>> awaiting_log_;
  bool has_log_ = false;
  Time last_used_;
  Time marked_opened_at_;
  bool doubts_claim_ = false;
  bool is_erased_ = false;
  std::optional<std::string> fault_;
};

}  // namespace parlour
