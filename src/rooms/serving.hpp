#pragma once

#include <utility>

#include "rooms/codes.hpp"
#include "rooms/lodge.hpp"
#include "rooms/secrets.hpp"

// How a request reaches its room, and how its answer joins the room's line.
namespace parlour {

// `work` gives the Result<T>.
template <class T, class Work>
void answer_in_line(LiveRoom& room, Answer<T> answer, Work work) {
  Result<T> result = problems::unavailable();
  room.attend([&] { result = room.is_erased() ? Result<T>{problems::no_room()} : work(room); });
  room.post([answer = std::move(answer), result = std::move(result)](const Verdict& saved) mutable {
    answer(saved ? std::move(result) : saved.problem());
  });
}

template <class T, class Work>
Answer<LiveRoom*> serve(Answer<T> answer, Work work) {
  return [answer = std::move(answer), work = std::move(work)](Result<LiveRoom*> room) mutable {
    if (!room) return answer(room.problem());
    answer_in_line(**room, std::move(answer), std::move(work));
  };
}

// As Lodge::with_room, but first honours a host's link that was made outside this process.
void with_callers_room(Lodge& lodge, const Caller& caller, Answer<LiveRoom*> use);

// `work` is given the room, the hash of the caller's token, and who the caller is.
template <class T, class Work>
Answer<LiveRoom*> serve_caller(const Caller& caller, Answer<T> answer, Work work) {
  return serve(
      std::move(answer),
      [hash = hash_of(caller.token), work = std::move(work)](LiveRoom& room) mutable -> Result<T> {
        const Result<Actor> actor = room.hear_from(hash);
        if (!actor) return actor.problem();
        return work(room, hash, *actor);
      });
}

}  // namespace parlour
