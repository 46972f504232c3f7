#include "rooms/rooms.hpp"

#include "rooms/cache/maintenance.hpp"
#include "rooms/requests/backgrounds.hpp"
#include "rooms/requests/commands.hpp"
#include "rooms/requests/creation.hpp"
#include "rooms/requests/exports.hpp"
#include "rooms/requests/look_up.hpp"
#include "rooms/requests/queries.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour {

struct Rooms::Parts {
  Parts(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
        const Random& random)
      : cache(std::move(games), store, clock, threads, std::move(settings), random),
        maintenance(cache, store, threads),
        backgrounds(cache),
        queries(cache) {}

  RoomCache cache;
  Maintenance maintenance;
  Backgrounds backgrounds;
  Queries queries;
};

Rooms::Rooms(Games games, Store& store, Clock& clock, Threads& threads, RoomsSettings settings,
             const Random& random)
    : parts_(std::make_unique<Parts>(std::move(games), store, clock, threads, std::move(settings),
                                     random)),
      cache_(parts_->cache) {}

Rooms::~Rooms() = default;

void Rooms::create(CreateRoom request, const Callback<Created>& answer) {
  Result<RoomOrder> order = order_for(cache_.games(), std::move(request));
  if (!order) return answer(order.problem());
  find_or_create(cache_, *std::move(order), answer);
}

void Rooms::look_up(const std::string& code, Callback<RoomFacts> answer) {
  look_up_room(cache_, tidy_code(code), std::move(answer));
}

void Rooms::check_name(const std::string& code, std::string name, Callback<NameCheck> answer) {
  const auto check = [name = std::move(name)](LiveRoom& room) {
    return room.room().seating().check_name(name);
  };
  cache_.with_room(tidy_code(code), serve(cache_, std::move(answer), check));
}

void Rooms::join(const std::string& code, JoinRoom request, Callback<Joined> answer) {
  if (const Verdict good = check_key(request.key); !good) return answer(good.problem());
  const auto seat = [request = std::move(request)](LiveRoom& room) { return room.join(request); };
  cache_.with_room(tidy_code(code), serve(cache_, std::move(answer), seat));
}

void Rooms::command(const Caller& caller, json::Value command, Callback<Reply> answer) {
  send_command(cache_, caller, std::move(command), std::move(answer));
}

void Rooms::view(const Caller& caller, Callback<std::string> answer) {
  Subscription::view_once(cache_, caller, std::move(answer));
}

std::unique_ptr<Subscription> Rooms::view_after(const Caller& caller, Version after,
                                                Callback<std::string> answer, bool follows) {
  Watcher poll{
      .kind = Watcher::Kind::poll, .follows = follows, .seen = after, .answer = std::move(answer)};
  return std::make_unique<Subscription>(cache_, caller, std::move(poll));
}

std::unique_ptr<Subscription> Rooms::connect(const Caller& caller, std::weak_ptr<SocketSink> sink,
                                             bool takes_patches) {
  Watcher socket{
      .kind = Watcher::Kind::socket, .takes_patches = takes_patches, .sink = std::move(sink)};
  return std::make_unique<Subscription>(cache_, caller, std::move(socket));
}

void Rooms::query(const Caller& caller, json::Value query, Callback<std::string> answer) {
  parts_->queries.ask(caller, std::move(query), std::move(answer));
}

void Rooms::export_object(const Caller& caller, Callback<std::string> answer) {
  parlour::export_object(cache_, caller, std::move(answer));
}

void Rooms::open_export(const Caller& caller, Callback<Export> answer) {
  parlour::open_export(cache_, caller, std::move(answer));
}

void Rooms::erase(const Caller& caller, Callback<std::monostate> answer) {
  handle_for_host(cache_, caller, std::move(answer), [](LiveRoom& room) {
    room.erase();
    return accept();
  });
}

void Rooms::picture(const std::string& code, Callback<Picture> answer) {
  parts_->backgrounds.get(tidy_code(code), std::move(answer));
}

void Rooms::set_picture(const Caller& caller, std::optional<std::string> bytes,
                        Callback<std::monostate> answer) {
  parts_->backgrounds.set(caller, std::move(bytes), std::move(answer));
}

void Rooms::check_health(Callback<std::monostate> answer) {
  if (cache_.is_stopping()) return answer(problems::unavailable());
  cache_.store_queue().check_health(std::move(answer));
}

RoomsCounts Rooms::counts() const { return cache_.counts(); }

void Rooms::stop(Task done) { cache_.stop(std::move(done)); }

}  // namespace parlour
