#include "rooms/requests/commands.hpp"

#include "rooms/requests/serving.hpp"

namespace parlour {

void send_command(RoomCache& cache, const Caller& caller, json::Value command,
                  Callback<Reply> answer) {
  auto play = [&cache, hash = hash_of(caller.token), command = std::move(command),
               answer = std::move(answer)](const Result<LiveRoom*>& found) mutable {
    if (!found) return answer(found.problem());
    LiveRoom& live = **found;
    const Result<Actor> actor = live.room().seating().actor_for(hash);
    const RehearsalPtr rehearsal =
        actor ? live.room().set_up_rehearsal(*actor, command, live.moment()) : nullptr;
    auto take = [hash, rehearsal, command = std::move(command)](LiveRoom& room) -> Result<Reply> {
      if (const Result<Actor> known = room.authenticate(hash); !known) return known.problem();
      return room.command(hash, command, rehearsal.get());
    };
    if (!rehearsal) return answer_after_commit(cache, live, std::move(answer), std::move(take));
    cache.rehearse(rehearsal, [&cache, code = live.room().code(), answer, take] {
      cache.with_room(code, serve(cache, answer, take));
    });
  };
  with_callers_room(cache, caller, std::move(play));
}

}  // namespace parlour
