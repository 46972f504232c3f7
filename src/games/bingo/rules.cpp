#include "games/bingo/rules.hpp"

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "games/bingo/deal.hpp"
#include "games/bingo/lines.hpp"
#include "games/bingo/names.hpp"
#include "games/bingo/owners.hpp"
#include "games/bingo/pool.hpp"
#include "games/bingo/problems.hpp"
#include "rules/seating.hpp"

namespace parlour::bingo {
namespace {

Result<Items> pool_of(const std::vector<Fact>& facts) {
  const Overloaded as_item{[](const std::string& text) { return Item{text}; },
                           [](const OwnedFact& fact) { return Item{fact.text, fact.owner}; }};
  Items given;
  for (const Fact& fact : facts) given.push_back(std::visit(as_item, fact));
  return gather_items(std::move(given));
}

Verdict check_size(int size, Code code) {
  if (size >= smallest_size && size <= largest_size) return accept();
  return refuse(code, "A card's size is 3, 4 or 5.");
}

template <class AnyCode>
Verdict check_enough_facts(const Shared& shared, AnyCode code) {
  if (count_in_play(shared.items) >= shared.boxes_on_a_card()) return accept();
  const std::string size = std::to_string(shared.size);
  const std::string count = std::to_string(count_in_play(shared.items));
  const std::string needed = std::to_string(shared.boxes_on_a_card());
  return refuse(code, "A " + size + " × " + size + " card needs " + needed +
                          " different facts, and the list has " + count + ".")
      .because(Reason::too_few_facts, {{"count", count}, {"needed", needed}});
}

Verdict check_cell(const Shared& shared, int cell) {
  if (shared.phase == Phase::collecting) return problems::not_dealt();
  if (cell >= 0 && std::cmp_less(cell, shared.boxes_on_a_card())) return accept();
  return refuse(Code::out_of_range, "The card has no such box.");
}

// A box takes its mark from another guest's name, which serves once on a card.
Verdict sign_box(Turn<Bingo>& turn, Box& box) {
  if (!box.guest || turn.member(*box.guest).removed) {
    box.guest.reset();
    const std::optional<SeatId> guest = guest_meant(turn.roster(), box.note);
    if (guest == turn.seat_id()) {
      return refuse(Refusal::name_needed, "The name in a box cannot be your own.")
          .because(Reason::own_name);
    }
    if (guest) box.guest = *guest;
  }
  if (!box.guest) {
    return refuse(Refusal::name_needed, "Write another guest's name in the box first.");
  }
  const auto has_used = [&](const Box& other) {
    return other.marked && other.guest && *other.guest == *box.guest;
  };
  if (std::ranges::none_of(turn.seat().boxes, has_used)) return accept();
  return refuse(Refusal::name_used, "That name is in another marked box. Find someone else.");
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

void set_mark(Turn<Bingo>& turn, Box& box, bool on) {
  Card& card = turn.seat();
  box.marked = on;
  if (on && !std::exchange(card.has_played, true)) turn.record(turn.seat_id(), {});
  const bool has_line = !full_lines(card, turn.shared().size).empty();
  if (has_line && !card.bingo_order) {
    call_bingo(turn, card);
  } else if (!has_line && card.bingo_order) {
    card.lost_bingo = LostBingo{*card.bingo_order, turn.now()};
    card.bingo_order.reset();
  }
}

}  // namespace

Verdict take_list(Options& options, const std::vector<ListItem>& list) {
  options.facts.emplace();
  for (const ListItem& item : list) options.facts->emplace_back(OwnedFact{item.text, item.owner});
  return accept();
}

Result<Shared> open(const Opening<Bingo>& opening) {
  const Options& options = opening.options;
  const bool collects = options.collect.value_or(false);
  Shared shared{.title = text::tidy(options.title.value_or("")),
                .size = options.size.value_or(usual_size),
                .single_names = options.single_names.value_or(false),
                .lists_winners = opening.kind != RoomKind::standing,
                .built_in = !options.facts && !collects,
                .collects = collects,
                .needs_names = options.needs_names.value_or(false),
                .phase = collects ? Phase::collecting : Phase::playing};
  if (const Verdict good = check_size(shared.size, Code::bad_options); !good) return good.problem();
  if (text::length(shared.title) > max_item_length) {
    return problems::over_the_limit(Code::bad_options, Reason::title_too_long, "title");
  }

  Result<Items> pool =
      shared.built_in ? opening.content : pool_of(options.facts.value_or(std::vector<Fact>{}));
  if (!pool) return pool.problem();
  shared.items = *std::move(pool);
  const Verdict enough = collects ? accept() : check_enough_facts(shared, Code::bad_options);
  if (!enough) return enough.problem();
  return shared;
}

Result<std::string> write_name(const Table<Bingo>& table, const std::string& tidy_name) {
  return spell_name(tidy_name, table.shared().single_names);
}

Verdict join(Turn<Bingo>& turn) {
  if (turn.shared().phase == Phase::playing) give_cards(turn, {turn.seat_id()});
  return accept();
}

bool is_slow(const Table<Bingo>& table, const Deal&) {
  constexpr std::size_t most_dealt_at_once = 200;
  return table.shared().phase == Phase::collecting && table.roster().size() > most_dealt_at_once;
}

Verdict act(Turn<Bingo>& turn, const Deal& deal) {
  if (turn.shared().phase == Phase::playing) return problems::already_dealt();
  Shared& shared = turn.edit_shared();
  shared.size = deal.size.value_or(shared.size);
  if (Verdict good = check_size(shared.size, Code::out_of_range); !good) return good;
  if (deal.fill.value_or(false))
    fill_pool(turn, shared.boxes_on_a_card() + most_offers_by_one(shared));
  if (Verdict enough = check_enough_facts(shared, Refusal::too_few_facts); !enough) return enough;

  shared.phase = Phase::playing;
  give_cards(turn, players_of(turn.roster()));
  return accept();
}

Verdict act(Turn<Bingo>& turn, const Mark& mark) {
  if (Verdict good = check_cell(turn.shared(), mark.cell); !good) return good;

  Box& box = turn.seat().boxes[mark.cell];
  if (turn.shared().needs_names && mark.on && !box.marked) {
    if (Verdict named = sign_box(turn, box); !named) return named;
  }
  set_mark(turn, box, mark.on);
  ++turn.seat().changes;
  return accept();
}

Verdict act(Turn<Bingo>& turn, const Note& note) {
  const Shared& shared = turn.shared();
  if (Verdict good = check_cell(shared, note.cell); !good) return good;
  if (shared.has_begun_to_reveal()) {
    return refuse(Refusal::already_revealed, "The names are out, so notes can no longer change.");
  }
  std::string written = text::tidy(note.text);
  if (text::length(written) > max_item_length) {
    return problems::over_the_limit(Code::too_long, Reason::note_too_long, "note");
  }

  Box& box = turn.seat().boxes[note.cell];
  ++turn.seat().changes;
  if (written == box.note) return accept();
  box.note = std::move(written);
  const bool is_signed = shared.needs_names && box.marked;
  if (is_signed && box.guest && guest_meant(turn.roster(), box.note) == *box.guest) return accept();

  box.guest.reset();
  if (shared.lists_guests()) {
    const std::optional<SeatId> guest = guest_named(turn.roster(), box.note);
    if (guest && guest != turn.seat_id()) box.guest = *guest;
  }
  if (is_signed) set_mark(turn, box, false);
  return accept();
}

}  // namespace parlour::bingo
