#include "base/text_builder.hpp"

namespace parlour {

std::string TextBuilder::finish() && {
  if (earlier_.empty()) return {latest_.data(), size_};
  return std::move(earlier_.append(latest_.data(), size_));
}

void TextBuilder::spill(std::string_view piece) {
  earlier_.append(latest_.data(), size_);
  size_ = 0;
  if (piece.size() > latest_.size()) {
    earlier_ += piece;
  } else {
    size_ = piece.copy(latest_.data(), piece.size());
  }
}

}  // namespace parlour
