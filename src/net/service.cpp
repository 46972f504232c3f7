#include "net/service.hpp"

#include "groups/requests/door.hpp"
#include "net/routes.hpp"
#include "rooms/secrets.hpp"

namespace parlour::net {
namespace {

Callback<Response> screened(Guard& guard, const Call& call, bool has_token_to_check,
                            Callback<Response> answer) {
  // Guesses sent all at once pass the limit while they wait, so they are judged again here.
  const bool is_look_up =
      call.route->access == Access::code && !has_token_to_check && call.route->handle != take_seat;
  return [&guard, is_look_up, attempt = call.code_attempt(),
          answer = std::move(answer)](Result<Response> outcome) {
    const Instant now = Instant::clock::now();
    const Verdict may = is_look_up ? guard.may_try_code(attempt, now) : accept();
    if (!may) return answer(may.problem());
    if (!outcome) return answer(guard.screen(outcome.problem(), attempt, now));
    answer(std::move(outcome));
  };
}

// A right password earns its mark whatever else comes of the request.
Callback<Response> with_device_mark(std::string mark, Callback<Response> answer) {
  return [mark = std::move(mark), answer = std::move(answer)](Result<Response> outcome) {
    Response response = outcome ? std::move(*outcome) : failure_response(outcome.problem());
    response.headers.emplace_back("Parlour-Device", mark);
    answer(std::move(response));
  };
}

// A route that needs no token still honours one, when only token holders are let in.
void serve_if_token_holds(Service& service, Call call, Callback<Response> answer) {
  const auto held = std::make_shared<Call>(std::move(call));
  groups::check_token(service.groups, held->caller,
                      [&service, held, answer = std::move(answer)](const Verdict& holds) {
                        if (!holds) return answer(holds.problem());
                        held->route->handle(service, *held, answer);
                      });
}

}  // namespace

bool Call::wants_socket() const { return route->access == Access::hello; }

int Call::number() const {
  const std::int64_t given = whole_number(id).value_or(0);
  return std::in_range<int>(given) ? static_cast<int>(given) : 0;
}

CodeAttempt Call::code_attempt() const {
  return {.client = client, .code = caller.code, .by_invitation = is_invitation(caller.token)};
}

Verdict Call::check_body_size(std::uint64_t bytes) const {
  if (!password && bytes > limits::command_bytes) return password;
  if (bytes > route->body_limit) return too_large("The body", route->body_limit);
  return accept();
}

Service::Service(Settings given, Rooms& all_rooms, groups::Groups& all_groups,
                 const Background& background, Background for_exports)
    : settings(std::move(given)),
      rooms(all_rooms),
      groups(all_groups),
      site(settings),
      guard(settings),
      pages(settings, site.base()),
      lists(background),
      exports(std::move(for_exports), background, settings.warn) {}

Result<Call> Service::admit(Request request) {
  Result<Target> target = Target::parse(request.target);
  if (!target) return target.problem();
  target->path = site.below_base(std::move(target->path));
  auto [route, code, id] = find_route(request.method, target->path);
  if (!route) return nothing_here();
  // Pages load from anywhere, so that behind a wrongly set proxy they can say what is wrong.
  const Verdict own = route->handle == get_page ? accept() : site.check_origin(request);
  if (!own) return own.problem();

  Call call{.target = std::move(*target), .route = route, .id = std::move(id)};
  call.client = client_of(request.peer, request.header("x-forwarded-for"), settings.proxies);
  const Instant now = Instant::clock::now();
  if (route->access != Access::open) {
    call.caller = {std::move(code), request.bearer_token(), site.address_for(request)};
    const bool is_stranger = call.caller.token.empty() && !call.wants_socket();
    const Verdict may = is_stranger ? guard.may_try_code(call.code_attempt(), now) : accept();
    if (!may) return may.problem();
  }
  if (route->password != Password::never) {
    const Result<std::string> mark = guard.check_password(
        {call.client, request.header("parlour-password"), request.header("parlour-device")}, now);
    if (mark) {
      call.device_mark = *mark;
    } else {
      call.password = mark.problem();
    }
    if (!call.password && route->password == Password::always) return call.password.problem();
  }
  if (route->ration) {
    const Verdict may = guard.take(*route->ration, call.client, now);
    if (!may) return may.problem();
  }
  call.request = std::move(request);
  return call;
}

std::shared_ptr<void> Service::serve(Call call, Callback<Response> answer) {
  if (!call.device_mark.empty()) answer = with_device_mark(call.device_mark, std::move(answer));
  const Access access = call.route->access;
  if (access == Access::code && !guard.may_try_code(call.code_attempt(), Instant::clock::now())) {
    answer = screened(guard, call, !call.caller.token.empty(), std::move(answer));
    serve_if_token_holds(*this, std::move(call), std::move(answer));
    return nullptr;
  }
  if (access != Access::open) answer = screened(guard, call, false, std::move(answer));
  call.route->handle(*this, call, answer);
  return std::move(call.waiting);
}

}  // namespace parlour::net
