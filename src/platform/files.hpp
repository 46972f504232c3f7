#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>

namespace parlour::platform {

// On Windows, a path that is made straight from a string takes each byte for a character.
inline std::filesystem::path path_of(const std::string& utf8) {
  return std::u8string{utf8.begin(), utf8.end()};
}

// What tells a file from another that later takes its name.
struct FileId {
  std::uintmax_t device = 0;
  std::uintmax_t number = 0;

  bool operator==(const FileId&) const = default;
};

std::optional<FileId> id_of(const std::filesystem::path& file);
std::error_code check_writable(const std::filesystem::path& path);

// Each fails with `file_exists` if the name is taken. Only this user may read what it makes.
std::error_code create_private_file(const std::filesystem::path& file);
std::error_code create_private_folder(const std::filesystem::path& folder);

// For large files, so on a disk rather than in memory, unless the user has named a folder.
std::filesystem::path temporary_folder();

// Opens a file to read and write. It is gone once it is closed, or the process ends in any way.
// Null if it fails.
std::FILE* open_and_remove(const std::filesystem::path& file);

// Replaces `to`. Both the contents and the new name are on disk when it returns.
std::error_code rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

// It is held until it is destroyed, or the process ends in any way.
using FolderLock = std::shared_ptr<void>;
// Gives none if it fails. `error` is then clear if someone else holds the lock.
FolderLock try_lock_folder(const std::filesystem::path& folder, std::error_code& error);

// Eight characters for a name that nobody has taken or could guess.
std::string random_suffix();

}  // namespace parlour::platform
