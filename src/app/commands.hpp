#pragma once

#include "flags.hpp"

// The program's commands. Each throws, with one line that names the cause, if it fails.
namespace parlour {

void serve(const Flags& flags);
void print_list(const Flags& flags);
void make_backup(const Flags& flags);
void print_host_link(const Flags& flags);
void print_desk_link(const Flags& flags);
void copy_to_postgres(const Flags& flags);

}  // namespace parlour
