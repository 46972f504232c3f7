#include "net/temporary_file.hpp"

#include <algorithm>
#include <cerrno>

#include "platform/files.hpp"

namespace parlour::net {
namespace {

void check_file_call(bool has_worked, const char* failure) {
  if (!has_worked) throw std::system_error(errno, std::generic_category(), failure);
}

}  // namespace

std::filesystem::path TemporaryFile::unused_path() {
  return platform::temporary_folder() / ("parlour-" + platform::random_suffix());
}

TemporaryFile::TemporaryFile(const std::filesystem::path& path, const std::function<void()>& fill) {
  if (const std::error_code error = platform::create_private_file(path)) {
    throw std::system_error(error, "cannot make a file in " + path.parent_path().string());
  }
  try {
    fill();
    bytes_left_ = std::filesystem::file_size(path);
    file_.reset(platform::open_and_remove(path));
    check_file_call(file_ != nullptr, "cannot open a temporary file");
  } catch (...) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
    throw;
  }
}

void TemporaryFile::append(std::string_view bytes) {
  const std::size_t written = std::fwrite(bytes.data(), 1, bytes.size(), file_.get());
  check_file_call(written == bytes.size(), "cannot write a temporary file");
  bytes_left_ += written;
}

void TemporaryFile::rewind() {
  check_file_call(std::fflush(file_.get()) == 0 && std::fseek(file_.get(), 0, SEEK_SET) == 0,
                  "cannot write a temporary file");
}

std::string TemporaryFile::read(std::size_t most) {
  std::string bytes(std::min<std::uint64_t>(most, bytes_left_), '\0');
  const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), file_.get());
  check_file_call(count == bytes.size(), "cannot read a temporary file");
  bytes_left_ -= count;
  return bytes;
}

}  // namespace parlour::net
