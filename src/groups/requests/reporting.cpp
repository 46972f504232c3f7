#include "groups/requests/reporting.hpp"

#include <functional>

#include "base/text.hpp"
#include "groups/reports/export.hpp"
#include "groups/reports/report.hpp"
#include "groups/requests/handling.hpp"

namespace parlour::groups {
namespace {

Result<Subject> subject_of(LiveRoom& live, std::optional<SeatId> seat, const Period& period) {
  const Room& group = live.room();
  const Shared& shared = table_of(group).shared();
  const std::optional<std::string>& name = period.time_zone ? period.time_zone : shared.time_zone;
  const std::optional<TimeZone> zone = name ? TimeZone::named(*name) : TimeZone::of_this_machine();
  if (!zone) return refuse(Code::bad_request, "There is no time zone " + text::quote(*name) + ".");

  Subject subject{{.group = live.claim().id, .from = period.from, .to = period.to},
                  *zone,
                  group.code(),
                  shared.title,
                  group.roster()};
  if (seat) subject.query.member = static_cast<int>(*seat);
  for (const Assignment& set : shared.assignments) subject.assignment_titles[set.id] = set.title;
  return subject;
}

// The host may read anything, and a member their own results.
template <class T>
void read_results(Groups& groups, const Caller& caller, std::optional<SeatId> seat,
                  const Period& period, const Callback<T>& answer,
                  T (*read)(ResultsReader&, const Subject&)) {
  const Callback<Subject> then_read = [&groups, answer, read](Result<Subject> subject) {
    if (!subject) return answer(subject.problem());
    groups.cache.store_queue().read<T>(
        [read, subject = *std::move(subject)](ResultsReader& results) {
          return read(results, subject);
        },
        answer);
  };
  const auto check = [seat, period](LiveRoom& group, const TokenHash& hash,
                                    const Actor& actor) -> Result<Subject> {
    Verdict allowed = seat && seat == actor.seat ? accept() : check_sender<HostCommand>(actor);
    if (allowed && seat) allowed = check_member(group.room(), *seat);
    if (allowed) allowed = group.check_rate(hash);
    return allowed ? subject_of(group, seat, period) : allowed.problem();
  };
  handle_in_group(groups, caller, then_read, check);
}

std::string write_report(ResultsReader& results, const Subject& subject) {
  Report report{subject.zone};
  results.read_results(subject.query, [&](const ResultRow& row) { report.add(row); });
  if (!subject.query.member) return json::write(report.for_group(subject.roster));
  return json::write(report.for_member(subject.roster[index_of(SeatId{*subject.query.member})]));
}

std::string csv_of_group(ResultsReader& results, const Subject& subject) {
  return to_csv(export_sheet(results, subject));
}

void csv_of_room(Rooms& rooms, const Caller& caller, const Callback<std::string>& answer) {
  rooms.export_sheet(caller, [answer](const Result<Sheet>& sheet) {
    sheet ? answer(to_csv(*sheet)) : answer(sheet.problem());
  });
}

template <class T, class FromRoom>
void export_from(Groups& groups, const Caller& caller, const Period& period,
                 const Callback<T>& answer, T (*from_group)(ResultsReader&, const Subject&),
                 FromRoom from_room) {
  groups.cache.with_room(tidy_code(caller.code), [=, &groups](const Result<LiveRoom*>& room) {
    if (!room) return answer(room.problem());
    if (!is_group((*room)->room())) return std::invoke(from_room, groups.rooms, caller, answer);
    read_results(groups, caller, std::nullopt, period, answer, from_group);
  });
}

}  // namespace

void report(Groups& groups, const Caller& caller, std::optional<SeatId> seat, const Period& period,
            const Callback<std::string>& answer) {
  read_results(groups, caller, seat, period, answer, write_report);
}

void export_object(Groups& groups, const Caller& caller, const Period& period,
                   const Callback<std::string>& answer) {
  export_from(groups, caller, period, answer, export_json, &Rooms::export_object);
}

void export_csv(Groups& groups, const Caller& caller, const Period& period,
                const Callback<std::string>& answer) {
  export_from(groups, caller, period, answer, csv_of_group, csv_of_room);
}

void export_sheet(Groups& groups, const Caller& caller, const Period& period,
                  const Callback<Sheet>& answer) {
  export_from<Sheet>(groups, caller, period, answer, export_sheet, &Rooms::export_sheet);
}

}  // namespace parlour::groups
