#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// What a tidy cell looks like.
namespace parlour::lists {

// Its runs of letters and of digits, case-folded and without accents.
std::vector<std::string> words_in(std::string_view cell);

// What stands between any of the signs, tidied and without blanks. It stops one past max_rows.
std::vector<std::string> split_at(std::string_view cell,
                                  std::initializer_list<std::string_view> signs);

std::size_t count_words(std::string_view cell);

bool starts_with_capital(std::string_view cell);
bool starts_with_small_letter(std::string_view cell);

// A date, a time of day or both, and nothing else.
bool is_time(std::string_view cell);
bool is_email(std::string_view cell);
bool is_number(std::string_view cell);

// A few capitalised words; a full name has at least two.
bool is_like_a_name(std::string_view cell);
bool is_like_a_full_name(std::string_view cell);

// A ruled line, or the commas of a row with nothing in it.
bool is_filler(std::string_view cell);

}  // namespace parlour::lists
