#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "rooms/store.hpp"

namespace parlour::sqlite {

// Says what could not be done, and why according to errno.
StoreError cannot(const std::string& action, const std::filesystem::path& path);

bool is_there(const std::filesystem::path& path);
// Zero if there is no such file.
std::uintmax_t size_of(const std::filesystem::path& file);
std::filesystem::path wal_of(const std::filesystem::path& database);
std::filesystem::path wal_index_of(const std::filesystem::path& database);

// What tells a file from another that later takes its name.
struct FileId {
  std::uintmax_t device = 0;
  std::uintmax_t inode = 0;

  bool operator==(const FileId&) const = default;
};

std::optional<FileId> id_of(const std::filesystem::path& file);

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor();

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_;
};

Descriptor open_folder(const std::filesystem::path& folder);

// A private file that takes its proper name only once it is whole and on disk.
class Draft {
 public:
  explicit Draft(std::filesystem::path destination);
  ~Draft();

  const std::string& path() const { return path_; }
  void publish();

 private:
  std::filesystem::path destination_;
  std::string path_;
  Descriptor file_;
};

}  // namespace parlour::sqlite
