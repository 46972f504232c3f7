// The requests that need no token.

#include <stdexcept>

#include "base/text.hpp"
#include "rooms/pictures.hpp"
#include "rooms/serving.hpp"

namespace parlour {
namespace {

struct Vacancy {
  std::optional<std::string> earlier_code;
  std::int64_t bytes_used = 0;
};

Verdict check_key(const std::optional<std::string>& key) {
  if (!key || (!key->empty() && key->size() <= 200)) return accept();
  return refuse(Code::bad_request, "The field \"key\" holds from 1 to 200 bytes.");
}

Result<Created> let_host_in(LiveRoom& room) {
  const Moment moment = room.moment();
  Created created = room.room().issue_hosts_pass(draw_token(moment.random), moment.now);
  if (created.seat) room.hear_from(*created.seat);
  return created;
}

// Another request may take the code, or the key, before this one is saved: hence the tries.
void create_room(Lodge& lodge, const Game& game, const std::shared_ptr<const CreateRoom>& request,
                 const Answer<Created>& answer, int tries_left) {
  const auto find_vacancy = [request](Store& store) {
    return Vacancy{request->key ? store.code_for_key(hash_of(*request->key)) : std::nullopt,
                   store.bytes_used()};
  };
  const Answer<Created> answer_or_retry = [=, &lodge, &game](Result<Created> created) {
    const bool was_beaten = !created && created.problem().reason == claim_lapsed;
    if (!was_beaten || tries_left == 0) return answer(std::move(created));
    create_room(lodge, game, request, answer, tries_left - 1);
  };

  lodge.errands().run<Vacancy>(find_vacancy, [=, &lodge, &game](const Result<Vacancy>& vacancy) {
    if (!vacancy) return answer(vacancy.problem());
    if (vacancy->earlier_code) {
      return lodge.with_room(*vacancy->earlier_code, serve(answer_or_retry, let_host_in));
    }
    if (vacancy->bytes_used >= lodge.settings().max_data_bytes) {
      return answer(problems::server_full());
    }
    const RoomKind kind = request->solo.value_or(false) ? RoomKind::solo : RoomKind::hosted;
    Result<Room> room = Room::open(game, lodge.unused_code(), kind, *request, lodge.moment());
    if (!room) return answer(room.problem());
    answer_in_line(lodge.add_new(*std::move(room)), answer_or_retry, let_host_in);
  });
}

Result<RoomFacts> facts_of(LiveRoom& room) { return room.room().facts(); }

// A damaged room must not pass for a failing store, or looking it up would fail the health check.
Result<RoomFacts> stored_facts(const Games& games, const std::string& code,
                               const std::optional<StoredRoom>& stored) {
  if (!stored) return problems::no_room();
  try {
    return Room::restore(games, code, stored->records).facts();
  } catch (const std::runtime_error&) {
    return problems::unavailable();
  }
}

}  // namespace

void Rooms::create(CreateRoom request, const Answer<Created>& answer) {
  const Game* game = find_game(lodge_->games(), request.game);
  if (!game) {
    return answer(refuse(Code::bad_request, "The field \"game\" names no game here: " +
                                                text::quote(request.game) + "."));
  }
  if (const Verdict good = check_key(request.key); !good) return answer(good.problem());
  if (lodge_->is_stopping()) return answer(problems::unavailable());
  create_room(*lodge_, *game, std::make_shared<const CreateRoom>(std::move(request)), answer, 3);
}

// A typed code may reach a process that is not the room's, so this takes nothing over.
void Rooms::look_up(const std::string& typed, Answer<RoomFacts> answer) {
  const std::string code = tidy_code(typed);
  if (code.empty() || lodge_->find(code) || lodge_->is_stopping()) {
    return lodge_->with_room(code, serve(std::move(answer), facts_of));
  }
  const auto peek = [code, &games = lodge_->games()](Store& store) {
    return stored_facts(games, code, store.peek(code));
  };
  lodge_->errands().run<Result<RoomFacts>>(peek, [=, this](const auto& peeked) {
    if (!peeked) return answer(peeked.problem());
    const Result<RoomFacts>& facts = *peeked;
    const bool is_missing = !facts && facts.problem().is(Code::no_room);
    if (!is_missing || !lodge_->standing_game(code)) return answer(facts);
    lodge_->with_room(code, serve(answer, facts_of));
  });
}

void Rooms::check_name(const std::string& code, std::string name, Answer<NameCheck> answer) {
  const auto check = [name = std::move(name)](LiveRoom& room) {
    return room.room().check_name(name);
  };
  lodge_->with_room(tidy_code(code), serve(std::move(answer), check));
}

void Rooms::join(const std::string& code, JoinRoom request, Answer<Joined> answer) {
  if (const Verdict good = check_key(request.key); !good) return answer(good.problem());
  const auto seat = [request = std::move(request)](LiveRoom& room) { return room.join(request); };
  lodge_->with_room(tidy_code(code), serve(std::move(answer), seat));
}

// A class asks for the picture all at once, and one reading serves all who wait for it.
void Rooms::picture(const std::string& typed, Answer<Picture> answer) {
  const std::string code = tidy_code(typed);
  if (code.empty()) return answer(problems::no_room());
  std::vector<Answer<Picture>>& waiting = awaiting_pictures_[code];
  waiting.push_back(std::move(answer));
  if (waiting.size() > 1) return;

  const auto read = [code](Store& store) -> Result<Picture> {
    const std::optional<StoredRoom> stored = store.peek(code);
    if (!stored) return problems::no_room();
    std::optional<std::string> bytes = store.read_picture(stored->claim.id);
    if (!bytes) return refuse(Code::not_found, "This room has no picture.");
    return Picture{*picture_type(*bytes), std::move(*bytes)};
  };
  lodge_->errands().run<Result<Picture>>(read, [this, code](const auto& found) {
    const auto all = awaiting_pictures_.extract(code);
    for (const Answer<Picture>& each : all.mapped()) each(found ? *found : found.problem());
  });
}

}  // namespace parlour
