#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/transport/asio.hpp"
#include "net/transport/connections.hpp"

namespace parlour::net {

using RawRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Answers the upgrade and carries the socket's conversation until it ends.
void serve_web_socket(Connections& connections, Socket socket, Place place,
                      const RawRequest& upgrade, const Call& call);

}  // namespace parlour::net
