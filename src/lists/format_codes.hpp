#pragma once

#include <string>
#include <string_view>

// Numbers as a spreadsheet shows them under a format code, such as "0.00%" or "mm:ss".
namespace parlour::lists {

// To the 15 digits that Excel shows, so that 0.1 + 0.2 is 0.3.
std::string show_plain(double number);

// Whether the code is for a date or a time of day.
bool is_date_code(std::string_view code);

bool is_percent_code(std::string_view code);

// `days` count from 30 December 1899, and stay under the year 10000.
std::string show_date_as(std::string_view code, double days);

std::string show_number_as(std::string_view code, double number);

}  // namespace parlour::lists
