// The input is a file as a host would upload it.
#include "check_list.hpp"

void parlour::fuzz::try_input(std::string_view input) { check_list_for_every_purpose(input); }
