#include "wire/frames.hpp"

#include <stdexcept>

namespace parlour::bench {
namespace {

constexpr unsigned high_bit = 0x80;
constexpr std::size_t length_in_two_bytes = 126;
constexpr std::size_t length_in_eight_bytes = 127;
constexpr std::string_view mask_key = "\x37\x5a\x21\x3d";

void apply_mask(std::span<char> payload, std::string_view key) {
  for (std::size_t at = 0; at < payload.size(); ++at) {
    payload[at] = static_cast<char>(payload[at] ^ key[at % mask_key.size()]);
  }
}

std::size_t big_endian(std::span<const char> bytes) {
  std::size_t number = 0;
  for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
  return number;
}

}  // namespace

void append_frame(std::string& out, Side from, Opcode opcode, std::string_view payload) {
  const std::size_t size = payload.size();
  if (size > UINT16_MAX) throw std::length_error("a message is too long to send");

  const unsigned masked = from == Side::client ? high_bit : 0;
  out += static_cast<char>(high_bit | static_cast<unsigned>(opcode));
  if (size < length_in_two_bytes) {
    out += static_cast<char>(masked | size);
  } else {
    out += static_cast<char>(masked | length_in_two_bytes);
    out += static_cast<char>(size >> 8U);
    out += static_cast<char>(size);
  }
  if (masked) out += mask_key;
  out += payload;
  if (masked) apply_mask(std::span{out}.last(size), mask_key);
}

std::optional<Frame> take_frame(std::span<char>& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const auto first = static_cast<unsigned char>(bytes[0]);
  const auto second = static_cast<unsigned char>(bytes[1]);

  std::size_t size = second & ~high_bit;
  const std::size_t size_bytes = size == length_in_eight_bytes ? 8
                                 : size == length_in_two_bytes ? 2
                                                               : 0;
  const std::size_t key_bytes = second & high_bit ? mask_key.size() : 0;
  const std::size_t header = 2 + size_bytes + key_bytes;
  if (bytes.size() < header) return std::nullopt;
  if (size_bytes > 0) size = big_endian(bytes.subspan(2, size_bytes));
  if (bytes.size() - header < size) return std::nullopt;

  const std::span<char> payload = bytes.subspan(header, size);
  if (key_bytes > 0) apply_mask(payload, {&bytes[header - key_bytes], key_bytes});
  bytes = bytes.subspan(header + size);
  return Frame{static_cast<Opcode>(first & 0x0FU), (first & high_bit) != 0, {payload.data(), size}};
}

}  // namespace parlour::bench
