#pragma once

#include "rooms/store.hpp"
#include "storage/postgres/connection.hpp"

// Each of these is one statement. Outside a transaction the server therefore commits it without
// waiting for this process, which can freeze at any moment and hold no lock.
namespace parlour::postgres {

Receipts write_batch(Connection& connection, const Batch& batch);
bool write_invitation(Connection& connection, const RoomCode& code, const TokenHash& hash);
void write_desk_token(Connection& connection, const TokenHash& hash, bool ends_earlier);

}  // namespace parlour::postgres
