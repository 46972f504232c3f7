#include "client.hpp"

#include "rooms/secrets.hpp"

namespace parlour::simulator {
namespace {

std::string room_command(Random& random) {
  const SeatId seat{random.between(1, 4)};
  const std::string name = "Renamed " + std::string(1, static_cast<char>(random.between('a', 'z')));
  if (random.one_in(3)) return json::write(Rename{{}, seat, name});
  if (random.one_in(10)) return json::write(Remove{{}, seat});
  return json::write(Restore{{}, seat});
}

}  // namespace

Client::Client(World& world, const Playbook& playbook, std::string code, std::string name)
    : Device(world),
      playbook_(playbook),
      name_(std::move(name)),
      key_(draw_token(world.random)),
      options_(world.random.pick(playbook.options)),
      uses_socket_(!world.random.one_in(3)),
      caller_{std::move(code)},
      actor_{.host = caller_.code.empty()} {}

Client::Client(World& world, const Playbook& playbook, Caller caller, Actor actor,
               std::vector<std::string> own_commands)
    : Client(world, playbook, caller.code, "") {
  caller_ = std::move(caller);
  actor_ = actor;
  own_commands_ = std::move(own_commands);
}

Client::~Client() {
  if (socket_) socket_->hang_up();
}

void Client::tick(bool makes_moves) {
  if (caller_.token.empty()) return ask_to_enter();
  if (makes_moves && unanswered_.size() < 3) make_move();
  uses_socket_ ? send_by_socket() : send_by_post();
  if (world_.random.one_in(uses_socket_ ? 200 : 10)) look_around();
}

bool Client::is_removed() const {
  const Roster roster = match_in(world_.disk.rooms.at(code())).roster;
  return actor_.seat && roster.at(index_of(*actor_.seat)).removed;
}

void Client::ask_to_enter() {
  if (world_.timeline.now() < retries_at_) return;
  retries_at_ = world_.timeline.now() + patience;
  const auto enter = [this](const std::string& code, const auto& entry) {
    if (!caller_.token.empty()) {
      return world_.ledger.expect(code == caller_.code && entry.seat == actor_.seat,
                                  "one key gave two rooms or two seats");
    }
    caller_ = {code, entry.token};
    actor_.seat = entry.seat;
  };

  if (actor_.host) {
    const CreateRoom request{.game = std::string{playbook_.game.traits().id},
                             .options = *json::parse(options_),
                             .key = key_};
    const auto answer = over_http<Created>(
        [this](const Created& room) { world_.ledger.check_token(room.code, room.token); },
        [enter](const Created& room) { enter(room.code, room); });
    world_.network.request([=](Process& server) { server.rooms().create(request, answer); });
  } else {
    const auto answer = over_http<Joined>(
        [this](const Joined& seat) { world_.ledger.check_token(code(), seat.token); },
        [this, enter](const Joined& seat) { enter(code(), seat); });
    world_.network.request([code = code(), request = JoinRoom{name_, key_}, answer](
                               Process& server) { server.rooms().join(code, request, answer); });
  }
}

void Client::make_move() {
  const auto stored = world_.disk.rooms.find(code());
  if (stored == world_.disk.rooms.end() || (actor_.host && !world_.random.one_in(8))) return;
  const SavedMatch saved = match_in(stored->second);
  if (saved.roster.size() < (actor_.seat ? index_of(*actor_.seat) + 1 : 3)) return;
  if (actor_.seat && saved.roster[index_of(*actor_.seat)].erased) return;

  const bool is_a_move = !actor_.host || !world_.random.one_in(4);
  const std::string drawn = is_a_move ? draw_move(saved) : room_command(world_.random);
  // A pupil's name that is typed before they are erased, and arrives after, rightly stays. It could
  // not be told from one that was overlooked.
  if (drawn.find("Pupil ") != std::string::npos) return;
  json::Value command = *json::parse(drawn);
  command.as_object()["client"] = key_;
  command.as_object()["n"] = ++last_n_;
  if (is_a_move) command.as_object()["move"] = moves_[last_n_] = ++world_.last_move;
  unanswered_.push_back(std::move(command));
}

std::string Client::draw_move(const SavedMatch& saved) {
  if (!own_commands_.empty() && world_.random.one_in(8)) return world_.random.pick(own_commands_);
  return playbook_.command(saved, actor_, world_.random);
}

void Client::send_by_post() {
  if (unanswered_.empty()) return;
  const json::Value command = unanswered_.front();
  const std::int64_t n = command.at("n").as_int64();
  if (n == last_sent_n_ && world_.timeline.now() < retries_at_) return;
  last_sent_n_ = n;
  retries_at_ = world_.timeline.now() + patience;

  const auto answer =
      over_http<Reply>([this](const Reply& reply) { check(*json::parse(json::write(reply)), 0); },
                       [this](const Reply& reply) { receive(*json::parse(json::write(reply))); });
  world_.network.request([caller = caller_, command, answer](Process& server) {
    server.rooms().command(caller, command, answer);
  });
}

void Client::send_by_socket() {
  const Time now = world_.timeline.now();
  if (unanswered_.empty()) retries_at_ = now + 5 * patience;
  if (!socket_ || !socket_->is_open() || now >= retries_at_) {
    if (socket_) socket_->hang_up();
    socket_ = std::make_shared<Socket>(
        world_, [this, least = version_](const json::Value& message) { check(message, least); },
        [this](const json::Value& message) { receive(message); });
    socket_->open(caller_, /*takes_patches=*/!world_.random.one_in(3));
    last_sent_n_ = 0;
    retries_at_ = now + 5 * patience;
  }
  for (const json::Value& command : unanswered_) {
    if (command.at("n").as_int64() <= last_sent_n_) continue;
    last_sent_n_ = command.at("n").as_int64();
    socket_->command(command);
  }
}

void Client::look_around() {
  const auto see = over_http<std::string>(
      [this, least = version_](const std::string& view) { check(*json::parse(view), least); },
      [this](const std::string& view) { receive(*json::parse(view)); });
  const auto review = over_http<std::string>(
      [this](const std::string& steps) { world_.ledger.check_export(code(), *json::parse(steps)); },
      [](const std::string&) {});
  const bool exports = actor_.host && world_.random.one_in(4);
  world_.network.request([=, caller = caller_](Process& server) {
    Rooms& rooms = server.rooms();
    exports ? rooms.export_object(caller, review) : rooms.view(caller, see);
  });
}

void Client::check(const json::Value& message, std::int64_t least_version) {
  const std::string_view result = json::text_field(message, "result");
  if (!result.empty()) {
    const auto move = moves_.find(message.at("n").as_int64());
    if (move != moves_.end()) world_.ledger.check_reply(code(), move->second, result);
  } else if (message.as_object().contains("error")) {
    world_.ledger.expect(false, "a good command was called bad");
  } else {
    world_.ledger.check_view(code(), message);
    world_.ledger.expect(message.at("version").as_int64() >= least_version, "a version went back");
  }
}

void Client::receive(const json::Value& message) {
  if (const json::Value* version = message.as_object().if_contains("version")) {
    version_ = std::max(version_, version->as_int64());
  }
  if (!message.as_object().contains("result")) return;
  if (uses_socket_) retries_at_ = world_.timeline.now() + 5 * patience;
  std::erase_if(unanswered_,
                [&](const json::Value& command) { return command.at("n") == message.at("n"); });
}

}  // namespace parlour::simulator
