#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "rooms/store.hpp"

// Each of these throws StoreError.
namespace parlour {

enum class Access {
  // Creates the folder and its database if need be, and keeps a second server out of a folder. It
  // migrates an older format.
  serve,
  // Creates no folder, refuses an older format, and works beside a running server.
  visit,
};

std::unique_ptr<Store> open_sqlite(const std::filesystem::path& folder, Access access);
std::unique_ptr<Store> open_postgres(const std::string& url, Access access = Access::serve);

// Writes the folder's database, as it was at one moment, to `file`. A server may be running.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& file);

// Copies all of a folder's rooms, or none, into a database that has none, and counts them. No
// server may be using the folder, because its later moves would be left behind.
std::size_t copy_rooms(const std::filesystem::path& folder, const std::string& url);

}  // namespace parlour
