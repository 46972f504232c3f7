#pragma once

#include <array>
#include <string>
#include <string_view>

namespace parlour {

// Gathers many small pieces into a string. Unlike std::string's, its appends are inlined, and a
// short text is allocated once, at its final size.
class TextBuilder {
 public:
  [[gnu::always_inline]] void operator+=(char byte) { *this += std::string_view{&byte, 1}; }

  [[gnu::always_inline]] void operator+=(std::string_view piece) {
    if (piece.size() > latest_.size() - size_) return spill(piece);
    std::char_traits<char>::copy(latest_.data() + size_, piece.data(), piece.size());
    size_ += piece.size();
  }

  // Takes back the last byte if it is this one.
  void drop_last(char byte) {
    if (size_ == 0 && earlier_.ends_with(byte)) earlier_.pop_back();
    if (size_ > 0 && latest_[size_ - 1] == byte) --size_;
  }

  std::string finish() &&;

 private:
  void spill(std::string_view piece);

  std::string earlier_;
  std::array<char, 2048> latest_;
  std::size_t size_ = 0;
};

}  // namespace parlour
