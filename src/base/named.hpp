#pragma once

#include <compare>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace parlour {

// A string with one meaning, so that a token cannot be passed where its hash is wanted. JSON shows
// it as its text.
template <class Meaning>
class Named {
 public:
  Named() = default;
  explicit Named(std::string text) : text_(std::move(text)) {}
  // A literal cannot be a mix-up.
  template <std::size_t Size>
  Named(const char (&literal)[Size]) : text_(literal) {}

  const std::string& text() const { return text_; }
  operator std::string_view() const { return text_; }

  bool operator==(const Named&) const = default;
  std::strong_ordering operator<=>(const Named& other) const { return text_ <=> other.text_; }
  friend std::size_t hash_value(const Named& named) {
    return std::hash<std::string>{}(named.text_);
  }

 private:
  std::string text_;
};

}  // namespace parlour
