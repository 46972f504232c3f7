#pragma once

#include <set>
#include <string>
#include <vector>

#include "rooms/live/pending_commit.hpp"
#include "rooms/live/presence.hpp"
#include "rooms/live/room_context.hpp"
#include "rooms/views/audience.hpp"

namespace parlour {

// Who is at a room: it lets watchers in and out of the audience, keeps their seats online, and
// queues what they are sent.
class Attendance {
 public:
  // The live room owns all but the context, and outlives its attendance.
  Attendance(Room& room, VersionCounter& versions, std::vector<AfterCommit>& after_commit,
             const RoomContext& context);

  void admit(const WatcherPtr& watcher);
  void release(const WatcherPtr& watcher);
  // Releases the watcher, and tells it why.
  void dismiss(const WatcherPtr& watcher, const Problem& why);
  void dismiss_all(const Problem& why);
  // As dismiss_all, without touching a room that can no longer be trusted.
  void abandon();

  // Keeps a seat online for a while after one of its requests.
  void note_request(SeatId seat);
  // Tells the rules, if they have asked for one.
  void note_sign_of_life(SeatId seat);
  void note_round_trip(const Watcher& watcher, Millis round_trip);
  void expire_requests();
  // Passes the room's news on to the views, and drops watchers whose tokens it has ended.
  void spread_news();

  void send(const WatcherPtr& watcher, std::string message);
  void owe_view(const WatcherPtr& watcher) { audience_.owe_view(watcher); }
  // Queues a view for the first watchers who lack one. Gives the sockets whose waiting commands
  // may now run.
  std::vector<WatcherPtr> send_views();
  bool has_more_views() const { return audience_.has_more_messages(); }

  bool is_empty() const { return audience_.is_empty(); }
  std::optional<Time> next_wake() const;

 private:
  void enter(const WatcherPtr& watcher, const Actor& actor);
  void ask_for_sign_of_life(SeatId seat);
  void recheck_tokens();
  void update_online(SeatId seat);

  Room& room_;
  std::vector<AfterCommit>& after_commit_;
  const RoomContext& context_;
  Audience audience_;
  Presence presence_;
  // The seats that owe a sign of life.
  std::set<SeatId> asked_;
};

}  // namespace parlour
