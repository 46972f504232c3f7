#include "rooms/state/pictures.hpp"

namespace parlour {

Result<std::string_view> picture_type(std::string_view bytes) {
  using namespace std::string_view_literals;
  const auto holds = [&](std::size_t at, std::string_view mark) {
    return bytes.size() > at && bytes.substr(at).starts_with(mark);
  };
  if (holds(0, "\x89PNG\r\n\x1A\n") && holds(12, "IHDR")) return "image/png"sv;
  if (holds(0, "\xFF\xD8\xFF")) return "image/jpeg"sv;
  if (holds(0, "RIFF") && holds(8, "WEBPVP8")) return "image/webp"sv;
  return refuse(Code::bad_picture,
                "This is not a PNG, JPEG or WebP picture. Export it as one of those.");
}

}  // namespace parlour
