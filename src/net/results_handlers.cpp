#include "groups/requests/reporting.hpp"
#include "net/bodies.hpp"
#include "net/handlers.hpp"

namespace parlour::net {
namespace {

Callback<std::string> as_download(const Callback<Response>& answer, std::string_view media_type,
                                  const std::string& name) {
  return rendering<std::string>(answer, [media_type, name](std::string text) {
    Response response{200, media_type, std::move(text)};
    response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + name + "\"");
    return response;
  });
}

std::string export_name(const Call& call) {
  return "parlour-" + tidy_code(call.caller.code).text();
}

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

}  // namespace

void export_json(Service& service, Call& call, const Callback<Response>& answer) {
  const Result<groups::Period> period = period_of(call);
  if (!period) return answer(period.problem());
  groups::export_object(service.groups, call.caller, *period,
                        as_download(answer, media::json, export_name(call) + ".json"));
}

void export_csv(Service& service, Call& call, const Callback<Response>& answer) {
  const Result<groups::Period> period = period_of(call);
  if (!period) return answer(period.problem());
  groups::export_csv(service.groups, call.caller, *period,
                     as_download(answer, media::csv, export_name(call) + ".csv"));
}

void export_xlsx(Service& service, Call& call, const Callback<Response>& answer) {
  const Result<groups::Period> period = period_of(call);
  if (!period) return answer(period.problem());
  const auto download = as_download(answer, media::xlsx, export_name(call) + ".xlsx");
  groups::export_sheet(
      service.groups, call.caller, *period, [&service, download](Result<Sheet> sheet) {
        sheet ? service.workbooks.write(*std::move(sheet), download) : download(sheet.problem());
      });
}

void get_report(Service& service, Call& call, const Callback<Response>& answer) {
  const Result<groups::Period> period = period_of(call);
  if (!period) return answer(period.problem());
  const auto seat = call.id.empty() ? std::nullopt : std::optional{SeatId{call.number()}};
  groups::report(service.groups, call.caller, seat, *period, as_json_text(answer));
}

}  // namespace parlour::net
