#pragma once

#include "net/service.hpp"

// One function for each route. The call lasts only until it returns; the answer may come later.
namespace parlour::net {

using Handler = void(Service& service, Call& call, const Callback<Response>& answer);

Handler create_room, preview_room, look_up_room, delete_room, check_name, take_seat;
Handler get_view, post_command, post_query, ask_for_upgrade, export_json, export_csv, export_xlsx;
Handler get_background, put_background, delete_background;

Handler post_door_token, post_hosts_link, post_cards, post_members, delete_member;
Handler put_saved_list, get_saved_list, delete_saved_list, post_activity;
Handler post_assignment, delete_assignment, post_homework_room, get_report, get_desk;

Handler post_list, describe_server, draw_qr, draw_private_qr, check_health, get_metrics, get_page;

}  // namespace parlour::net
