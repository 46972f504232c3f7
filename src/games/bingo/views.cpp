#include "games/bingo/views.hpp"

#include <algorithm>
#include <map>

#include "games/bingo/matching.hpp"
#include "rules/seating.hpp"

namespace parlour::bingo {
namespace {

std::vector<Winner> first_winners(const Table<Bingo>& table, std::size_t most) {
  std::vector<std::pair<int, SeatId>> bingos;
  for (const Member& member : table.roster()) {
    const std::optional<int>& order = table.seat_of(member.seat).bingo_order;
    if (order && !member.removed) bingos.emplace_back(*order, member.seat);
  }
  std::ranges::sort(bingos);
  bingos.resize(std::min(bingos.size(), most));

  std::vector<Winner> winners;
  winners.reserve(bingos.size());
  for (const auto& [order, seat] : bingos) winners.push_back({seat, table.member(seat).name});
  return winners;
}

Cell cell_of(const Box& box, const Shared& shared) {
  const Item& fact = shared.items.at(box.item);
  Cell cell{fact.text, box.marked, box.note};
  if (shared.revealed) {
    cell.owner.emplace(fact.owner);
    cell.owners = owners_of(fact);
    cell.right = names_an_owner(box.note, *cell.owners);
  }
  return cell;
}

NamedCard named_card(const Table<Bingo>& table, SeatId seat) {
  return {seat_view(table, seat), seat, table.member(seat).name};
}

std::vector<NamedCard> all_cards(const Table<Bingo>& table) {
  std::vector<NamedCard> cards;
  for (const SeatId seat : players_of(table.roster())) cards.push_back(named_card(table, seat));
  return cards;
}

std::string yes_or_no(bool yes) { return yes ? "true" : "false"; }

// A host knows the owners all along, so the sheet need not wait for the reveal.
std::vector<SheetCell> sheet_row(const std::string& name, const Box& box, const Item& fact,
                                 std::optional<int> place) {
  const std::vector<std::string> owners = owners_of(fact);
  std::string listed;
  for (const std::string& owner : owners) listed += (listed.empty() ? "" : "; ") + owner;
  return {name,
          fact.text,
          yes_or_no(box.marked),
          box.note,
          yes_or_no(place.has_value()),
          place ? SheetCell{*place} : SheetCell{""},
          listed,
          owners.empty() ? "" : yes_or_no(names_an_owner(box.note, owners))};
}

}  // namespace

DoorView door_view(const Table<Bingo>& table) {
  return {table.shared().title, table.shared().single_names};
}

SharedView shared_view(const Table<Bingo>& table) {
  const Shared& shared = table.shared();
  SharedView view{shared.title, shared.size, shared.built_in, shared.revealed};
  if (shared.lists_winners) view.winners = first_winners(table, winners_shown);
  return view;
}

SeatView seat_view(const Table<Bingo>& table, SeatId seat) {
  if (table.member(seat).erased) return {};
  const Card& card = table.seat_of(seat);
  SeatView view{.lines = full_lines(card, table.shared().size)};
  view.cells.reserve(card.boxes.size());
  for (const Box& box : card.boxes) view.cells.push_back(cell_of(box, table.shared()));
  return view;
}

HostView host_view(const Table<Bingo>& table) {
  HostView view{.items = table.shared().items};
  for (const Member& member : table.roster()) {
    if (member.removed) continue;
    const Card& card = table.seat_of(member.seat);
    const auto marked = static_cast<int>(std::ranges::count(card.boxes, true, &Box::marked));
    view.players.push_back(
        {member.seat, member.name, marked, card.bingo_order.has_value(), card.changes});
  }
  return view;
}

Result<NamedCard> answer(const Review<Bingo>& review, const LookAtCard& look) {
  if (Verdict known = check_seat(review.roster(), look.seat); !known) return known.problem();
  return named_card(review, look.seat);
}

Result<CardsToPrint> answer(const Review<Bingo>& review, const PrintCards& print) {
  if (print.count < 1 || print.count > max_printed_cards) {
    return refuse(Code::out_of_range,
                  "Print from 1 to " + std::to_string(max_printed_cards) + " cards at a time.");
  }
  return CardsToPrint{deal_hands(review.shared(), print.count, review.random)};
}

Results results(const Review<Bingo>& review) {
  return {review.shared().title, first_winners(review, review.roster().size()), all_cards(review)};
}

Sheet results_sheet(const Review<Bingo>& review) {
  std::map<SeatId, std::optional<int>> places;
  int place = 0;
  for (const Winner& winner : first_winners(review, review.roster().size())) {
    places[winner.seat] = ++place;
  }

  Sheet sheet{{"name", "fact", "marked", "note", "won", "place", "owners", "right"}};
  for (const SeatId seat : players_of(review.roster())) {
    for (const Box& box : review.seat_of(seat).boxes) {
      const Item& fact = review.shared().items.at(box.item);
      sheet.push_back(sheet_row(review.member(seat).name, box, fact, places[seat]));
    }
  }
  return sheet;
}

}  // namespace parlour::bingo
