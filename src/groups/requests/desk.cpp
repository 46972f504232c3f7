#include "groups/requests/desk.hpp"

#include <sstream>

#include "groups/requests/entering.hpp"
#include "groups/requests/handling.hpp"

namespace parlour::groups {
namespace {

constexpr std::size_t desk_page_size = 100;

std::string write_cursor(const ListedRoom& last) {
  return std::to_string(last.opened_at.time_since_epoch().count()) + "_" +
         std::to_string(last.stored.claim.id);
}

std::optional<ListCursor> read_cursor(const std::string& text) {
  std::istringstream parts{text};
  std::int64_t opened_at = 0;
  char separator = 0;
  std::int64_t id = 0;
  if (!(parts >> opened_at >> separator >> id) || separator != '_' || !parts.eof()) return {};
  return ListCursor{Time{Millis{opened_at}}, id};
}

// A damaged room is left out, since it could not be opened either.
std::optional<DeskRoom> describe(const Games& games, const ListedRoom& listed) {
  try {
    const RoomFacts facts = Room::restore(games, listed.code, listed.stored.records)->facts();
    DeskRoom room{.code = facts.code, .game = facts.game, .opened_at = listed.opened_at};
    const json::Value door = *json::parse(facts.door.text);
    if (const auto title = json::text_field(door, "title"); !title.empty()) room.title = title;
    return room;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

DeskPage read_page(Store& store, const Games& games, std::optional<ListCursor> after) {
  // One more shows whether there is a next page.
  std::vector<ListedRoom> listed = store.list_hosted(after, desk_page_size + 1);
  DeskPage page;
  if (listed.size() > desk_page_size) {
    listed.pop_back();
    page.next = write_cursor(listed.back());
  }
  for (const ListedRoom& each : listed) {
    if (auto room = describe(games, each)) page.rooms.push_back(*std::move(room));
  }
  return page;
}

}  // namespace

void check_desk_token(Groups& groups, const std::string& token,
                      const Callback<std::monostate>& answer) {
  const Problem unknown =
      refuse(Code::bad_token, "This is not the desk's token. `parlour desk` prints a new link.");
  if (!is_for_desk(token)) return answer(unknown);
  groups.cache.store_queue().run<bool>(
      [hash = hash_of(token)](Store& store) { return store.is_desk_token(hash); },
      [=](const Result<bool>& is_known) {
        if (!is_known) return answer(is_known.problem());
        answer(*is_known ? accept() : unknown);
      });
}

void list_desk(Groups& groups, const std::string& token, const std::optional<std::string>& after,
               const Callback<DeskPage>& answer) {
  check_desk_token(groups, token, [=, &groups](const Verdict& allowed) {
    if (!allowed) return answer(allowed.problem());
    const std::optional<ListCursor> cursor = after ? read_cursor(*after) : std::nullopt;
    if (after && !cursor) {
      return answer(refuse(Code::bad_request, "“after” must be the last page's “next”."));
    }
    groups.cache.store_queue().run<DeskPage>(
        [cursor, &games = groups.cache.games()](Store& store) {
          return read_page(store, games, cursor);
        },
        answer);
  });
}

void open_from_desk(Groups& groups, const Caller& caller, const Callback<Admitted>& answer) {
  const auto admit = [](LiveRoom& room) -> Result<Admitted> {
    if (room.room().record().kind == RoomKind::hosted) return admit_host(room);
    return refuse(Code::not_found, "This room has no host, so the desk cannot open it.");
  };
  check_desk_token(groups, caller.token, [=, &groups](const Verdict& allowed) {
    if (!allowed) return answer(allowed.problem());
    groups.cache.with_room(tidy_code(caller.code), serve(groups.cache, answer, admit));
  });
}

}  // namespace parlour::groups
