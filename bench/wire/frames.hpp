#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// WebSocket frames by hand, so that neither the load nor the floor pays for a library.
namespace parlour::bench {

enum class Opcode : std::uint8_t { more = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

// A client masks what it sends.
enum class Side { client, server };

struct Frame {
  Opcode opcode{};
  bool ends_message = true;
  std::string_view payload;
};

// The payload must be under 64 KiB.
void append_frame(std::string& out, Side from, Opcode opcode, std::string_view payload);

// Takes the first frame off `bytes`, if all of it is there, and unmasks it in place.
std::optional<Frame> take_frame(std::span<char>& bytes);

}  // namespace parlour::bench
