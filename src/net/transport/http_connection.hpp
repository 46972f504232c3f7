#pragma once

#include "net/transport/asio.hpp"
#include "net/transport/connections.hpp"

namespace parlour::net {

// Answers one client's requests in turn, until it leaves or asks for a WebSocket.
void serve_http(Connections& connections, Socket socket, Place place, const Ip& peer);

// Says why, if that takes no waiting, and hangs up. The connection never takes a place.
void turn_away(Socket socket, const Problem& why);

}  // namespace parlour::net
