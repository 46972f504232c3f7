#pragma once

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/role.hpp>
#include <memory>
#include <string>

#include "net/budget.hpp"
#include "net/transport/asio.hpp"
#include "net/transport/corks.hpp"

namespace parlour::net {

// A socket whose writes never wait. They gather in a buffer, and all that one turn of the loop
// wrote leaves in one system call.
class CorkedStream {
 public:
  using executor_type = Executor;

  // It closes if it needs a large buffer and the budget cannot spare one.
  CorkedStream(Socket socket, Corks& corks, const Budget& budget)
      : socket_(std::move(socket)), corks_(corks), share_(budget) {}

  // What must stay alive while a flush is pending.
  void set_owner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

  // Whether the client is not taking what is sent, and too much has gathered. The largest message
  // is excused, because a host's view can pass the limit by itself.
  bool is_backed_up() const;
  void append(std::string_view bytes);
  void flush();
  // Writes these last bytes. Any that follow are thrown away.
  void seal(std::string_view last_bytes);
  // Sends what the system will take now, and closes.
  void close();

  // The rest is what Beast asks of a stream.

  Executor get_executor() noexcept { return socket_.get_executor(); }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error = {};
    std::size_t size = 0;
    for (const asio::const_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      append({static_cast<const char*>(buffer.data()), buffer.size()});
      size += buffer.size();
    }
    return size;
  }

  template <class Buffers>
  std::size_t write_some(const Buffers& buffers) {
    ErrorCode never;
    return write_some(buffers, never);
  }

  // Beast answers a client's pings through this, so it too must heed the limit.
  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    ErrorCode error = asio::error::no_buffer_space;
    const std::size_t size = is_backed_up() ? 0 : write_some(buffers, error);
    asio::post(get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), error, size));
  }

  // Reading into one buffer takes a cheaper system call than reading into two.
  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(boost::beast::buffers_front(buffers), std::forward<Handler>(handler));
  }

  // Beast names these two, but the server never reads without waiting.
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, ErrorCode& error);
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers);

  template <class Handler>
  friend void async_teardown(boost::beast::role_type, CorkedStream& stream, Handler&& handler) {
    stream.close();
    asio::post(stream.get_executor(),
               boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{}));
  }

  friend void beast_close_socket(CorkedStream& stream) { stream.close(); }

 private:
  ErrorCode send_some();

  Socket socket_;
  Corks& corks_;
  Budget::Share share_;
  std::weak_ptr<void> owner_;
  // A flush is pending whenever this holds anything.
  std::string buffer_;
  std::size_t sent_ = 0;
  std::size_t largest_ = 0;
  bool is_blocked_ = false;
  bool is_sealed_ = false;
};

}  // namespace parlour::net
