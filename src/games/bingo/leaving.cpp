#include <algorithm>

#include "base/bare_text.hpp"
#include "base/text.hpp"
#include "games/bingo/deal.hpp"
#include "games/bingo/finale.hpp"
#include "games/bingo/matching.hpp"
#include "games/bingo/owners.hpp"
#include "games/bingo/pool.hpp"

// What becomes of a guest's facts and name when they are removed, let back in or erased.
namespace parlour::bingo {
namespace {

void mend_pool(Turn<Bingo>& turn) {
  if (turn.shared().phase == Phase::playing) fill_pool(turn, turn.shared().boxes_on_a_card());
  update_finale(turn);
}

bool is_vouched_for(const Table<Bingo>& table, ItemId item) {
  return std::ranges::any_of(table.shared().offers, [&](const Offer& offer) {
    return offer.item == item && (offer.is_listed || !table.member(offer.seat).removed);
  });
}

// A note such as "Sam" stays if it can mean somebody who is still here.
bool is_about(const Table<Bingo>& table, const Box& box, const Member& leaver,
              NameMatcher& matcher) {
  if (box.guest) return *box.guest == leaver.seat;
  if (box.note.empty()) return false;
  if (text::fold(box.note) == text::fold(leaver.name)) return true;
  const std::vector<std::string> words = text::bare_words(box.note);
  const bool holds_name = !std::ranges::search(words, text::bare_words(leaver.name)).empty();
  return (holds_name || matcher.names_an_owner(box.note, {leaver.name})) &&
         !guest_meant(table.roster(), box.note);
}

// The marks stay, so nobody loses a bingo by it.
void clear_notes_about(Turn<Bingo>& turn, const Member& leaver) {
  NameMatcher matcher;
  for (const Member& member : turn.roster()) {
    for (std::size_t cell = 0; cell < turn.seat_of(member.seat).boxes.size(); ++cell) {
      if (!is_about(turn, turn.seat_of(member.seat).boxes[cell], leaver, matcher)) continue;
      Card& card = turn.edit_seat(member.seat);
      card.boxes[cell].note.clear();
      card.boxes[cell].guest.reset();
      ++card.changes;
    }
  }
}

}  // namespace

// Their facts leave play. If the guest is let back in, they wait for the host as a latecomer's do.
void notice(Turn<Bingo>& turn, const SeatRemoved& news) {
  for (std::size_t at = 0; at < turn.shared().offers.size(); ++at) {
    const Offer& offer = turn.shared().offers[at];
    if (offer.seat != news.seat || turn.shared().items[offer.item].withdrawn) continue;
    if (is_vouched_for(turn, offer.item)) continue;
    Shared& shared = turn.edit_shared();
    shared.items[offer.item].withdrawn = true;
    for (Offer& each : shared.offers) each.waits |= each.item == offer.item;
  }
  mend_pool(turn);
}

void notice(Turn<Bingo>& turn, const SeatRestored& news) {
  const bool missed_the_deal =
      turn.shared().phase == Phase::playing && turn.seat_of(news.seat).boxes.empty();
  if (missed_the_deal) give_cards(turn, {news.seat});
  update_finale(turn);
}

void forget(Turn<Bingo>& turn, SeatId seat) {
  Shared& shared = turn.edit_shared();
  for (std::size_t at = shared.offers.size(); at-- > 0;) {
    if (shared.offers[at].seat == seat) drop_offer(shared, at);
  }
  const Member& leaver = turn.member(seat);
  const std::string folded = text::fold(leaver.name);
  for (Item& fact : shared.items) {
    std::vector<std::string> names = owners_of(fact);
    std::erase_if(names, [&](const std::string& name) { return text::fold(name) == folded; });
    name_owners(fact, std::move(names));
  }
  if (!folded.empty()) clear_notes_about(turn, leaver);
  mend_pool(turn);
}

}  // namespace parlour::bingo
