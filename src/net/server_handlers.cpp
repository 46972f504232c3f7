#include "net/handlers.hpp"
#include "net/messages.hpp"
#include "net/qr.hpp"

namespace parlour::net {

void post_list(Service& service, Call& call, const Callback<Response>& answer) {
  service.lists.read(std::move(call.request.body), call.target.parameter("column").value_or(""),
                     answer);
}

void describe_server(Service& service, Call& call, const Callback<Response>& answer) {
  const Settings& settings = service.settings;
  answer(json_response(ServerFacts{.version = settings.version,
                                   .needs_password = !settings.host_password.empty(),
                                   .keep_days = settings.keep_days,
                                   .addresses = service.site.addresses_for(call.request)}));
}

void draw_qr(Service&, Call& call, const Callback<Response>& answer) {
  const std::string text = call.target.parameter("text").value_or("");
  if (text.empty() || text.size() > limits::qr_text_bytes) {
    return answer(refuse(Code::bad_request, "“text” must hold from 1 to " +
                                                std::to_string(limits::qr_text_bytes) + " bytes."));
  }
  answer(Response{200, media::svg, qr_svg(text), caching::in_browser});
}

void check_health(Service& service, Call&, const Callback<Response>& answer) {
  service.rooms.check_health([answer](const Verdict& health) {
    if (!health) return answer(health.problem());
    answer(Response{200, media::json, R"({"status":"ok"})"});
  });
}

void get_metrics(Service& service, Call&, const Callback<Response>& answer) {
  if (!service.settings.metrics) return answer(nothing_here());
  answer(Response{200, "text/plain; version=0.0.4; charset=utf-8",
                  write_metrics(service.traffic, service.rooms.counts())});
}

void get_page(Service& service, Call& call, const Callback<Response>& answer) {
  Result<Response> page = service.pages.get(call.target.path, call.request);
  if (page) page->socket_origins = service.site.socket_origins_for(call.request);
  answer(std::move(page));
}

}  // namespace parlour::net
