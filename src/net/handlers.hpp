#pragma once

#include "net/service.hpp"

// One function for each route. The call lasts only until it returns; the answer may come later.
namespace parlour::net {

using Handler = void(Service& service, Call& call, const Callback<Response>& answer);

Handler create_room, look_up_room, delete_room, check_name, take_seat;
Handler get_view, post_command, post_query, ask_for_upgrade, export_json, export_csv, export_xlsx;
Handler get_background, put_background, delete_background;

Handler post_list, describe_server, draw_qr, check_health, get_metrics, get_page;

}  // namespace parlour::net
