#include "groups/requests/reporting.hpp"
#include "net/bodies.hpp"
#include "net/handlers.hpp"

namespace parlour::net {
namespace {

Result<groups::Period> period_of(const Call& call) {
  groups::Period period{.time_zone = call.target.parameter("tz")};
  for (const auto& [name, time] : {std::pair{"from", &period.from}, std::pair{"to", &period.to}}) {
    const std::optional<std::string> given = call.target.parameter(name);
    if (!given) continue;
    const std::optional<std::int64_t> millis = whole_number(*given);
    if (!millis) {
      return refuse(Code::bad_request,
                    "“" + std::string{name} + "” must be in milliseconds since 1970.");
    }
    *time = Time{Millis{*millis}};
  }
  return period;
}

void download(Service& service, Call& call, Format format, std::string_view ending,
              const Callback<Response>& answer) {
  const Result<groups::Period> period = period_of(call);
  if (!period) return answer(period.problem());
  const std::string name = "parlour-" + tidy_code(call.caller.code).text() + std::string{ending};
  const auto attach = rendering<Response>(answer, [name](Response response) {
    response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + name + "\"");
    return response;
  });

  call.waiting = std::make_shared<std::monostate>();
  groups::open_export(
      service.groups, call.caller, *period,
      [&service, format, attach, wanted = std::weak_ptr{call.waiting}](Result<Export> results) {
        if (!results) return attach(results.problem());
        service.exports.write(*std::move(results), format, wanted, attach);
      });
}

}  // namespace

void export_json(Service& service, Call& call, const Callback<Response>& answer) {
  download(service, call, Format::json, ".json", answer);
}

void export_csv(Service& service, Call& call, const Callback<Response>& answer) {
  download(service, call, Format::csv, ".csv", answer);
}

void export_xlsx(Service& service, Call& call, const Callback<Response>& answer) {
  download(service, call, Format::xlsx, ".xlsx", answer);
}

void get_report(Service& service, Call& call, const Callback<Response>& answer) {
  const Result<groups::Period> period = period_of(call);
  if (!period) return answer(period.problem());
  const auto seat = call.id.empty() ? std::nullopt : std::optional{SeatId{call.number()}};
  groups::report(service.groups, call.caller, seat, *period, as_json_text(answer));
}

}  // namespace parlour::net
