#pragma once

#include <functional>

#include "flags.hpp"
#include "net/transport/server.hpp"

// The program's commands. Each throws, with one line that names the cause, if it fails.
namespace parlour {

// `on_listening` is called before the first request is read.
using OnListening = std::function<void(const net::Server&)>;
void serve(const Flags& flags, const OnListening& on_listening);
void serve(const Flags& flags);
void serve_and_open(const Flags& flags);
void print_list(const Flags& flags);
void make_backup(const Flags& flags);
void print_host_link(const Flags& flags);
void print_desk_link(const Flags& flags);
void copy_to_postgres(const Flags& flags);

// Adds a token for the desk, and gives what follows the server's address in its link.
std::string new_desk_path(const Flags& flags);

}  // namespace parlour
