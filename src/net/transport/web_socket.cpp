#include "net/transport/web_socket.hpp"

#include <boost/beast/websocket/stream.hpp>

#include "net/conversation.hpp"
#include "net/transport/corked_stream.hpp"

namespace parlour::net {
namespace {

namespace websocket = boost::beast::websocket;

// Beast's own write takes ten times as long to say this.
std::string text_frame_header(std::size_t size) {
  constexpr char whole_text = '\x81';
  if (size < 126) return {whole_text, static_cast<char>(size)};

  const bool fits_two_bytes = size <= 0xffff;
  std::string header{whole_text, fits_two_bytes ? '\x7e' : '\x7f'};
  for (int shift = fits_two_bytes ? 8 : 56; shift >= 0; shift -= 8) {
    header += static_cast<char>(size >> shift);
  }
  return header;
}

class WebSocket final : public Connection,
                        public Conversation,
                        public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Connections& connections, Socket socket, Place place, const Call& call)
      : Conversation(connections.service, call),
        traffic_(connections.service.traffic),
        place_(std::move(place)),
        counted_(connections.sockets),
        stream_(std::move(socket), connections.corks, connections.unsent_messages) {
    std::ignore = counted_.resize(1);
    connections.add(*this);
  }

  void start(const RawRequest& upgrade) {
    cork().set_owner(weak_from_this());
    // Beast would close on a large message without saying why.
    stream_.read_message_max(0);
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "Parlour");
    }));
    stream_.control_callback([this](websocket::frame_type type, std::string_view payload) {
      if (type == websocket::frame_type::pong) hear_pong(payload);
    });
    ErrorCode error;
    stream_.accept(upgrade, error);
    error ? end() : read();
  }

  void on_second() override { pass_a_second(); }

  void wind_down() override {
    // The rooms close the others, once their last replies are out.
    if (!is_subscribed()) close(refuse(Code::unavailable, "The server is stopping."));
  }

  void end() override {
    leave();
    drop();
  }

 private:
  CorkedStream& cork() { return stream_.next_layer(); }

  void read() {
    stream_.async_read_some(asio::buffer(piece_),
                            [self = shared_from_this()](ErrorCode error, std::size_t size) {
                              if (error) return self->end();
                              self->take({self->piece_.data(), size});
                              self->read();
                            });
  }

  void take(std::string_view piece) {
    if (start_of_message_.size() + piece.size() > limits::command_bytes) {
      return close(too_large("A message", limits::command_bytes));
    }
    if (start_of_message_.empty() && stream_.is_message_done()) return hear(piece);
    start_of_message_ += piece;
    if (!stream_.is_message_done()) return;
    std::string message;
    message.swap(start_of_message_);
    hear(message);
  }

  std::weak_ptr<SocketSink> as_sink() override { return weak_from_this(); }

  void write_message(std::string_view message) override {
    if (!can_write()) return;
    cork().append(text_frame_header(message.size()));
    cork().append(message);
  }

  void write_ping(std::string_view payload) override {
    if (!can_write()) return;
    ErrorCode ignored;
    stream_.ping({payload.data(), payload.size()}, ignored);
  }

  // Beast's own close would block. Reading goes on until the client's close frame ends it.
  void write_close() override {
    constexpr std::string_view normal_closure = "\x88\x02\x03\xe8";
    if (can_write()) cork().seal(normal_closure);
  }

  // The read fails next, and that ends the conversation.
  void drop() override {
    is_dropped_ = true;
    cork().close();
  }

  bool can_write() {
    if (!is_dropped_ && cork().is_backed_up()) {
      ++traffic_.slow_readers;
      drop();
    }
    return !is_dropped_ && stream_.is_open();
  }

  Traffic& traffic_;
  Place place_;
  Budget::Share counted_;
  websocket::stream<CorkedStream, false> stream_;
  // Nearly every command fits one piece, so an idle socket needs no more than this.
  std::array<char, 192> piece_{};
  std::string start_of_message_;
  bool is_dropped_ = false;
};

}  // namespace

void serve_web_socket(Connections& connections, Socket socket, Place place,
                      const RawRequest& upgrade, const Call& call) {
  std::make_shared<WebSocket>(connections, std::move(socket), std::move(place), call)
      ->start(upgrade);
}

}  // namespace parlour::net
