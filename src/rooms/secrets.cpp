#include "rooms/secrets.hpp"

#include <sodium.h>

#include <array>

namespace parlour {
namespace {

constexpr std::string_view invitation_mark = "host-";
constexpr std::string_view desk_mark = "desk-";

template <class Bytes>
std::string in_hex(const Bytes& bytes) {
  std::string hex(2 * sizeof bytes, '0');
  sodium_bin2hex(hex.data(), hex.size() + 1, reinterpret_cast<const unsigned char*>(bytes.data()),
                 sizeof bytes);
  return hex;
}

}  // namespace

std::string draw_token(Random& random) { return in_hex(std::array{random.bits(), random.bits()}); }

std::string draw_invitation(Random& random) {
  return std::string{invitation_mark} + draw_token(random);
}

bool is_invitation(std::string_view token) { return token.starts_with(invitation_mark); }

std::string draw_desk_token(Random& random) { return std::string{desk_mark} + draw_token(random); }

bool is_for_desk(std::string_view token) { return token.starts_with(desk_mark); }

TokenHash hash_of(std::string_view secret) {
  std::array<unsigned char, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return TokenHash{in_hex(hash)};
}

}  // namespace parlour
