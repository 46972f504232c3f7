#include "groups/requests/saved_lists.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "groups/requests/group_rooms.hpp"
#include "groups/requests/handling.hpp"
#include "rules/items.hpp"

namespace parlour::groups {
namespace {

constexpr std::size_t most_lists = 200;
constexpr std::size_t longest_list_id = 64;

using Lines = std::vector<ListLine>;

const std::string& id_of(const ListEntry& list) { return list.summary.id; }

Result<ListEntry> find_list(const Room& group, const std::string& id) {
  const std::vector<ListEntry>& lists = table_of(group).shared().lists;
  if (const auto found = std::ranges::find(lists, id, id_of); found != lists.end()) return *found;
  return refuse(Code::not_found,
                "The group has no list " + text::quote(id) +
                    ". It may have been deleted: choose another, or save it again.")
      .because(Reason::no_such_list);
}

Verdict check_list_id(const std::string& id) {
  const auto is_allowed = [](unsigned char sign) {
    return std::isalnum(sign) != 0 || sign == '-' || sign == '_' || sign == '.';
  };
  if (!id.empty() && id.size() <= longest_list_id && std::ranges::all_of(id, is_allowed))
    return accept();
  return refuse(Code::bad_request,
                "A list's id is 1 to 64 letters, digits, dots, hyphens or underscores.");
}

ListItem as_item(const ListLine& line) {
  const auto* plain = std::get_if<std::string>(&line);
  return plain ? ListItem{*plain} : std::get<ListItem>(line);
}

IfAny<std::string> tidy_if_any(const std::optional<std::string>& typed) {
  std::string tidy = text::tidy(typed.value_or(""));
  return tidy.empty() ? IfAny<std::string>{} : IfAny<std::string>{std::move(tidy)};
}

// Drops the blank and the repeated. The same text with another owner is no repeat.
Result<Lines> tidy_lines(const Lines& given) {
  if (given.size() > max_items) {
    return refuse(Code::bad_list, "A list holds at most 5,000 items.")
        .because(ItemReason::too_many_items);
  }
  Lines lines;
  std::set<std::pair<std::string, std::string>> seen;
  for (const ListLine& line : given) {
    const ListItem typed = as_item(line);
    ListItem item{text::tidy(typed.text), tidy_if_any(typed.clue), tidy_if_any(typed.owner)};
    for (const std::string& part : {item.text, item.clue.value_or(""), item.owner.value_or("")}) {
      if (text::length(part) <= max_item_length) continue;
      return refuse(Code::bad_list, text::quote(part) + " is longer than 200 characters.")
          .because(ItemReason::item_too_long);
    }
    if (item.text.empty()) continue;
    if (!seen.emplace(text::fold(item.text), text::fold(item.owner.value_or(""))).second) continue;
    lines.push_back(item.clue || item.owner ? ListLine{std::move(item)} : ListLine{item.text});
  }
  if (!lines.empty()) return lines;
  return refuse(Code::bad_list, "A list needs at least one item.")
      .because(ItemReason::too_few_items);
}

Result<int> place_for(Groups& groups, LiveRoom& group, const Result<ListEntry>& earlier,
                      std::size_t bytes) {
  if (earlier) {
    const std::size_t before = group.room().documents().get(earlier->document).size();
    const Verdict fits = check_growth(groups, group.room(), bytes - std::min(bytes, before));
    return fits ? Result<int>{earlier->document} : fits.problem();
  }
  if (table_of(group.room()).shared().lists.size() < most_lists)
    return reserve_document(groups, group, bytes);
  return refuse(Code::room_full, "A group holds 200 lists. Delete one first.")
      .because(Reason::too_many_lists);
}

Result<SavedList> save_list(Groups& groups, LiveRoom& group, const std::string& id,
                            const std::string& typed_title, Result<Lines> lines) {
  if (const Verdict good = check_list_id(id); !good) return good.problem();
  const Result<std::string> title = tidy_title(typed_title);
  if (!title) return title.problem();
  if (!lines) return lines.problem();

  std::string text = json::write(*lines);
  const Result<ListEntry> earlier = find_list(group.room(), id);
  const Result<int> document = place_for(groups, group, earlier, text.size());
  if (!document) return document.problem();

  const Moment moment = group.moment();
  group.room().documents().put(*document, std::move(text));
  edit_group(group.room(), moment, [&](Turn<Group>& turn) {
    std::vector<ListEntry>& lists = turn.edit_shared().lists;
    ListEntry& entry = earlier ? *std::ranges::find(lists, id, id_of) : lists.emplace_back();
    entry = {{id, *title, lines->size(), moment.date}, *document};
  });
  return SavedList{id, *title, moment.date, *std::move(lines), !earlier};
}

Result<SavedList> read_list(Room& group, const std::string& id) {
  const Result<ListEntry> list = find_list(group, id);
  if (!list) return list.problem();
  return SavedList{id, list->summary.title, list->summary.saved_at,
                   json::restore<Lines>(group.documents().get(list->document))};
}

// The text is empty if no list was asked for.
struct ListText {
  bool is_long = false;
  std::string text;
};

Result<ListText> text_of_list(Room& group, const std::optional<std::string>& id) {
  if (!id) return ListText{};
  const Result<ListEntry> list = find_list(group, *id);
  if (!list) return list.problem();
  return ListText{list->summary.count > longest_short_list, group.documents().get(list->document)};
}

Result<json::Value> with_list(const Game& game, const json::Value& options,
                              const std::string& list) {
  if (!game.hooks().take_list) {
    return refuse(Code::bad_options, "This game takes no list.").because(Reason::takes_no_list);
  }
  std::vector<ListItem> items;
  std::ranges::transform(json::restore<Lines>(list), std::back_inserter(items), as_item);
  return game.with_list(options, items);
}

}  // namespace

void put_list(Groups& groups, const Caller& caller, std::string id, NewList list,
              Callback<SavedList> answer) {
  const auto asked = std::make_shared<const NewList>(std::move(list));
  const Callback<Lines> save = [=, &groups, id = std::move(id)](Result<Lines> lines) {
    handle_for_groups_host(groups, caller, answer,
                           [=, &groups, lines = std::move(lines)](LiveRoom& group) mutable {
                             return save_list(groups, group, id, asked->title, std::move(lines));
                           });
  };
  const Callback<std::monostate> tidy = [=, &groups,
                                         answer = std::move(answer)](const Verdict& is_host) {
    if (!is_host) return answer(is_host.problem());
    groups.cache.store_queue().work_out(
        asked->items.size() > longest_short_list, [asked] { return tidy_lines(asked->items); },
        save);
  };
  handle_for_groups_host(groups, caller, tidy, [](LiveRoom&) { return accept(); });
}

void get_list(Groups& groups, const Caller& caller, std::string id, Callback<SavedList> answer) {
  handle_for_groups_host(groups, caller, std::move(answer), [id = std::move(id)](LiveRoom& group) {
    return read_list(group.room(), id);
  });
}

void delete_list(Groups& groups, const Caller& caller, std::string id,
                 Callback<std::monostate> answer) {
  auto erase = [id = std::move(id)](LiveRoom& group) -> Verdict {
    const Result<ListEntry> list = find_list(group.room(), id);
    if (!list) return list.problem();
    group.room().documents().put(list->document, "");
    edit_group(group.room(), group.moment(), [&](Turn<Group>& turn) {
      std::erase_if(turn.edit_shared().lists, [&](const auto& each) { return id_of(each) == id; });
    });
    return accept();
  };
  handle_for_groups_host(groups, caller, std::move(answer), std::move(erase));
}

void find_options(Groups& groups, const Caller& caller, const std::string& game,
                  std::optional<json::Value> options, const std::optional<std::string>& list,
                  Callback<json::Value> answer) {
  json::Value chosen = std::move(options).value_or(boost::json::object{});
  const Result<const Game*> played = playable_game(groups, game);
  if (!played) return answer(played.problem());

  Callback<ListText> put_in = [&groups, game = *played, chosen = std::move(chosen),
                               answer = std::move(answer)](Result<ListText> found) {
    if (!found) return answer(found.problem());
    if (found->text.empty()) return answer(chosen);
    auto job = [game, chosen, text = std::move(found->text)] {
      return with_list(*game, chosen, text);
    };
    groups.cache.store_queue().work_out(found->is_long, std::move(job), answer);
  };
  handle_for_groups_host(groups, caller, std::move(put_in),
                         [list](LiveRoom& group) { return text_of_list(group.room(), list); });
}

}  // namespace parlour::groups
