#include "games/bingo/views.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "games/bingo/finale.hpp"
#include "games/bingo/owners.hpp"
#include "games/bingo/problems.hpp"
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

std::vector<Guesser> best_guessers(const Table<Bingo>& table, const std::vector<int>& scores) {
  std::vector<Guesser> best;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    if (scores[at] > 0) best.push_back({seat_at(at), table.roster()[at].name, scores[at]});
  }
  std::ranges::stable_sort(best, std::greater{}, &Guesser::right);
  for (std::size_t at = 0; at < best.size(); ++at) {
    const bool is_tied = at > 0 && best[at].right == best[at - 1].right;
    best[at].place = is_tied ? best[at - 1].place : static_cast<int>(at) + 1;
  }
  std::erase_if(best, [](const Guesser& guesser) { return guesser.place > best_places; });
  return best;
}

FinaleView finale_view(const Table<Bingo>& table, const Finale& finale) {
  FinaleView view{finale.step, finale.last_step()};
  if (finale.step == finale.last_step()) {
    view.best = best_guessers(table, finale.scores);
    const std::size_t shown = std::min(view.best.size(), guessers_shown);
    view.more_best = static_cast<int>(view.best.size() - shown);
    view.best.resize(shown);
    return view;
  }
  const FinaleFact& fact = finale.facts.at(finale.step / 2);
  view.fact = table.shared().items.at(fact.item).text;
  if (finale.step % 2 == 1) {
    view.owners = owners_of(table.shared(), fact.item).names(table.roster());
    view.guessed = fact.guessed;
  }
  return view;
}

bool is_right(const Table<Bingo>& table, const Box& box, const Owners& owners) {
  NameMatcher matcher;
  return owners.are_named_in(box, table.roster(), matcher);
}

Cell cell_of(const Table<Bingo>& table, const Box& box) {
  const Shared& shared = table.shared();
  Cell cell{shared.items.at(box.item).text, box.marked, box.note};
  if (is_told(shared, box.item)) {
    const Owners owners = owners_of(shared, box.item);
    cell.owners = owners.names(table.roster());
    cell.owner.emplace();
    if (!cell.owners->empty()) cell.owner->emplace(cell.owners->front());
    cell.right = is_right(table, box, owners);
  }
  return cell;
}

CardView card_view(const Table<Bingo>& table, SeatId seat) {
  const Card& card = table.seat_of(seat);
  CardView view{.lines = full_lines(card, table.shared().size)};
  view.cells.reserve(card.boxes.size());
  for (const Box& box : card.boxes) view.cells.push_back(cell_of(table, box));
  return view;
}

NamedCard named_card(const Table<Bingo>& table, SeatId seat) {
  return {card_view(table, seat), seat, table.member(seat).name};
}

// The pool with the names of the guests who wrote it.
Items owned_items(const Table<Bingo>& table) {
  Items items = table.shared().items;
  if (table.shared().offers.empty()) return items;
  const std::vector<Owners> owners = owners_of_all(table.shared());
  for (ItemId item = 0; item < items.size(); ++item) {
    if (!owners[item].writers.empty()) name_owners(items[item], owners[item].names(table.roster()));
  }
  return items;
}

Series<NamedCard> all_cards(const Table<Bingo>& table) {
  return {[table](const auto& take) {
    for (const SeatId seat : players_of(table.roster())) take(named_card(table, seat));
  }};
}

std::string yes_or_no(bool yes) { return yes ? "true" : "false"; }

// A host knows the owners all along, so the sheet need not wait for the reveal.
SheetRow sheet_row(const Table<Bingo>& table, SeatId seat, const Box& box, const Owners& owners,
                   std::optional<int> place) {
  std::string listed;
  for (const std::string& owner : owners.names(table.roster()))
    listed += (listed.empty() ? "" : "; ") + owner;
  return {table.member(seat).name,
          table.shared().items.at(box.item).text,
          yes_or_no(box.marked),
          box.note,
          yes_or_no(place.has_value()),
          place ? SheetCell{*place} : SheetCell{""},
          listed,
          owners.empty() ? "" : yes_or_no(is_right(table, box, owners))};
}

}  // namespace

DoorView door_view(const Table<Bingo>& table) {
  return {table.shared().title, table.shared().single_names, table.shared().phase};
}

SharedView shared_view(const Table<Bingo>& table) {
  const Shared& shared = table.shared();
  SharedView view{.title = shared.title,
                  .size = shared.size,
                  .built_in = shared.built_in,
                  .revealed = shared.revealed,
                  .phase = shared.phase,
                  .collect = shared.collects,
                  .needs_names = shared.needs_names};
  if (shared.lists_winners) view.winners = first_winners(table, winners_shown);
  if (shared.lists_guests() && shared.phase == Phase::playing) {
    view.guests.emplace();
    for (const SeatId seat : players_of(table.roster()))
      view.guests->push_back(table.member(seat).name);
  }
  if (shared.finale) view.finale = finale_view(table, *shared.finale);
  return view;
}

SeatView seat_view(const Table<Bingo>& table, SeatId seat) {
  SeatView view{card_view(table, seat)};
  for (const Offer& offer : table.shared().offers) {
    if (offer.seat == seat) view.offers.push_back(offer.text);
  }
  return view;
}

HostView host_view(const Table<Bingo>& table) {
  HostView view{.items = owned_items(table)};
  std::vector<int> offers(table.roster().size());
  std::set<ItemId> waiting;
  for (const Offer& offer : table.shared().offers) {
    ++offers[index_of(offer.seat)];
    if (offer.waits && !table.member(offer.seat).removed) waiting.insert(offer.item);
  }
  view.waiting.assign(waiting.begin(), waiting.end());
  for (const Member& member : table.roster()) {
    if (member.removed) continue;
    const Card& card = table.seat_of(member.seat);
    const auto marked = static_cast<int>(std::ranges::count(card.boxes, true, &Box::marked));
    view.players.push_back({member.seat, member.name, marked, card.bingo_order.has_value(),
                            card.changes, offers[index_of(member.seat)]});
  }
  return view;
}

Result<NamedCard> answer(const Review<Bingo>& review, const LookAtCard& look) {
  if (Verdict known = check_seat(review.roster(), look.seat); !known) return known.problem();
  return named_card(review, look.seat);
}

Result<CardsToPrint> answer(const Review<Bingo>& review, const PrintCards& print) {
  if (review.shared().phase == Phase::collecting) return problems::not_dealt();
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
  return {[review](const Sheet::Take& add) {
    std::map<SeatId, std::optional<int>> places;
    int place = 0;
    for (const Winner& winner : first_winners(review, review.roster().size())) {
      places[winner.seat] = ++place;
    }

    const std::vector<Owners> owners = owners_of_all(review.shared());
    add({"name", "fact", "marked", "note", "won", "place", "owners", "right"});
    for (const SeatId seat : players_of(review.roster())) {
      for (const Box& box : review.seat_of(seat).boxes) {
        add(sheet_row(review, seat, box, owners.at(box.item), places[seat]));
      }
    }
  }};
}

}  // namespace parlour::bingo
