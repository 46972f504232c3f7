#pragma once

#include <utility>

#include "rooms/cache/room_cache.hpp"
#include "rooms/requests/caller.hpp"

// How a request reaches its room, and how its answer waits for the room's next commit.
namespace parlour {

// Does `work`, which is given the room and returns the Result<T>, and answers once the room is
// saved. A read waits too, because it may have seen changes that are not saved yet.
template <class T, class Work>
void answer_after_commit(RoomCache& cache, LiveRoom& room, Callback<T> answer, Work work) {
  Result<T> result = problems::unavailable();
  cache.update(room,
               [&] { result = room.is_erased() ? Result<T>{problems::no_room()} : work(room); });
  room.after_commit(
      [answer = std::move(answer), result = std::move(result)](const Verdict& saved) mutable {
        answer(saved ? std::move(result) : saved.problem());
      });
}

// As answer_after_commit, for a room that has yet to be found.
template <class T, class Work>
Callback<LiveRoom*> serve(RoomCache& cache, Callback<T> answer, Work work) {
  return
      [&cache, answer = std::move(answer), work = std::move(work)](Result<LiveRoom*> room) mutable {
        if (!room) return answer(room.problem());
        answer_after_commit(cache, **room, std::move(answer), std::move(work));
      };
}

// As `serve`, after checking the caller's token. `work` is given the room, the token's hash and
// who the caller is.
template <class T, class Work>
Callback<LiveRoom*> serve_caller(RoomCache& cache, const Caller& caller, Callback<T> answer,
                                 Work work) {
  return serve(
      cache, std::move(answer),
      [hash = hash_of(caller.token), work = std::move(work)](LiveRoom& room) mutable -> Result<T> {
        const Result<Actor> actor = room.authenticate(hash);
        if (!actor) return actor.problem();
        return work(room, hash, *actor);
      });
}

// On the store's thread.
bool is_invited(Store& store, const RoomCode& code, const TokenHash& hash);

// As RoomCache::with_room, but first honours a host's link that was made outside this process.
void with_callers_room(RoomCache& cache, const Caller& caller, Callback<LiveRoom*> use);

// Finds the caller's room and serves them there.
template <class T, class Work>
void handle(RoomCache& cache, const Caller& caller, Callback<T> answer, Work work) {
  with_callers_room(cache, caller, serve_caller(cache, caller, std::move(answer), std::move(work)));
}

// As `handle`, for the host alone. `work` is given the room.
template <class T, class Work>
void handle_for_host(RoomCache& cache, const Caller& caller, Callback<T> answer, Work work) {
  auto if_host = [work = std::move(work)](LiveRoom& room, const TokenHash&,
                                          const Actor& actor) mutable -> Result<T> {
    const Verdict allowed = check_sender<HostCommand>(actor);
    if (!allowed) return allowed.problem();
    return work(room);
  };
  handle(cache, caller, std::move(answer), std::move(if_host));
}

// A key makes a request safe to repeat.
Verdict check_key(const std::optional<std::string>& key);

}  // namespace parlour
