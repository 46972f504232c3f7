#include "games/bingo/rules.hpp"

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "games/bingo/deal.hpp"
#include "games/bingo/lines.hpp"
#include "games/bingo/names.hpp"

namespace parlour::bingo {
namespace {

Result<Items> pool_of(const std::vector<Fact>& facts) {
  const Overloaded as_item{[](const std::string& text) { return Item{text}; },
                           [](const OwnedFact& fact) {
                             return Item{fact.text, fact.owner};
                           }};
  Items given;
  for (const Fact& fact : facts) given.push_back(std::visit(as_item, fact));
  return gather_items(std::move(given));
}

Problem too_few_facts(const Shared& shared) {
  const std::string size = std::to_string(shared.size);
  const std::string count = std::to_string(shared.items.size());
  const std::string needed = std::to_string(shared.boxes_on_a_card());
  return refuse(Code::bad_options, "A " + size + " × " + size + " card needs " + needed +
                                       " different facts, and the list has " + count + ".")
      .because(Reason::too_few_facts, {{"count", count}, {"needed", needed}});
}

Problem over_the_limit(Code code, Reason reason, const std::string& what) {
  const std::string limit = std::to_string(max_item_length);
  return refuse(code, "A " + what + " holds at most " + limit + " characters.")
      .because(reason, {{"limit", limit}});
}

Verdict check_cell(const Shared& shared, int cell) {
  if (cell >= 0 && std::cmp_less(cell, shared.boxes_on_a_card())) return accept();
  return refuse(Code::out_of_range, "The card has no such box.");
}

int latest_bingo(const Table<Bingo>& table) {
  int latest = 0;
  for (const Member& member : table.roster()) {
    const Card& card = table.seat_of(member.seat);
    if (card.bingo_order) latest = std::max(latest, *card.bingo_order);
    if (card.lost_bingo) latest = std::max(latest, card.lost_bingo->order);
  }
  return latest;
}

void call_bingo(Turn<Bingo>& turn, Card& card) {
  const std::optional<LostBingo> lost = std::exchange(card.lost_bingo, std::nullopt);
  const bool had_slipped = lost && turn.now() - lost->at <= time_to_mend_a_slip;
  card.bingo_order = had_slipped ? lost->order : latest_bingo(turn) + 1;
}

}  // namespace

Verdict take_list(Options& options, const std::vector<ListItem>& list) {
  options.facts.emplace();
  for (const ListItem& item : list) options.facts->emplace_back(OwnedFact{item.text, item.owner});
  return accept();
}

Result<Shared> open(const Opening<Bingo>& opening) {
  const Options& options = opening.options;
  Shared shared{.title = text::tidy(options.title.value_or("")),
                .size = options.size.value_or(usual_size),
                .single_names = options.single_names.value_or(false),
                .lists_winners = opening.kind != RoomKind::standing,
                .built_in = !options.facts};
  if (shared.size < smallest_size || shared.size > largest_size) {
    return refuse(Code::bad_options, "A card's size is 3, 4 or 5.");
  }
  if (text::length(shared.title) > max_item_length) {
    return over_the_limit(Code::bad_options, Reason::title_too_long, "title");
  }

  Result<Items> pool = options.facts ? pool_of(*options.facts) : opening.content;
  if (!pool) return pool.problem();
  shared.items = *std::move(pool);
  if (shared.items.size() < shared.boxes_on_a_card()) return too_few_facts(shared);
  return shared;
}

Result<std::string> write_name(const Table<Bingo>& table, const std::string& tidy_name) {
  return spell_name(tidy_name, table.shared().single_names);
}

Verdict join(Turn<Bingo>& turn) {
  const Hand hand = deal_hand(turn.shared(), turn.member(turn.seat_id()).name, turn.random());
  Card& card = turn.seat();
  for (const std::size_t item : hand) card.boxes.push_back({item});
  return accept();
}

Verdict act(Turn<Bingo>& turn, const Mark& mark) {
  if (Verdict good = check_cell(turn.shared(), mark.cell); !good) return good;

  Card& card = turn.seat();
  card.boxes[mark.cell].marked = mark.on;
  ++card.changes;
  if (mark.on && !std::exchange(card.has_played, true)) turn.record(turn.seat_id(), {});
  const bool has_line = !full_lines(card, turn.shared().size).empty();
  if (has_line && !card.bingo_order) {
    call_bingo(turn, card);
  } else if (!has_line && card.bingo_order) {
    card.lost_bingo = LostBingo{*card.bingo_order, turn.now()};
    card.bingo_order.reset();
  }
  return accept();
}

Verdict act(Turn<Bingo>& turn, const Note& note) {
  if (Verdict good = check_cell(turn.shared(), note.cell); !good) return good;
  if (turn.shared().revealed) {
    return refuse(Refusal::already_revealed, "The names are out, so notes can no longer change.");
  }
  std::string written = text::tidy(note.text);
  if (text::length(written) > max_item_length)
    return over_the_limit(Code::too_long, Reason::note_too_long, "note");

  Card& card = turn.seat();
  card.boxes[note.cell].note = std::move(written);
  ++card.changes;
  return accept();
}

Verdict act(Turn<Bingo>& turn, const Reveal&) {
  turn.edit_shared().revealed = true;
  return accept();
}

Verdict act(Turn<Bingo>& turn, const AddItem& add) {
  return add_item(turn.edit_shared().items, add);
}

Verdict act(Turn<Bingo>& turn, const EditItem& edit) {
  return edit_item(turn.edit_shared().items, edit);
}

Verdict act(Turn<Bingo>& turn, const WithdrawItem& withdraw) {
  return withdraw_item(turn.edit_shared().items, withdraw, turn.shared().boxes_on_a_card());
}

}  // namespace parlour::bingo
