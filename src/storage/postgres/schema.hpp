#pragma once

#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// What to do with a schema in an older format. Only a server migrates, because an older Parlour
// cannot use the database afterwards.
enum class IfOlder { migrate, refuse };

// Creates or migrates the schema `parlour` in one transaction, or refuses a newer one. Any number
// of processes may do this at once.
void bring_up_to_date(Connection& connection, IfOlder if_older);

}  // namespace parlour::postgres
