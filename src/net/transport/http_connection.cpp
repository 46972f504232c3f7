#include "net/transport/http_connection.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/read_size.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "net/temporary_file.hpp"
#include "net/timing.hpp"
#include "net/transport/web_socket.hpp"

namespace parlour::net {
namespace {

namespace http = boost::beast::http;

Request plain_request(const RawRequest& raw, const Ip& peer) {
  Request request{peer, raw.method_string(), raw.target()};
  for (const auto& field : raw) {
    request.headers.emplace_back(ascii_lower(field.name_string()), field.value());
  }
  return request;
}

// About what a request's line and headers take in memory. Many short headers take far more there
// than on the wire, and all is kept twice: by the parser, and as a plain request.
std::size_t memory_of_head(const RawRequest& raw) {
  constexpr std::size_t bytes_per_field = 80;
  std::size_t bytes = raw.method_string().size() + raw.target().size();
  for (const auto& field : raw) {
    bytes += bytes_per_field + field.name_string().size() + field.value().size();
  }
  return 2 * bytes;
}

std::string response_head(const Response& response, bool keep_alive) {
  const std::string reason = http::obsolete_reason(http::int_to_status(response.status));
  return "HTTP/1.1 " + std::to_string(response.status) + " " + reason + "\r\n" +
         header_lines(response) + "Connection: " + (keep_alive ? "keep-alive" : "close") +
         "\r\n\r\n";
}

// Nothing, if the client has simply gone.
std::optional<Problem> fault_in_request(ErrorCode error) {
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    return too_large("The headers", limits::header_bytes);
  }
  const bool is_malformed = error.category() == make_error_code(http::error::bad_method).category();
  if (!is_malformed || error == http::error::end_of_stream) return std::nullopt;
  return refuse(Code::bad_request, "This is not valid HTTP: " + error.message() + ".");
}

class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Connections& connections, Socket socket, Place place, const Ip& peer)
      : connections_(connections),
        socket_(std::move(socket)),
        place_(std::move(place)),
        memory_(connections.requests),
        peer_(peer) {
    connections.add(*this);
  }

  void read_head() {
    parser_.emplace();
    parser_->header_limit(limits::header_bytes);
    // The route's limit applies once the route is known.
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    is_idle_ = true;
    patience_.start(limits::greeting_seconds);
    if (input_.size() == 0) return read_more_head();
    // The client sent this request behind the last. Other connections get their turn first.
    asio::post(socket_.get_executor(), [next = then(&HttpConnection::on_head_bytes)] { next({}); });
  }

  void on_second() override {
    // When no place is free, silent connections give theirs up sooner.
    const bool is_in_the_way = is_idle_ && connections_.places.left() == 0;
    if (patience_.runs_out_after(is_in_the_way ? 4 : 1)) end();
  }

  void wind_down() override {
    is_last_ = true;
    ErrorCode ignored;
    if (is_idle_ && !parser_->got_some() && socket_.available(ignored) == 0) end();
  }

  void end() override {
    ErrorCode ignored;
    socket_.close(ignored);
    // The room's answer holds this connection, and the caller may be walking the list of them.
    if (waiting_) asio::post(socket_.get_executor(), [self = shared_from_this()] {});
    waiting_.reset();
    rest_.reset();
  }

 private:
  using Step = void (HttpConnection::*)(ErrorCode, std::size_t);

  // One type for every handler, so that Beast's reader is compiled once.
  struct Next {
    void operator()(ErrorCode error, std::size_t size = 0) const { ((*self).*step)(error, size); }

    std::shared_ptr<HttpConnection> self;
    Step step;
  };

  Next then(Step step) { return {shared_from_this(), step}; }

  void read_more_head() {
    const std::size_t size = boost::beast::read_size(input_, limits::header_bytes);
    if (size == 0) return on_head(http::error::buffer_overflow);
    const asio::mutable_buffer space = input_.prepare(size);
    if (!count_memory()) return turn_down(too_busy());
    socket_.async_read_some(space, then(&HttpConnection::on_head_bytes));
  }

  // Beast's own reader would not return until the head was whole, so none of it could be counted.
  void on_head_bytes(ErrorCode error, std::size_t size) {
    input_.commit(size);
    if (error == asio::error::eof && parser_->got_some()) error = http::error::partial_message;
    if (!error) input_.consume(parser_->put(input_.data(), error));
    head_memory_ = memory_of_head(parser_->get());
    error == http::error::need_more ? read_more_head() : on_head(error);
  }

  // False if the server cannot spare what this request holds.
  bool count_memory() {
    const std::size_t bytes = input_.capacity() + head_memory_ + parser_->get().body().size();
    return memory_.resize(bytes > limits::small_request_bytes ? bytes : 0);
  }

  // A proxy's connection counts against the client whose request it last carried.
  Verdict count_for(const Ip& client) {
    if (client == peer_) return accept();
    place_.of_address.reset();
    Result<AddressCounts::Ticket> ticket = connections_.service.guard.count_connection(client);
    if (!ticket) return ticket.problem();
    place_.of_address = std::move(*ticket);
    return accept();
  }

  void on_head(ErrorCode error) {
    is_idle_ = false;
    if (error) return fail(error);
    const RawRequest& raw = parser_->get();
    // A proxy might see this body end elsewhere, and the rest would pass for a request.
    if (raw.count(http::field::transfer_encoding) > 0 && !parser_->chunked()) {
      is_last_ = true;
      return fail(http::error::bad_transfer_encoding);
    }
    Result<Call> call = connections_.service.admit(plain_request(raw, peer_));
    if (!call) return turn_down(call.problem());
    if (const Verdict may = count_for(call->client); !may) {
      is_last_ = true;
      return turn_down(may.problem());
    }
    const Verdict fits = call->check_body_size(parser_->content_length().value_or(0));
    if (!fits) return turn_down(fits.problem());

    if (call->wants_socket() && boost::beast::websocket::is_upgrade(raw) && !is_last_) {
      return serve_web_socket(connections_, std::move(socket_), std::move(place_), raw, *call);
    }
    call_.emplace(std::move(*call));
    if (parser_->is_done()) return count_memory() ? serve() : turn_down(too_busy());

    start_striding();
    parser_->eager(true);
    if (parser_->content_length().value_or(limits::stride_bytes) > limits::command_bytes) {
      input_.reserve(limits::stride_bytes);
    }
    if (!count_memory()) return turn_down(too_busy());
    if (!boost::beast::iequals(raw[http::field::expect], "100-continue")) return read_body();
    constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    asio::async_write(socket_, asio::buffer(go_on), then(&HttpConnection::on_body));
  }

  void read_body() {
    http::async_read_some(socket_, input_, *parser_, then(&HttpConnection::on_body));
  }

  void on_body(ErrorCode error, std::size_t) {
    if (error) return fail(error);
    std::string& body = parser_->get().body();
    if (const Verdict fits = call_->check_body_size(body.size()); !fits) {
      return turn_down(fits.problem());
    }
    if (!count_memory()) return turn_down(too_busy());
    note_progress(body.size());
    if (!parser_->is_done()) return read_body();
    call_->request.body = std::move(body);
    serve();
  }

  void serve() {
    patience_.stop();
    input_.shrink_to_fit();
    Call call = std::move(*call_);
    call_.reset();
    waiting_ = connections_.service.serve(
        std::move(call), [self = shared_from_this()](Result<Response>&& outcome) {
          outcome ? self->respond(std::move(*outcome)) : self->turn_down(outcome.problem());
        });
    if (waiting_ && !body_) socket_.async_wait(Socket::wait_read, then(&HttpConnection::on_stir));
  }

  // Something came while a long poll or an export waited: the client's next request, or its
  // leaving.
  void on_stir(ErrorCode error, std::size_t) {
    if (error || !waiting_ || body_) return;
    char next = 0;
    socket_.receive(asio::buffer(&next, 1), Socket::message_peek, error);
    if (error == asio::error::would_block) {
      return socket_.async_wait(Socket::wait_read, then(&HttpConnection::on_stir));
    }
    if (error) end();
  }

  void fail(ErrorCode error) {
    const std::optional<Problem> fault = fault_in_request(error);
    fault ? turn_down(*fault) : end();
  }

  void turn_down(const Problem& problem) { respond(failure_response(problem)); }

  void respond(Response response) {
    is_idle_ = false;
    const RawRequest& raw = parser_->get();
    is_last_ = is_last_ || !parser_->is_done() || !parser_->keep_alive();
    head_ = response_head(response, !is_last_);
    const bool is_bare = raw.method() == http::verb::head;
    body_ = connections_.response_bodies.hold(is_bare ? "" : std::move(response.body));
    if (!body_) return turn_down(too_busy());
    if (!is_bare && socket_.is_open()) rest_ = std::move(response.rest);

    ++connections_.service.traffic.responses[response.status];
    forget_request();
    ErrorCode ignored;
    if (waiting_) socket_.cancel(ignored);
    written_ = 0;
    written_before_ = 0;
    start_striding();
    write();
  }

  // A slow client can hold the connection long after its answer is ready.
  void forget_request() {
    call_.reset();
    std::ignore = parser_->release();
    head_memory_ = 0;
    if (is_last_) input_.clear();
    input_.shrink_to_fit();
    // What is left is the start of the next request.
    if (!count_memory()) end();
  }

  void write() {
    const std::size_t of_head = std::min(written_, head_.size());
    const std::array rest{asio::buffer(std::as_const(head_)) + of_head,
                          asio::buffer(*body_) + (written_ - of_head)};
    socket_.async_write_some(rest, then(&HttpConnection::on_written));
  }

  void on_written(ErrorCode error, std::size_t size) {
    waiting_.reset();
    if (error) return end();
    written_ += size;
    note_progress(written_before_ + written_);
    if (written_ < head_.size() + body_->size()) return write();
    if (rest_ && rest_->bytes_left() > 0) return write_next_piece();
    body_.reset();
    rest_.reset();
    if (!is_last_) return read_head();

    // Closing with input unread would send a reset, which can wipe out the response.
    socket_.shutdown(Socket::shutdown_send, error);
    patience_.start(parser_->is_done() ? limits::parting_seconds : limits::draining_seconds);
    drain({}, 0);
  }

  void write_next_piece() {
    try {
      body_ = std::make_shared<const std::string>(rest_->read(limits::small_body_bytes));
    } catch (const std::system_error& error) {
      // The client knows the length, so it will not take what it has for the whole.
      connections_.service.settings.warn(error.what());
      return end();
    }
    written_before_ += std::exchange(written_, 0);
    head_.clear();
    write();
  }

  void drain(ErrorCode error, std::size_t) {
    static std::array<char, limits::stride_bytes> waste;
    if (error) return end();
    socket_.async_read_some(asio::buffer(waste), then(&HttpConnection::drain));
  }

  void start_striding() {
    strides_ = 0;
    patience_.start(limits::stride_seconds);
  }

  void note_progress(std::size_t bytes) {
    const std::size_t strides = bytes / limits::stride_bytes;
    if (std::exchange(strides_, strides) != strides) patience_.start(limits::stride_seconds);
  }

  Connections& connections_;
  Socket socket_;
  Place place_;
  Budget::Share memory_;
  std::size_t head_memory_ = 0;
  Ip peer_;
  Countdown patience_;
  std::size_t strides_ = 0;
  bool is_idle_ = false;
  bool is_last_ = false;

  boost::beast::flat_buffer input_{limits::header_bytes + limits::stride_bytes / 2};
  std::optional<http::request_parser<http::string_body>> parser_;
  std::optional<Call> call_;
  std::shared_ptr<void> waiting_;

  std::string head_;
  // Set while a response is on its way.
  std::shared_ptr<const std::string> body_;
  std::shared_ptr<TemporaryFile> rest_;
  // Of the head and body in hand, and of the response's earlier pieces.
  std::size_t written_ = 0;
  std::size_t written_before_ = 0;
};

}  // namespace

void serve_http(Connections& connections, Socket socket, Place place, const Ip& peer) {
  std::make_shared<HttpConnection>(connections, std::move(socket), std::move(place), peer)
      ->read_head();
}

void turn_away(Socket socket, const Problem& why) {
  const Response response = failure_response(why);
  const std::string bytes = response_head(response, false) + response.body;
  ErrorCode ignored;
  socket.write_some(asio::buffer(bytes), ignored);
}

}  // namespace parlour::net
