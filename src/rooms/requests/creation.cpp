#include "rooms/requests/creation.hpp"

#include "base/text.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour {
namespace {

struct Vacancy {
  std::optional<RoomCode> earlier_code;
  std::int64_t bytes_used = 0;
};

Result<Created> let_host_in(LiveRoom& room) { return room.issue_hosts_token(); }

// Another request may take the code, or the key, before this one is saved, so it is tried again.
void try_creating(RoomCache& cache, const Game& game,
                  const std::shared_ptr<const CreateRoom>& request, const Callback<Created>& answer,
                  int tries_left) {
  const auto find_vacancy = [request](Store& store) {
    return Vacancy{request->key ? store.code_for_key(hash_of(*request->key)) : std::nullopt,
                   store.bytes_used()};
  };
  const Callback<Created> answer_or_retry = [=, &cache, &game](Result<Created> created) {
    const bool was_beaten =
        !created && created.problem().reason == *problems::claim_lapsed().reason;
    if (!was_beaten || tries_left == 0) return answer(std::move(created));
    try_creating(cache, game, request, answer, tries_left - 1);
  };

  cache.store_queue().run<Vacancy>(find_vacancy, [=, &cache,
                                                  &game](const Result<Vacancy>& vacancy) {
    if (!vacancy) return answer(vacancy.problem());
    if (vacancy->earlier_code) {
      return cache.with_room(*vacancy->earlier_code, serve(cache, answer_or_retry, let_host_in));
    }
    if (vacancy->bytes_used >= cache.settings().max_data_bytes) {
      return answer(problems::server_full());
    }
    const RoomKind kind = request->solo.value_or(false) ? RoomKind::solo : RoomKind::hosted;
    Result<RoomPtr> room =
        Room::open(game, cache.unused_code(), kind, *request, cache.context().moment());
    if (!room) return answer(room.problem());
    answer_after_commit(cache, cache.add_new(*std::move(room)), answer_or_retry, let_host_in);
  });
}

}  // namespace

void create_room(RoomCache& cache, CreateRoom request, const Callback<Created>& answer) {
  const Game* game = find_game(cache.games(), request.game);
  if (!game) {
    return answer(refuse(Code::bad_request, "The field \"game\" names no game here: " +
                                                text::quote(request.game) + "."));
  }
  if (const Verdict good = check_key(request.key); !good) return answer(good.problem());
  if (cache.is_stopping()) return answer(problems::unavailable());
  try_creating(cache, *game, std::make_shared<const CreateRoom>(std::move(request)), answer, 3);
}

}  // namespace parlour
