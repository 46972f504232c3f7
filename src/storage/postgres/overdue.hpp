#pragma once

#include "rooms/store.hpp"
#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// Store::expire. Any number of processes may do it at once.
ExpiryReport expire_overdue(Connection& connection, const ExpiryStep& step);

}  // namespace parlour::postgres
