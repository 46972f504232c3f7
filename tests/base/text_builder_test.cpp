#include "base/text_builder.hpp"

#include <gtest/gtest.h>

namespace parlour {
namespace {

TEST(TextBuilder, KeepsEveryPieceInOrderWhereverItsBufferFills) {
  for (std::size_t size = 0; size < 5000; ++size) {
    const std::string piece(size, 'x');
    TextBuilder text;
    text += '[';
    text += piece;
    text += ',';
    text += piece;
    text += ',';
    text.drop_last(',');
    text += ']';
    ASSERT_EQ(std::move(text).finish(),
              std::string{"["}.append(piece).append(",").append(piece) + "]");
  }
}

TEST(TextBuilder, DropsOnlyTheByteThatItIsAskedTo) {
  TextBuilder text;
  text.drop_last(',');
  text += '[';
  text.drop_last(',');
  EXPECT_EQ(std::move(text).finish(), "[");
}

TEST(TextBuilder, DropsTheLastByteOfALongPiece) {
  TextBuilder text;
  text += std::string(5000, 'x') + ',';
  text.drop_last(',');
  EXPECT_EQ(std::move(text).finish(), std::string(5000, 'x'));
}

}  // namespace
}  // namespace parlour
