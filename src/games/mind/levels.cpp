#include "games/mind/levels.hpp"

#include <algorithm>
#include <utility>

#include "games/mind/pauses.hpp"
#include "games/mind/team.hpp"

namespace parlour::mind {
namespace {

void log_move(Turn<Mind>& turn, Event event, std::vector<MovedCard> cards) {
  const Shared& shared = turn.shared();
  std::ranges::sort(cards, {}, &MovedCard::card);
  turn.log(
      Moved{{event, shared.level, shared.lives, shared.shurikens, turn.date(), std::move(cards)}});
}

void deal_level(Turn<Mind>& turn, int level) {
  Shared& shared = turn.edit_shared();
  shared.level = level;
  shared.pile.clear();
  shared.discards.clear();

  Cards deck;
  for (int value = shared.lowest_card; value <= highest_card; ++value) deck.push_back(Card{value});
  turn.random().shuffle(deck);

  std::vector<MovedCard> dealt;
  for (const SeatId seat : shared.team) {
    Player& player = turn.edit_seat(seat);
    player.hand.assign(deck.end() - level, deck.end());
    deck.erase(deck.end() - level, deck.end());
    std::ranges::sort(player.hand);
    player.call.reset();
    for (const Card card : player.hand) dealt.push_back({card, Slot::hand, seat});
  }
  log_move(turn, Event::dealt, std::move(dealt));
  pause(turn);
}

void end_game(Turn<Mind>& turn, Phase phase, std::optional<GameResult> result) {
  pause(turn);
  Shared& shared = turn.edit_shared();
  shared.phase = phase;
  shared.until.reset();
  for (const SeatId seat : shared.team) turn.edit_seat(seat).call.reset();
  turn.log(Ended{turn.date(), result});
}

IfAny<Reward> collect_reward(Shared& shared) {
  const int level = shared.level;
  if ((level == 2 || level == 5 || level == 8) && shared.shurikens < most_shurikens) {
    ++shared.shurikens;
    return Reward::shuriken;
  }
  if ((level == 3 || level == 6 || level == 9) && shared.lives < most_lives) {
    ++shared.lives;
    return Reward::life;
  }
  return {};
}

void complete_level(Turn<Mind>& turn) {
  Shared& shared = turn.edit_shared();
  shared.last->cleared = shared.level;
  shared.last->reward = collect_reward(shared);
  if (shared.level == levels_for(shared.team.size())) {
    return end_game(turn, Phase::won, GameResult::win);
  }
  deal_level(turn, shared.level + 1);
}

// Cards only ever leave a hand from its low end, where the held ones are.
void give_up_lowest(Player& player) {
  player.hand.erase(player.hand.begin());
  if (!player.holds.empty()) player.holds.erase(player.holds.begin());
  player.hesitating = false;
}

}  // namespace

int levels_for(std::size_t players) { return players <= 2 ? 12 : players == 3 ? 10 : 8; }

void begin_game(Turn<Mind>& turn, const std::vector<SeatId>& team) {
  Shared& shared = turn.edit_shared();
  shared.team = team;
  shared.lives = static_cast<int>(team.size());
  shared.shurikens = 1;
  shared.report(Event::dealt);
  turn.log(Began{turn.date(), team});
  for (const SeatId seat : team) {
    turn.edit_seat(seat).took_part = false;
    if (turn.member(seat).online && !is_bot(turn, seat)) take_part(turn, seat);
  }
  deal_level(turn, 1);
}

void take_part(Turn<Mind>& turn, SeatId seat) {
  if (!std::exchange(turn.edit_seat(seat).took_part, true)) turn.record(seat, {});
}

void abandon_game(Turn<Mind>& turn) {
  if (turn.shared().is_under_way()) end_game(turn, Phase::lobby, std::nullopt);
  Shared& shared = turn.edit_shared();
  shared.phase = Phase::lobby;
  for (const SeatId seat : shared.team) turn.edit_seat(seat).hand.clear();
  shared.team.clear();
  shared.pile.clear();
  shared.discards.clear();
  shared.level = shared.lives = shared.shurikens = 0;
  shared.report(Event::abandoned);
}

void move_cards(Turn<Mind>& turn, Event event, const OwnedCards& laid,
                const OwnedCards& discarded) {
  Shared& shared = turn.edit_shared();
  std::vector<MovedCard> moved;
  const auto put = [&](OwnedCards cards, Slot slot, Cards& place) {
    for (auto& [card, seat, stand_in] : cards) {
      Player& player = turn.edit_seat(seat);
      if (slot == Slot::inGame ? player.stand_ins_card == card : player.stood_in) stand_in = true;
      give_up_lowest(player);
      place.push_back(card);
      moved.push_back({card, slot, seat, stand_in});
    }
    return cards;
  };
  Last& last = shared.report(event);
  if (!laid.empty()) last.seat = laid.back().seat;
  last.laid = put(laid, Slot::inGame, shared.pile);
  last.discarded = put(discarded, Slot::graveyard, shared.discards);
  log_move(turn, event, std::move(moved));

  if (shared.lives == 0) return end_game(turn, Phase::lost, GameResult::lose);
  if (cards_in_hands(turn).empty()) complete_level(turn);
}

}  // namespace parlour::mind
