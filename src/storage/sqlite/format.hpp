#pragma once

#include <filesystem>

#include "storage/sqlite/database.hpp"

// What parlour.db holds, and how to tell that a file is one.
namespace parlour::sqlite {

void create_database(const std::filesystem::path& file);

// Refuses a file that is damaged, newer or not Parlour's, and leaves it and its WAL as they were.
Database open_database(const std::filesystem::path& file);

bool is_up_to_date(Database& database);
void bring_up_to_date(Database& database);

}  // namespace parlour::sqlite
