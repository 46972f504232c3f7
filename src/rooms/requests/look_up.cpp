#include "rooms/requests/look_up.hpp"

#include <stdexcept>

#include "rooms/requests/serving.hpp"

namespace parlour {
namespace {

Result<RoomFacts> facts_of(LiveRoom& room) { return room.room().facts(); }

// A damaged room must not pass for a failing store, or looking it up would fail the health check.
Result<RoomFacts> stored_facts(const Games& games, const RoomCode& code,
                               const std::optional<StoredRoom>& stored) {
  if (!stored) return problems::no_room();
  try {
    return Room::restore(games, code, stored->records)->facts();
  } catch (const std::runtime_error&) {
    return problems::unavailable();
  }
}

}  // namespace

void look_up_room(RoomCache& cache, const RoomCode& code, Callback<RoomFacts> answer) {
  if (code.text().empty() || cache.find(code) || cache.is_stopping()) {
    return cache.with_room(code, serve(cache, std::move(answer), facts_of));
  }
  const auto peek = [code, &games = cache.games()](Store& store) {
    return stored_facts(games, code, store.peek(code));
  };
  cache.store_queue().run<Result<RoomFacts>>(peek, [=, &cache](const auto& peeked) {
    if (!peeked) return answer(peeked.problem());
    const Result<RoomFacts>& facts = *peeked;
    const bool is_missing = !facts && facts.problem().is(Code::no_room);
    if (!is_missing || !cache.standing_game(code)) return answer(facts);
    cache.with_room(code, serve(cache, answer, facts_of));
  });
}

}  // namespace parlour
