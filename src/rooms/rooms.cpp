#include "rooms/rooms.hpp"

#include "rooms/serving.hpp"

namespace parlour {
namespace {

const Log no_log;

bool export_reads_log(const Game& game) { return game.keeps_log(); }
bool query_reads_log(const Game& game) {
  return game.keeps_log() && game.traits().queries_read_log;
}

// As serve_caller, for `work` that is given the actor and, if it reads it, the room's log.
template <class Work>
void serve_with_log(Lodge& lodge, const Caller& caller, bool (*reads_log)(const Game&),
                    Answer<std::string> answer, Work work) {
  const auto review = [reads_log, work = std::move(work)](
                          LiveRoom& room, const std::string& hash,
                          const Actor& actor) -> Result<std::string> {
    if (const Verdict allowed = room.check_rate(hash); !allowed) return allowed.problem();
    return work(room, actor, reads_log(room.room().game()) ? room.room().log() : no_log);
  };
  const Answer<LiveRoom*> use = serve_caller(caller, std::move(answer), review);

  with_callers_room(lodge, caller, [=, &lodge](const Result<LiveRoom*>& found) {
    if (!found) return use(found);
    Room& room = (*found)->room();
    if (!reads_log(room.game()) || !room.actor_for(hash_of(caller.token))) return use(found);
    (*found)->read_log(lodge.errands(), [=, &lodge, code = room.code()](const Verdict& read) {
      const bool is_still_here = lodge.find(code) == *found;
      use(read && is_still_here ? found : problems::unavailable());
    });
  });
}

}  // namespace

Rooms::Rooms(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
             const Random& random)
    : lodge_(std::make_unique<Lodge>(std::move(games), store, clock, threads, std::move(settings),
                                     random)) {}

Rooms::~Rooms() = default;

void Rooms::command(const Caller& caller, json::Value command, Answer<Reply> answer) {
  auto play = [command = std::move(command)](LiveRoom& room, const std::string& hash,
                                             const Actor&) { return room.command(hash, command); };
  with_callers_room(*lodge_, caller, serve_caller(caller, std::move(answer), std::move(play)));
}

void Rooms::query(const Caller& caller, json::Value query, Answer<std::string> answer) {
  const auto ask = [query = std::move(query)](LiveRoom& room, const Actor& actor, const Log& log) {
    return room.room().match().ask(room.moment().random, actor, query, log);
  };
  serve_with_log(*lodge_, caller, query_reads_log, std::move(answer), ask);
}

void Rooms::export_results(const Caller& caller, ExportFormat format, Answer<std::string> answer) {
  const auto write = [format](LiveRoom& live, const Actor& actor,
                              const Log& log) -> Result<std::string> {
    if (const Verdict allowed = check_sender<HostCommand>(actor); !allowed) {
      return allowed.problem();
    }
    const Room& room = live.room();
    Random& random = live.moment().random;
    if (format == ExportFormat::csv) return to_csv(room.match().export_sheet(random, log));
    return json::with_field(room.match().export_object(random, log), "code", room.code());
  };
  serve_with_log(*lodge_, caller, export_reads_log, std::move(answer), write);
}

void Rooms::erase(const Caller& caller, Answer<std::monostate> answer) {
  const auto erase_room = [](LiveRoom& room, const std::string&, const Actor& actor) {
    Verdict allowed = check_sender<HostCommand>(actor);
    if (allowed) room.erase();
    return allowed;
  };
  with_callers_room(*lodge_, caller, serve_caller(caller, std::move(answer), erase_room));
}

void Rooms::set_picture(const Caller& caller, std::optional<std::string> bytes,
                        Answer<std::monostate> answer) {
  auto store_it = [this, caller, bytes = std::move(bytes),
                   answer = std::move(answer)](const Result<std::int64_t>& used) mutable {
    if (!used) return answer(used.problem());
    const bool is_full = bytes && *used >= lodge_->settings().max_data_bytes;
    auto hang = [is_full, bytes = std::move(bytes)](LiveRoom& room, const std::string&,
                                                    const Actor& actor) mutable -> Verdict {
      if (Verdict allowed = check_sender<HostCommand>(actor); !allowed) return allowed;
      return is_full ? problems::server_full() : room.room().set_picture(std::move(bytes));
    };
    with_callers_room(*lodge_, caller, serve_caller(caller, std::move(answer), std::move(hang)));
  };
  lodge_->errands().run<std::int64_t>(&Store::bytes_used, std::move(store_it));
}

void Rooms::check_health(Answer<std::monostate> answer) {
  if (lodge_->is_stopping()) return answer(problems::unavailable());
  lodge_->errands().check_health(std::move(answer));
}

RoomsCounts Rooms::counts() const { return lodge_->counts(); }

void Rooms::stop(Task done) { lodge_->stop(std::move(done)); }

}  // namespace parlour
