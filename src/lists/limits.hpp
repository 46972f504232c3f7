#pragma once

#include <cstddef>

namespace parlour::lists {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t max_file_bytes = 5 * mebibyte;
inline constexpr std::size_t max_unpacked_bytes = 50 * mebibyte;
inline constexpr std::size_t most_items = 5000;
inline constexpr std::size_t longest_item = 200;

// How many items over that limit a preview offers to shorten, and how much of each.
inline constexpr std::size_t most_too_long = 50;
inline constexpr std::size_t longest_shown = 2000;

// These bound the memory that a small, hostile file can claim. Blank rows do not count.
inline constexpr std::size_t max_rows = 50'000;
inline constexpr std::size_t max_columns = 1000;
inline constexpr std::size_t max_cells = 500'000;
inline constexpr std::size_t max_text_bytes = 16 * mebibyte;
inline constexpr std::size_t max_tree_bytes = 96 * mebibyte;

// A table's shape is judged by its first rows, so that judging costs the same at any length.
inline constexpr std::size_t sample_rows = 100;

}  // namespace parlour::lists
