#include "rooms/requests/backgrounds.hpp"

#include "rooms/requests/serving.hpp"
#include "rooms/state/pictures.hpp"

namespace parlour {

void Backgrounds::get(const RoomCode& code, Callback<Picture> answer) {
  if (code.text().empty()) return answer(problems::no_room());
  if (!reading_.add(code, std::move(answer))) return;

  const auto read = [code](Store& store) -> Result<Picture> {
    const std::optional<StoredRoom> stored = store.peek(code);
    if (!stored) return problems::no_room();
    std::optional<std::string> bytes = store.read_picture(stored->claim.id);
    if (!bytes) return refuse(Code::not_found, "This room has no picture.");
    return Picture{*picture_type(*bytes), std::move(*bytes)};
  };
  cache_.store_queue().run<Result<Picture>>(read, [this, code](const auto& found) {
    reading_.finish(code, found ? *found : found.problem());
  });
}

void Backgrounds::set(const Caller& caller, std::optional<std::string> bytes,
                      Callback<std::monostate> answer) {
  auto set_if_space = [this, caller, bytes = std::move(bytes),
                       answer = std::move(answer)](const Result<std::int64_t>& used) mutable {
    if (!used) return answer(used.problem());
    const bool is_full = bytes && *used >= cache_.settings().max_data_bytes;
    auto replace = [is_full, bytes = std::move(bytes)](LiveRoom& room) mutable -> Verdict {
      return is_full ? problems::server_full() : room.room().set_picture(std::move(bytes));
    };
    handle_for_host(cache_, caller, std::move(answer), std::move(replace));
  };
  cache_.store_queue().run<std::int64_t>(&Store::bytes_used, std::move(set_if_space));
}

}  // namespace parlour
