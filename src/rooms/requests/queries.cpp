#include "rooms/requests/queries.hpp"

#include "base/invariant.hpp"
#include "rooms/requests/saved_room.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour {

void Queries::ask(const Caller& caller, json::Value query, Callback<std::string> answer) {
  const auto begin = [this, query = std::move(query)](LiveRoom& live, const TokenHash& hash,
                                                      const Actor& actor) -> Result<Rest> {
    if (const Verdict allowed = live.check_rate(hash); !allowed) return allowed.problem();
    const Match& match = live.room().match();
    if (!match.is_quick(actor, query)) return from_copy(live, actor, query);

    const StoredLog no_log{[](const auto&) { invariant(false, "a quick query reads no log"); }};
    const Found found = match.ask(live.moment().random, actor, query, no_log);
    return Rest{[found](const Callback<std::string>& give) { give(found); }};
  };
  const auto finish = [answer = std::move(answer)](const Result<Rest>& rest) {
    rest ? (*rest)(answer) : answer(rest.problem());
  };
  handle<Rest>(cache_, caller, finish, begin);
}

Queries::Rest Queries::from_copy(LiveRoom& live, const Actor& actor, const json::Value& query) {
  const auto find = [=, saved = SavedRoom{cache_, live}, own = live.moment().random.split()] {
    Found found = problems::unavailable();
    saved.read([&](const Room& room, const StoredLog& log) {
      Random random = own;
      found = room.match().ask(random, actor, query, log);
    });
    return found;
  };
  return [this, find, room = live.claim().id](const Callback<std::string>& answer) {
    constexpr std::size_t most_waiting = 128;
    std::deque<Waiting>& line = waiting_[room];
    if (line.size() == most_waiting) {
      return answer(
          refuse(Code::unavailable, "This room is busy with queries. Try again shortly."));
    }
    line.push_back({find, answer});
    if (line.size() == 1) run_first(room);
  };
}

void Queries::run_first(std::int64_t room) {
  const auto finish = [this, room](const Result<Found>& found) {
    std::deque<Waiting>& line = waiting_.at(room);
    const Callback<std::string> answer = std::move(line.front().answer);
    line.pop_front();
    line.empty() ? void(waiting_.erase(room)) : run_first(room);
    found ? answer(*found) : answer(found.problem());
  };
  if (cache_.is_stopping()) return finish(problems::unavailable());
  cache_.store_queue().read_aside<Found>(waiting_.at(room).front().find, finish);
}

}  // namespace parlour
