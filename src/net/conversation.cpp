#include "net/conversation.hpp"

#include "net/messages.hpp"
#include "rooms/secrets.hpp"

namespace parlour::net {

Conversation::Conversation(Service& service, const Call& call)
    : service_(service),
      attempt_(call.code_attempt()),
      caller_(std::make_unique<Caller>(call.caller)) {
  patience_.start(limits::greeting_seconds);
}

void Conversation::send(std::string_view message) {
  is_welcome_ = true;
  if (!is_closing_) write_message(message);
}

void Conversation::probe() {
  if (!is_closing_) write_ping(pings_.probe(Instant::clock::now()));
}

void Conversation::close(const Problem& why) {
  if (is_closing_) return;
  is_closing_ = true;
  // Someone who was in the room when it was deleted has guessed nothing.
  complain(is_welcome_ ? why : service_.guard.screen(why, attempt_, Instant::clock::now()));
  write_close();
  patience_.start(limits::parting_seconds);
}

void Conversation::hear(std::string_view message) {
  if (is_closing_) return;
  Result<json::Value> tree = json::parse(message);
  if (!tree) return complain(tree.problem());

  const std::string_view type = json::text_field(*tree, "type");
  if (type == "ping") {
    const Time now =
        subscription_ ? subscription_->now() : std::chrono::floor<Millis>(Time::clock::now());
    return write_message(json::write(Pong{now}));
  }
  if (subscription_) return subscription_->command(std::move(*tree));
  if (type == Hello::type) return greet(*tree);
  close(refuse(Code::bad_token, "The first message must be a hello with a token."));
}

void Conversation::hear_pong(std::string_view payload) {
  const std::optional<Millis> round_trip = pings_.pong(payload, Instant::clock::now());
  if (round_trip && subscription_) subscription_->measured(*round_trip);
  if (pings_.take_answer_to_probe() && subscription_) subscription_->note_sign_of_life();
}

void Conversation::pass_a_second() {
  if (patience_.runs_out_after(1)) {
    if (is_closing_) return drop();
    return close(refuse(Code::bad_request, "No hello came in time."));
  }
  if (is_closing_ || !subscription_) return;
  const PingTracker::Due due = pings_.after_a_second(subscription_->wants_round_trips());
  if (due == PingTracker::Due::ping) write_ping(pings_.ping(Instant::clock::now()));
  // Phones suspend sockets without closing them, so nobody is there to be told.
  if (due == PingTracker::Due::give_up) drop();
}

void Conversation::leave() {
  is_closing_ = true;
  subscription_.reset();
}

void Conversation::greet(const json::Value& hello) {
  Result<Hello> said = json::read<Hello>(hello);
  if (!said) return complain(said.problem());
  const std::unique_ptr<Caller> caller = std::move(caller_);
  caller->token = std::move(said->token);
  attempt_.by_invitation = is_invitation(caller->token);
  patience_.stop();
  // Ahead of the first view, so that the view's size is no part of the round trip.
  write_ping(pings_.ping(Instant::clock::now()));
  subscription_ = service_.rooms.connect(*caller, as_sink(), said->patches.value_or(false));
}

void Conversation::complain(const Problem& problem) {
  write_message(json::write(SocketError{.error = problem}));
}

}  // namespace parlour::net
