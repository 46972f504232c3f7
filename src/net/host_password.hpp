#pragma once

#include <array>
#include <string>
#include <string_view>

namespace parlour::net {

// The host password, and the marks that show that a device has given it before. A mark grants
// nothing. It holds on any server with the same password, so none needs to be stored.
class HostPassword {
 public:
  explicit HostPassword(std::string_view password);

  bool matches(std::string_view given) const;

  std::string new_device_mark() const;
  bool is_device_mark(std::string_view given) const;

 private:
  std::string mark_for(std::string_view device) const;

  std::string password_;
  std::array<unsigned char, 32> signing_key_{};
};

}  // namespace parlour::net
