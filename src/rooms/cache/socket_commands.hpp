#pragma once

#include "rooms/cache/room_cache.hpp"

// A socket's commands run in the order that they were sent, even if one is played on another
// thread.
namespace parlour {

// Runs the command, or has it wait for the socket's first view or for an earlier command.
void take_socket_command(RoomCache& cache, LiveRoom* room, const WatcherPtr& watcher,
                         json::Value command);
void run_waiting_commands(RoomCache& cache, LiveRoom& room, const WatcherPtr& watcher);

}  // namespace parlour
