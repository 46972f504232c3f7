#include "rooms/cache/socket_commands.hpp"

namespace parlour {
namespace {

void wait_in_line(Watcher& watcher, json::Value command) {
  // More than a token may send in one burst.
  constexpr std::size_t most_waiting = 1000;
  watcher.waiting_commands.push_back(std::move(command));
  // Dropping one command would let later ones overtake it, so the whole socket is closed.
  if (watcher.waiting_commands.size() > most_waiting) watcher.end(problems::too_fast());
}

void play_after(const RehearsalPtr& rehearsal, RoomCache& cache, LiveRoom& room,
                const WatcherPtr& watcher) {
  watcher->is_rehearsing = true;
  cache.rehearse(rehearsal, [&cache, &room, watcher, rehearsal] {
    watcher->is_rehearsing = false;
    // A room stays in memory for as long as it has an audience.
    if (!watcher->is_in_audience) return;
    cache.update(room, [&] { room.socket_command(watcher, rehearsal->command, rehearsal.get()); });
    run_waiting_commands(cache, room, watcher);
  });
}

}  // namespace

void take_socket_command(RoomCache& cache, LiveRoom* room, const WatcherPtr& watcher,
                         json::Value command) {
  if (!watcher->has_first_view || watcher->is_rehearsing) {
    return wait_in_line(*watcher, std::move(command));
  }
  if (!watcher->is_in_audience) return;
  cache.update(*room, [&] {
    const RehearsalPtr rehearsal =
        room->room().set_up_rehearsal(watcher->actor, command, room->moment());
    rehearsal ? play_after(rehearsal, cache, *room, watcher)
              : room->socket_command(watcher, command);
  });
}

void run_waiting_commands(RoomCache& cache, LiveRoom& room, const WatcherPtr& watcher) {
  for (json::Value& command : std::exchange(watcher->waiting_commands, {})) {
    take_socket_command(cache, &room, watcher, std::move(command));
  }
}

}  // namespace parlour
