#pragma once

#include <boost/asio/basic_stream_socket.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>

namespace parlour::net {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

// Asio's default executor hides its type, at a cost to every read and write.
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

}  // namespace parlour::net
