#include "lists/request.hpp"
#include "net/handlers.hpp"
#include "net/messages.hpp"
#include "net/qr.hpp"

namespace parlour::net {
namespace {

Result<Response> qr_response(const std::string& text) {
  if (!text.empty() && text.size() <= limits::qr_text_bytes)
    return Response{200, media::svg, qr_svg(text)};
  return refuse(Code::bad_request, "The text must hold from 1 to " +
                                       std::to_string(limits::qr_text_bytes) + " bytes.");
}

}  // namespace

void post_list(Service& service, Call& call, const Callback<Response>& answer) {
  const std::string as = call.target.parameter("as").value_or("");
  const ListRequest request{list_purpose_named(as), call.target.parameter("column").value_or(""),
                            call.target.parameter("encoding").value_or("")};
  if (!as.empty() && !request.as) {
    return answer(refuse(Code::bad_request, "“as” must be " + std::string{list_purposes} + "."));
  }
  service.lists.read(std::move(call.request.body), request, answer);
}

void describe_server(Service& service, Call& call, const Callback<Response>& answer) {
  const Settings& settings = service.settings;
  answer(json_response(ServerFacts{.version = settings.version,
                                   .needs_password = !settings.host_password.empty(),
                                   .keep_days = settings.keep_days,
                                   .addresses = service.site.addresses_for(call.request)}));
}

void draw_qr(Service&, Call& call, const Callback<Response>& answer) {
  Result<Response> drawn = qr_response(call.target.parameter("text").value_or(""));
  if (drawn) drawn->cache_control = caching::in_browser;
  answer(std::move(drawn));
}

// For a link that holds a token, which must stay out of a proxy's log and a browser's cache.
void draw_private_qr(Service&, Call& call, const Callback<Response>& answer) {
  answer(qr_response(call.request.body));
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
