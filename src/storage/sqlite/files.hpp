#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>

#include "rooms/store.hpp"

namespace parlour::sqlite {

// Throws, if there is an error, with what could not be done and why.
void throw_if(std::error_code error, const std::string& action, const std::filesystem::path& path);

bool is_there(const std::filesystem::path& path);
// Zero if there is no such file.
std::uintmax_t size_of(const std::filesystem::path& file);
std::filesystem::path wal_of(const std::filesystem::path& database);
std::filesystem::path wal_index_of(const std::filesystem::path& database);

// A private file that takes its proper name only once it is whole and on disk.
class Draft {
 public:
  explicit Draft(std::filesystem::path destination);
  ~Draft();

  const std::filesystem::path& path() const { return path_; }
  void publish();

 private:
  std::filesystem::path destination_;
  std::filesystem::path path_;
};

}  // namespace parlour::sqlite
