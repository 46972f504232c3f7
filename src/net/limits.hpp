#pragma once

#include <cstddef>

#include "base/bucket.hpp"

namespace parlour::net {

// For measuring spans: unlike Time, it never jumps.
using Instant = std::chrono::steady_clock::time_point;

namespace limits {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

inline constexpr std::size_t header_bytes = 32 * kibibyte;
inline constexpr std::size_t command_bytes = 4 * kibibyte;
inline constexpr std::size_t json_bytes = 2 * mebibyte;
inline constexpr std::size_t upload_bytes = 5 * mebibyte;
inline constexpr std::size_t unsent_bytes = mebibyte;
inline constexpr std::size_t export_bytes_in_memory = mebibyte;
inline constexpr std::size_t qr_text_bytes = 512;

// For the whole server. Small requests and bodies are not counted, so games go on when these are
// spent. A request counts for all the memory that it holds, from its first byte to its answer.
inline constexpr std::size_t small_request_bytes = 8 * kibibyte;
inline constexpr std::size_t small_body_bytes = 64 * kibibyte;
inline constexpr std::size_t request_bytes = 128 * mebibyte;
inline constexpr std::size_t response_body_bytes = 128 * mebibyte;
inline constexpr std::size_t unsent_message_bytes = 128 * mebibyte;
inline constexpr std::size_t waiting_list_bytes = 64 * mebibyte;
inline constexpr std::size_t waiting_lists = 256;
inline constexpr std::size_t exports = 16;
inline constexpr std::size_t connections = 100'000;
inline constexpr std::size_t addresses = 50'000;
inline constexpr std::size_t dead_codes = 50'000;

// For a request's headers, and for a socket's hello.
inline constexpr int greeting_seconds = 10;
// A body, coming or going, must move one stride in this time.
inline constexpr int stride_seconds = 20;
inline constexpr std::size_t stride_bytes = 32 * kibibyte;
// For the other end to hang up: after a last word, and after an upload was refused.
inline constexpr int parting_seconds = 2;
inline constexpr int draining_seconds = 30;

inline constexpr int ping_seconds = 20;
inline constexpr int eager_ping_seconds = 2;
inline constexpr std::size_t unanswered_pings = 3;

// For each address. The bursts are large because a whole school shares one.
inline constexpr Rate new_things{.per_second = 5, .burst = 1000};
inline constexpr Rate unknown_codes{.per_second = 0.5, .burst = 300};
inline constexpr Rate wrong_passwords{.per_second = 0.2, .burst = 30};
// A browser opens up to six while it loads a page, and then keeps one.
inline constexpr std::size_t connections_per_address = 10'000;
// How long asking again for a code that led to no room is free.
inline constexpr std::chrono::minutes dead_code_life{10};

}  // namespace limits
}  // namespace parlour::net
