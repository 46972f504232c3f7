#include "rooms/serving.hpp"

namespace parlour {

void with_callers_room(Lodge& lodge, const Caller& caller, Answer<LiveRoom*> use) {
  const std::string code = tidy_code(caller.code);
  if (!is_invitation(caller.token) || code.empty()) return lodge.with_room(code, std::move(use));

  const std::string hash = hash_of(caller.token);
  const auto knows_token = [hash](LiveRoom& room) { return bool{room.room().actor_for(hash)}; };
  if (LiveRoom* room = lodge.find(code); room && knows_token(*room)) {
    return lodge.with_room(code, std::move(use));
  }

  const auto is_invited = [code, hash](Store& store) {
    const std::optional<StoredRoom> stored = store.peek(code);
    return stored && store.is_invited(stored->claim.id, hash);
  };
  lodge.errands().run<bool>(is_invited, [=, &lodge](const Result<bool>& invited) {
    if (!invited) return use(invited.problem());
    lodge.with_room(code, [=](const Result<LiveRoom*>& found) {
      if (found && *invited && !knows_token(**found)) {
        LiveRoom& room = **found;
        room.attend([&] { room.room().issue_hosts_pass(caller.token, room.moment().now); });
      }
      use(found);
    });
  });
}

}  // namespace parlour
