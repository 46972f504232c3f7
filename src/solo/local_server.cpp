#include "solo/local_server.hpp"

#include "solo/requests.hpp"

namespace parlour::solo {

class LocalServer::Socket final : public SocketSink, public std::enable_shared_from_this<Socket> {
 public:
  Socket(LocalServer& server, int number) : server_(server), number_(number) {}

  void hear(Send& sent) {
    const std::string_view type = json::text_field(sent.message, "type");
    if (!subscription_) {
      const Caller caller{sent.code, std::string{json::text_field(sent.message, "token")}};
      subscription_ = server_.rooms_->connect(caller, weak_from_this());
    } else if (type == "ping") {
      send(json::write(Pong{subscription_->now()}));
    } else {
      subscription_->command(std::move(sent.message));
    }
  }

  void send(std::string_view message) override {
    server_.effects_.deliveries.push_back({number_, {std::string{message}}});
  }

  // The page that would answer is the one that is running this.
  void probe() override {
    server_.tasks_.on_rooms_thread([socket = weak_from_this()] {
      if (const auto open = socket.lock()) open->subscription_->note_sign_of_life();
    });
  }

  void close(const Problem& why) override { send(json::write(SocketError{.error = why})); }

 private:
  LocalServer& server_;
  int number_;
  std::unique_ptr<Subscription> subscription_;
};

std::string LocalServer::step(std::string_view text) {
  auto step = json::restore<Step>(text);
  tasks_.set_time(step.now, step.date);
  std::visit([this](auto& event) { handle(event); }, step.event);
  tasks_.run();
  effects_.writes = store_.value().take_writes();
  effects_.alarm = tasks_.alarm();
  return json::write(std::exchange(effects_, {}));
}

void LocalServer::handle(Start& start) {
  store_.emplace(std::move(start.saved));
  rooms_.emplace(games_, *store_, tasks_, tasks_, RoomsSettings{.rate_limits = false},
                 start.seed ? Random{static_cast<std::uint64_t>(*start.seed)} : Random{});
}

void LocalServer::handle(Request& request) {
  serve_request(rooms_.value(), std::move(request), [this](Result<std::string> answer) {
    if (answer) {
      effects_.answer = json::Raw{*std::move(answer)};
    } else {
      effects_.error = answer.problem();
    }
  });
}

void LocalServer::handle(Send& send) {
  std::shared_ptr<Socket>& socket = sockets_[send.socket];
  if (!socket) socket = std::make_shared<Socket>(*this, send.socket);
  socket->hear(send);
}

void LocalServer::handle(Close& close) { sockets_.erase(close.socket); }

}  // namespace parlour::solo
