#pragma once

#include <filesystem>

#include "storage/sqlite/database.hpp"

// What parlour.db holds, and how to tell that a file is one.
namespace parlour::sqlite {

void create_database(const std::filesystem::path& file);

// Refuses a file that is damaged, newer or not Parlour's, and leaves it and its WAL as they were.
Database open_database(const std::filesystem::path& file);
// A further connection to a file that this process is serving. It cannot change any row.
Database open_beside_store(const std::filesystem::path& file);

bool is_up_to_date(Database& database);
// In one transaction, so a migration that is cut short leaves the old format whole.
void bring_up_to_date(Database& database);
// Leaves that transaction open, so an old file can be read as a new one without being changed.
void begin_up_to_date(Database& database);

}  // namespace parlour::sqlite
