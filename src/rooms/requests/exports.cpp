#include "rooms/requests/exports.hpp"

#include "rooms/requests/saved_room.hpp"
#include "rooms/requests/serving.hpp"

namespace parlour {
namespace {

Export export_of(const SavedRoom& saved) {
  const auto write_json = [saved](const Write& out) {
    saved.read([&](const Room& room, const StoredLog& log) {
      Random random{0};
      room.match().export_object(random, room.code().text(), log, out);
    });
  };
  const auto rows = [saved](const Sheet::Take& add) {
    saved.read([&](const Room& room, const StoredLog& log) {
      Random random{0};
      room.match().export_sheet(random, log, add);
    });
  };
  return {write_json, {rows}};
}

}  // namespace

void open_export(RoomCache& cache, const Caller& caller, Callback<Export> answer) {
  const auto open = [&cache](LiveRoom& live, const TokenHash& hash,
                             const Actor& actor) -> Result<Export> {
    Verdict allowed = live.check_rate(hash);
    if (allowed) allowed = check_sender<HostCommand>(actor);
    if (!allowed) return allowed.problem();
    return export_of({cache, live});
  };
  handle(cache, caller, std::move(answer), open);
}

void export_object(RoomCache& cache, const Caller& caller, Callback<std::string> answer) {
  open_export(cache, caller, [&cache, answer = std::move(answer)](const Result<Export>& results) {
    if (!results) return answer(results.problem());
    const auto write = [write_json = results->write_json] {
      std::string text;
      write_json([&](std::string_view piece) { text += piece; });
      return text;
    };
    cache.store_queue().read_aside<std::string>(write, answer);
  });
}

}  // namespace parlour
