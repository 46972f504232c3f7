#include "rooms/requests/serving.hpp"

namespace parlour {

bool is_invited(Store& store, const RoomCode& code, const TokenHash& hash) {
  const std::optional<StoredRoom> stored = store.peek(code);
  return stored && store.is_invited(stored->claim.id, hash);
}

void with_callers_room(RoomCache& cache, const Caller& caller, Callback<LiveRoom*> use) {
  const RoomCode code = tidy_code(caller.code);
  if (!is_invitation(caller.token) || code.text().empty()) {
    return cache.with_room(code, std::move(use));
  }

  const TokenHash hash = hash_of(caller.token);
  const auto knows_token = [hash](LiveRoom& room) {
    return bool{room.room().seating().actor_for(hash)};
  };
  if (LiveRoom* room = cache.find(code); room && knows_token(*room)) {
    return cache.with_room(code, std::move(use));
  }

  const auto ask = [code, hash](Store& store) { return is_invited(store, code, hash); };
  cache.store_queue().run<bool>(ask, [=, &cache](const Result<bool>& invited) {
    if (!invited) return use(invited.problem());
    cache.with_room(code, [=, &cache](const Result<LiveRoom*>& found) {
      if (found && *invited && !knows_token(**found)) {
        LiveRoom& room = **found;
        cache.update(room,
                     [&] { room.room().seating().issue_hosts_pass(hash, room.moment().date); });
      }
      use(found);
    });
  });
}

Verdict check_key(const std::optional<std::string>& key) {
  if (!key || (!key->empty() && key->size() <= 200)) return accept();
  return refuse(Code::bad_request, "The field \"key\" holds from 1 to 200 bytes.");
}

}  // namespace parlour
