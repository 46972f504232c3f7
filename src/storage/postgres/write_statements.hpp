#pragma once

// The statements that write a batch. Each gives the place in the batch, counted from 1, and the
// claim of every write that stands. `columns.hpp` makes their parameters.
namespace parlour::postgres {

// For a batch that only checks claims. It takes no lock and does not wait for the disk.
const char* check_claims_sql();
// For a batch that changes nothing but the records, logs and pictures of rooms that exist.
const char* write_moves_sql();
// For any batch. It costs more to start.
const char* write_anything_sql();

}  // namespace parlour::postgres
