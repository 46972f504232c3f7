#pragma once

#include "storage/postgres/connection.hpp"

namespace parlour::postgres {

// Creates or migrates the schema `parlour`, or refuses a newer one. Any number of processes may
// do this at once.
void bring_up_to_date(Connection& connection);

}  // namespace parlour::postgres
