#include "games/mind/levels.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/mind/bots.hpp"
#include "games/mind/pauses.hpp"
#include "games/mind/spectators.hpp"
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
  shared.counted = 0ms;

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
  seat_the_queue(turn);
}

IfAny<Reward> collect_reward(Shared& shared) {
  const int level = shared.level;
  if ((level == 2 || level == 5 || level == 8) && shared.shurikens < most_shurikens) {
    ++shared.shurikens;
    return Reward::shuriken;
  }
  if ((level == 3 || level == 6 || level == 9) && shared.lives < shared.most_lives()) {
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

// The log first hears of the cards here. One that lies on a higher card is a mistake, and the
// first of those costs a life.
void turn_pile_over(Turn<Mind>& turn) {
  Shared& shared = turn.edit_shared();
  Last& last = *shared.last;
  last.turned_over = true;
  for (const FaceDown& each : std::exchange(shared.face_down, {})) {
    const auto& [card, seat, stand_in] = each.owned;
    const bool costs_a_life =
        last.event != Event::mistake && !shared.pile.empty() && card < shared.pile.back();
    if (costs_a_life) {
      --shared.lives;
      last.event = Event::mistake;
      last.seat.reset();
    }
    shared.pile.push_back(card);
    last.laid.push_back(each.owned);
    log_move(turn, costs_a_life ? Event::mistake : Event::played,
             {{card, Slot::inGame, seat, stand_in}});
    learn_from_turning(turn, each);
  }
}

void end_level_if_over(Turn<Mind>& turn) {
  const bool is_over = cards_in_hands(turn).empty();
  if (is_over && !turn.shared().face_down.empty()) turn_pile_over(turn);
  if (turn.shared().lives == 0) return end_game(turn, Phase::lost, GameResult::lose);
  if (is_over) complete_level(turn);
}

}  // namespace

int levels_for(std::size_t players) {
  constexpr std::array levels{12, 10, 8, 7, 6, 5, 5};
  return levels.at(std::max(players, fewest_players) - fewest_players);
}

void begin_game(Turn<Mind>& turn, const std::vector<SeatId>& team) {
  Shared& shared = turn.edit_shared();
  shared.team = team;
  shared.lives = static_cast<int>(team.size());
  shared.shurikens = 1;
  shared.report(Event::dealt);
  turn.log(Began{turn.date(), team, shared.blind ? IfAny<bool>{true} : IfAny<bool>{}});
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
  shared.face_down.clear();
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
  end_level_if_over(turn);
}

void lay_face_down(Turn<Mind>& turn, SeatId seat) {
  Player& player = turn.edit_seat(seat);
  const Card card = player.hand.front();
  restart_count(turn);
  FaceDown laid{.owned = {card, seat}, .counted = telling_count(turn, seat)};
  if (player.stand_ins_card == card) laid.owned.stand_in = true;
  give_up_lowest(player);
  for (const OwnedCard& other : cards_in_hands(turn)) {
    if (is_held(turn, other)) laid.crossed.push_back(other.card);
  }

  std::vector<FaceDown>& pile = turn.edit_shared().face_down;
  const auto stays_below = [card](const FaceDown& other) {
    return other.owned.card < card || std::ranges::count(other.crossed, card) == 0;
  };
  pile.insert(std::find_if(pile.rbegin(), pile.rend(), stays_below).base(), std::move(laid));
  turn.edit_shared().report(Event::played, seat);
  end_level_if_over(turn);
}

}  // namespace parlour::mind
