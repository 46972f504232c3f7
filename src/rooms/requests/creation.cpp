#include "rooms/requests/creation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour {
namespace {

struct Vacancy {
  std::optional<RoomCode> earlier_code;
  std::int64_t bytes_used = 0;
};

void open_room(RoomCache& cache, const std::shared_ptr<const RoomOrder>& order,
               const Callback<Created>& answer) {
  const Moment moment = cache.context().moment();
  // Another thread needs draws of its own.
  const auto own = order->is_large ? std::make_shared<Random>(moment.random.split()) : nullptr;
  const auto open = [=, code = cache.unused_code()] {
    return order->open(code, {moment.now, own ? *own : moment.random, moment.date});
  };
  cache.store_queue().work_out<RoomPtr>(order->is_large, open, [=, &cache](Result<RoomPtr> room) {
    if (!room) return answer(room.problem());
    if (cache.is_in_use((*room)->code())) return answer(problems::claim_lapsed());
    if (order->key) (*room)->set_key(*order->key);
    order->set_up(**room);
    answer_after_commit(cache, cache.add_new(*std::move(room)), answer, order->let_in);
  });
}

// Another request may take the code, or the key, before this one is saved, so it is tried again.
void try_creating(RoomCache& cache, const std::shared_ptr<const RoomOrder>& order,
                  const Callback<Created>& answer, int tries_left) {
  const auto find_vacancy = [key = order->key](Store& store) {
    return Vacancy{key ? store.code_for_key(*key) : std::nullopt, store.bytes_used()};
  };
  const Callback<Created> answer_or_retry = [=, &cache](Result<Created> created) {
    const bool was_beaten =
        !created && created.problem().reason == *problems::claim_lapsed().reason;
    if (!was_beaten || tries_left == 0) return answer(std::move(created));
    try_creating(cache, order, answer, tries_left - 1);
  };

  cache.store_queue().run<Vacancy>(find_vacancy, [=, &cache](const Result<Vacancy>& vacancy) {
    if (!vacancy) return answer(vacancy.problem());
    if (vacancy->earlier_code) {
      return cache.with_room(*vacancy->earlier_code, serve(cache, answer_or_retry, order->let_in));
    }
    if (vacancy->bytes_used >= cache.settings().max_data_bytes) {
      return answer(problems::server_full());
    }
    open_room(cache, order, answer_or_retry);
  });
}

RoomKind kind_of(const CreateRoom& request) {
  return request.solo.value_or(false) ? RoomKind::solo : RoomKind::hosted;
}

// An identical request has passed the same check of the password. An older room has no
// fingerprint, so only its game and kind are compared.
bool was_made_by(const RoomRecord& room, const CreateRoom& request) {
  if (room.request) return *room.request == fingerprint_of(request);
  return room.game == request.game && room.kind == kind_of(request);
}

}  // namespace

void find_or_create(RoomCache& cache, RoomOrder order, const Callback<Created>& answer) {
  if (cache.is_stopping()) return answer(problems::unavailable());
  try_creating(cache, std::make_shared<const RoomOrder>(std::move(order)), answer, 3);
}

Result<RoomOrder> order_for(const Games& games, CreateRoom request) {
  const Result<const Game*> game = game_named(games, request.game);
  if (!game) return game.problem();
  if (const Verdict good = check_key(request.key); !good) return good.problem();

  const auto asked = std::make_shared<const CreateRoom>(std::move(request));
  RoomOrder order{.is_large = has_long_list(*asked)};
  if (asked->key) order.key = hash_of(*asked->key);
  order.open = [game = *game, asked](RoomCode code, const Moment& moment) {
    return Room::open(*game, std::move(code), kind_of(*asked), *asked, moment);
  };
  order.let_in = [asked](LiveRoom& room) -> Result<Created> {
    if (asked->key && !was_made_by(room.room().record(), *asked)) return problems::key_reused();
    return room.issue_hosts_token();
  };
  return order;
}

bool has_long_list(const json::Value& options) {
  const auto is_long = [](const auto& option) {
    return option.value().is_array() && option.value().get_array().size() > longest_short_list;
  };
  return options.is_object() && std::ranges::any_of(options.get_object(), is_long);
}

bool has_long_list(const CreateRoom& request) {
  return request.options && has_long_list(*request.options);
}

Result<const Game*> game_named(const Games& games, const std::string& id) {
  if (const Game* game = find_game(games, id)) return game;
  return refuse(Code::bad_request,
                "The field \"game\" names no game here: " + text::quote(id) + ".");
}

}  // namespace parlour
