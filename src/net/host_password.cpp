#include "net/host_password.hpp"

#include <sodium.h>

#include <span>
#include <stdexcept>

#include "net/limits.hpp"
#include "net/url.hpp"
#include "rooms/secrets.hpp"

namespace parlour::net {
namespace {

using Digest = std::array<unsigned char, crypto_generichash_BYTES>;

Digest digest_of(std::string_view text, std::span<const unsigned char> key = {}) {
  Digest digest{};
  crypto_generichash(digest.data(), digest.size(),
                     reinterpret_cast<const unsigned char*>(text.data()), text.size(), key.data(),
                     key.size());
  return digest;
}

// Digests are all one length, so the time taken tells nothing of the secret's.
bool are_equal(std::string_view given, std::string_view secret) {
  return sodium_memcmp(digest_of(given).data(), digest_of(secret).data(), sizeof(Digest)) == 0;
}

}  // namespace

// The key is slow to derive, so that a mark copied from a browser is of little use for guessing.
HostPassword::HostPassword(std::string_view password) : password_(password) {
  constexpr unsigned passes = 2;
  constexpr std::size_t memory = 19 * limits::mebibyte;
  if (sodium_init() < 0 || crypto_pwhash(signing_key_.data(), signing_key_.size(), password_.data(),
                                         password_.size(), digest_of("Parlour-Device").data(),
                                         passes, memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::runtime_error("there is not enough memory to hash the host password");
  }
}

bool HostPassword::matches(std::string_view given) const { return are_equal(given, password_); }

std::string HostPassword::new_device_mark() const {
  Random random;
  return mark_for(draw_token(random));
}

bool HostPassword::is_device_mark(std::string_view given) const {
  return are_equal(given, mark_for(cut(given, ".").first));
}

std::string HostPassword::mark_for(std::string_view device) const {
  const Digest signature = digest_of(device, signing_key_);
  std::array<char, 2 * sizeof signature + 1> hex{};
  sodium_bin2hex(hex.data(), hex.size(), signature.data(), signature.size());
  return std::string{device} + "." + hex.data();
}

}  // namespace parlour::net
