#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace parlour::net {

// A file that only this user can read, and that goes when this does. It is written, and then read
// once. Each failure throws.
class TemporaryFile {
 public:
  TemporaryFile() : TemporaryFile(unused_path(), [] {}) {}
  // `fill` writes it by its path. After that, even a kill leaves nothing behind.
  TemporaryFile(const std::filesystem::path& path, const std::function<void()>& fill);

  static std::filesystem::path unused_path();

  void append(std::string_view bytes);
  // Ends the writing.
  void rewind();
  std::string read(std::size_t most);
  std::uint64_t bytes_left() const { return bytes_left_; }

 private:
  struct Close {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
  };

  std::unique_ptr<std::FILE, Close> file_;
  std::uint64_t bytes_left_ = 0;
};

}  // namespace parlour::net
