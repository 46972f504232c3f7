#pragma once

#include <string_view>

#include "base/result.hpp"

namespace parlour {

// The media type of a PNG, JPEG or WebP picture, going by its bytes. Anything else is bad_picture.
Result<std::string_view> picture_type(std::string_view bytes);

}  // namespace parlour
