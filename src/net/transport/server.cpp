#include "net/transport/server.hpp"

#include <boost/asio/basic_socket_acceptor.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>

#include "net/transport/http_connection.hpp"
#include "platform/network.hpp"
#include "platform/process.hpp"

namespace parlour::net {
namespace {

using asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<tcp, Executor>;

Ip plain_ip(const asio::ip::address& address) {
  if (address.is_v6()) return {address.to_v6().to_bytes()};
  return {make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes()};
}

asio::ip::address asio_address(const Ip& ip) {
  const asio::ip::address_v6 address{ip.bytes};
  if (ip.is_v4()) return make_address_v4(asio::ip::v4_mapped, address);
  return address;
}

std::string host_and_port(const Settings& settings) {
  return (settings.host ? settings.host->as_host() : "0.0.0.0") + ":" +
         std::to_string(settings.port);
}

ErrorCode listen_at(Acceptor& acceptor, const tcp::endpoint& endpoint) {
  ErrorCode error;
  acceptor.close(error);
  acceptor.open(endpoint.protocol(), error);
  if (!error)
    acceptor.set_option(tcp::acceptor::reuse_address{platform::needs_address_reuse()}, error);
  if (!error && endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only{false}, error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  return error;
}

// Windows also refuses a port that a service has reserved.
bool is_taken(ErrorCode error) {
  return error == asio::error::address_in_use ||
         (error == asio::error::access_denied && !platform::needs_address_reuse());
}

ErrorCode listen_as_asked(Acceptor& acceptor, const Settings& settings) {
  const ErrorCode error =
      listen_at(acceptor, {asio_address(settings.host.value_or(Ip{})), settings.port});
  // The machine may have no IPv6.
  if (error && !is_taken(error) && !settings.host)
    return listen_at(acceptor, {tcp::v4(), settings.port});
  return error;
}

// Fills in the port, for when it is not the one that was given.
Settings start_listening(Acceptor& acceptor, Settings settings) {
  ErrorCode error = listen_as_asked(acceptor, settings);
  for (int spare = settings.spare_ports; spare > 0 && is_taken(error); --spare) {
    ++settings.port;
    error = listen_as_asked(acceptor, settings);
  }
  if (error) {
    const std::string cause =
        is_taken(error) ? "Address already in use; choose another --port" : error.message();
    throw std::runtime_error("cannot listen on " + host_and_port(settings) + ": " + cause);
  }
  settings.port = acceptor.local_endpoint().port();
  return settings;
}

// Some descriptors are kept back, so that a crowd cannot keep the store from its files.
std::size_t most_connections() {
  constexpr std::size_t kept_back = 32;
  const std::size_t files = std::max(platform::most_open_files(), kept_back + 1);
  return std::min(files - kept_back, limits::connections);
}

}  // namespace

class Server::Listener {
 public:
  Listener(Loop& loop, Rooms& rooms, groups::Groups& groups, Settings settings)
      : loop_(loop),
        acceptor_(loop.context().get_executor()),
        ticker_(loop.context()),
        service_(start_listening(acceptor_, std::move(settings)), rooms, groups,
                 std::bind_front(&Loop::in_background, &loop),
                 std::bind_front(&Loop::on_export_thread, &loop)),
        connections_(service_, most_connections()) {
    accept_next();
    tick();
  }

  ~Listener() { connections_.for_each(&Connection::end); }

  const Service& service() const { return service_; }

  void stop() {
    ErrorCode ignored;
    acceptor_.close(ignored);
    connections_.for_each(&Connection::wind_down);
    service_.rooms.stop([this] { last_turns_ = limits::parting_seconds * turns_a_second; });
  }

 private:
  static constexpr int turns_a_second = Connections::turns_a_second;

  // Whoever cannot be taken waits in the system's queue, and the ticker tries again.
  void accept_next() {
    if (is_accepting_ || !acceptor_.is_open()) return;
    if (connections_.places.left() == 0) return warn_of_crowd("every place is taken");
    is_accepting_ = true;
    acceptor_.async_accept(peer_, [this](ErrorCode error, Socket socket) {
      is_accepting_ = false;
      if (!acceptor_.is_open()) return;
      if (error) return warn_of_crowd(error.message());
      welcome(std::move(socket));
      accept_next();
    });
  }

  void welcome(Socket socket) {
    ErrorCode error;
    socket.set_option(tcp::no_delay{true}, error);
    socket.non_blocking(true, error);
    Budget::Share share{connections_.places};
    if (error || !share.resize(1)) return;

    const Ip peer = plain_ip(peer_.address());
    Result<AddressCounts::Ticket> ticket = service_.guard.count_connection(peer);
    if (!ticket) {
      warn_now_and_then("an address with " + std::to_string(limits::connections_per_address) +
                        " connections is refused more; if it is a proxy, give --trust-proxy");
      return turn_away(std::move(socket), ticket.problem());
    }
    serve_http(connections_, std::move(socket), {std::move(share), std::move(*ticket)}, peer);
  }

  void warn_of_crowd(const std::string& cause) {
    warn_now_and_then("new connections must wait, with " +
                      std::to_string(connections_.places.used()) + " open: " + cause);
  }

  void warn_now_and_then(const std::string& line) {
    const Instant now = Instant::clock::now();
    if (now < quiet_until_) return;
    quiet_until_ = now + 1min;
    service_.settings.warn(line);
  }

  void tick() {
    ticker_.expires_after(Millis{1s} / turns_a_second);
    ticker_.async_wait([this](ErrorCode error) {
      if (error) return;
      tick();
      connections_.turn();
      accept_next();
      service_.traffic.connections = connections_.places.used();
      service_.traffic.sockets = connections_.sockets.used();
      if (last_turns_ && (--*last_turns_ == 0 || connections_.places.used() == 0)) quit();
    });
  }

  // An export ends with its connection, and the loop waits for it.
  void quit() {
    connections_.for_each(&Connection::end);
    loop_.quit();
  }

  Loop& loop_;
  Acceptor acceptor_;
  tcp::endpoint peer_;
  asio::steady_timer ticker_;
  Service service_;
  Connections connections_;
  bool is_accepting_ = false;
  Instant quiet_until_;
  // Counts down once the rooms have stopped.
  std::optional<int> last_turns_;
};

Server::Server(Loop& loop, Rooms& rooms, groups::Groups& groups, Settings settings)
    : listener_(std::make_unique<Listener>(loop, rooms, groups, std::move(settings))) {}

Server::~Server() = default;

std::string Server::listening_on() const {
  return "http://" + host_and_port(listener_->service().settings);
}

std::string Server::address_to_share() const { return listener_->service().site.address(); }

std::uint16_t Server::port() const { return listener_->service().settings.port; }

void Server::stop() { listener_->stop(); }

}  // namespace parlour::net
