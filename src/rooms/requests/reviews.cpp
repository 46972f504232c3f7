#include "rooms/requests/reviews.hpp"

#include "rooms/requests/serving.hpp"

namespace parlour {
namespace {

const Log no_log;

bool export_reads_log(const Game& game) { return game.keeps_log(); }
bool query_reads_log(const Game& game) {
  return game.keeps_log() && game.traits().queries_read_log;
}

// As `handle`, for `work` that is given the actor and, if it reads it, the room's log.
template <class T, class Work>
void handle_with_log(RoomCache& cache, const Caller& caller, bool (*reads_log)(const Game&),
                     Callback<T> answer, Work work) {
  const auto review = [reads_log, work = std::move(work)](LiveRoom& live, const TokenHash& hash,
                                                          const Actor& actor) -> Result<T> {
    if (const Verdict allowed = live.check_rate(hash); !allowed) return allowed.problem();
    Room& room = live.room();
    return work(live, actor, reads_log(room.game()) ? room.log().copy() : no_log);
  };
  const Callback<LiveRoom*> use = serve_caller(cache, caller, std::move(answer), review);

  with_callers_room(cache, caller, [=, &cache](const Result<LiveRoom*>& found) {
    if (!found) return use(found);
    const Room& room = (*found)->room();
    // A stranger must not make the server read a log.
    const bool is_known = bool{room.seating().actor_for(hash_of(caller.token))};
    is_known&& reads_log(room.game()) ? cache.with_log(**found, use) : use(found);
  });
}

// `write` is given the room and its log.
template <class T, class Write>
void handle_export(RoomCache& cache, const Caller& caller, Callback<T> answer, Write write) {
  const auto if_host = [write](LiveRoom& live, const Actor& actor, const Log& log) -> Result<T> {
    const Verdict allowed = check_sender<HostCommand>(actor);
    if (!allowed) return allowed.problem();
    return write(live, log);
  };
  handle_with_log(cache, caller, export_reads_log, std::move(answer), if_host);
}

}  // namespace

void answer_query(RoomCache& cache, const Caller& caller, json::Value query,
                  Callback<std::string> answer) {
  const auto ask = [query = std::move(query)](LiveRoom& live, const Actor& actor, const Log& log) {
    return live.room().match().ask(live.moment().random, actor, query, log);
  };
  handle_with_log(cache, caller, query_reads_log, std::move(answer), ask);
}

void export_object(RoomCache& cache, const Caller& caller, Callback<std::string> answer) {
  handle_export(cache, caller, std::move(answer), [](LiveRoom& live, const Log& log) {
    const Room& room = live.room();
    return json::with_field(room.match().export_object(live.moment().random, log), "code",
                            room.code());
  });
}

void export_sheet(RoomCache& cache, const Caller& caller, Callback<Sheet> answer) {
  handle_export(cache, caller, std::move(answer), [](LiveRoom& live, const Log& log) {
    return live.room().match().export_sheet(live.moment().random, log);
  });
}

}  // namespace parlour
