#pragma once

#include <string>

namespace parlour::postgres {

// A connection URL, checked so that no error can repeat its password.
class Address {
 public:
  explicit Address(std::string url);

  const std::string& url() const { return url_; }
  // One of libpq's messages, in one line and fit to be shown.
  std::string censor(const std::string& message) const;

 private:
  std::string url_;
  std::string password_;
};

}  // namespace parlour::postgres
