#pragma once

#include "net/transport/asio.hpp"
#include "net/transport/connections.hpp"

namespace parlour::net {

// Answers one client's requests in turn, until it leaves or asks for a WebSocket.
void serve_http(Connections& connections, Socket socket, Budget::Share place, const Ip& peer);

}  // namespace parlour::net
