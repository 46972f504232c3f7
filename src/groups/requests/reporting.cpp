#include "groups/requests/reporting.hpp"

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
void find_subject(Groups& groups, const Caller& caller, std::optional<SeatId> seat,
                  const Period& period, const Callback<Subject>& answer) {
  const auto check = [seat, period](LiveRoom& group, const TokenHash& hash,
                                    const Actor& actor) -> Result<Subject> {
    Verdict allowed = seat && seat == actor.seat ? accept() : check_sender<HostCommand>(actor);
    if (allowed && seat) allowed = check_member(group.room(), *seat);
    if (allowed) allowed = group.check_rate(hash);
    return allowed ? subject_of(group, seat, period) : allowed.problem();
  };
  handle_in_group(groups, caller, answer, check);
}

std::string write_report(ResultsReader& results, const Subject& subject) {
  Report report{subject.zone};
  results.read_results(subject.query, [&](const ResultRow& row) { report.add(row); });
  if (!subject.query.member) return json::write(report.for_group(subject.roster));
  return json::write(report.for_member(subject.roster[index_of(SeatId{*subject.query.member})]));
}

}  // namespace

void report(Groups& groups, const Caller& caller, std::optional<SeatId> seat, const Period& period,
            const Callback<std::string>& answer) {
  find_subject(groups, caller, seat, period, [&groups, answer](Result<Subject> subject) {
    if (!subject) return answer(subject.problem());
    groups.cache.store_queue().read<std::string>(
        [subject = *std::move(subject)](ResultsReader& results) {
          return write_report(results, subject);
        },
        answer);
  });
}

void open_export(Groups& groups, const Caller& caller, const Period& period,
                 const Callback<Export>& answer) {
  groups.cache.with_room(tidy_code(caller.code), [=, &groups](const Result<LiveRoom*>& room) {
    if (!room) return answer(room.problem());
    if (!is_group((*room)->room())) return groups.rooms.open_export(caller, answer);
    find_subject(groups, caller, std::nullopt, period, [&groups, answer](Result<Subject> subject) {
      if (!subject) return answer(subject.problem());
      answer(export_of(groups.cache.store_queue().store(), *std::move(subject)));
    });
  });
}

}  // namespace parlour::groups
