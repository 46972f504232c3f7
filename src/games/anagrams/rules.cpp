#include "games/anagrams/rules.hpp"

#include "rules/seating.hpp"

namespace parlour::anagrams {
namespace {

Problem no_such_length(const Shelves& shelves) {
  std::string lengths;
  for (const Shelf& shelf : shelves) {
    lengths += (lengths.empty() ? "" : ", ") + std::to_string(shelf.length);
  }
  return refuse(Code::out_of_range, "No group has that length. Choose one of " + lengths + ".")
      .because(Reason::no_such_length, {{"lengths", lengths}});
}

std::vector<Puzzle> deal(const Shelf& shelf, Random& random) {
  std::vector<Puzzle> deck;
  for (const Group& group : shelf.groups) {
    Puzzle& puzzle = deck.emplace_back(Puzzle{random.pick(group.words), group.words, group.bonus});
    std::erase(puzzle.anagrams, puzzle.word);
  }
  random.shuffle(deck);
  return deck;
}

Verdict check_hunting(Turn<Anagrams>& turn, std::optional<int> round) {
  if (Verdict playing = rounds::begin_move(turn, round); !playing) return playing;
  if (!turn.seat().is_done(turn.shared())) return accept();
  return refuse(Refusal::not_playing, "You have been through every word of this round.");
}

void end_if_all_are_done(Turn<Anagrams>& turn) {
  const bool all_done = std::ranges::all_of(turn.roster(), [&](const Member& member) {
    return member.removed || turn.seat_of(member.seat).is_done(turn.shared());
  });
  if (all_done && count_players(turn.roster()) > 0)
    rounds::end_round(turn, rounds::Ending::played_out);
}

void move_on(Turn<Anagrams>& turn) {
  Player& player = turn.seat();
  ++player.place;
  player.opened_at = turn.now();
  if (player.is_done(turn.shared())) end_if_all_are_done(turn);
}

}  // namespace

const Shelves& groups_on_offer(const Table<Anagrams>& table) {
  const Shelves& own = table.shared().own_groups;
  return own.empty() ? table.content() : own;
}

Verdict take_list(Options& options, const std::vector<ListItem>& list) {
  Result<std::vector<Words>> groups = groups_in(list);
  if (!groups) return groups.problem();
  options.groups = std::move(*groups);
  return accept();
}

Result<Shared> open(const Opening<Anagrams>& opening) {
  Shared shared{{.solo = opening.kind == RoomKind::solo}};
  if (!opening.options.groups) return shared;

  Result<Shelves> own = gather_groups(*opening.options.groups);
  if (!own) return own.problem();
  shared.own_groups = std::move(*own);
  return shared;
}

Verdict act(Turn<Anagrams>& turn, const Start& start) {
  const Setting setting{start.length, start.seconds.value_or(default_seconds)};
  if (Verdict begun = rounds::begin_round(turn, setting); !begun) return begun;

  const Shelves& shelves = groups_on_offer(turn);
  const auto shelf = std::ranges::find(shelves, start.length, &Shelf::length);
  if (shelf == shelves.end()) return no_such_length(shelves);
  turn.edit_shared().deck = deal(*shelf, turn.random());
  return accept();
}

Verdict act(Turn<Anagrams>& turn, const Guess& guess) {
  if (Verdict hunting = check_hunting(turn, guess.round); !hunting) return hunting;
  Player& player = turn.seat();
  const Puzzle& puzzle = turn.shared().deck.at(player.place);
  const std::string word = as_stored(guess.word);

  if (word == puzzle.word) return refuse(Refusal::is_prompt, "That is the word on show.");
  if (holds(player.found, word)) return refuse(Refusal::already_found, "You have found that one.");
  if (letters_of(word) != letters_of(puzzle.word)) {
    return refuse(Refusal::wrong_letters, "Use each of the word's letters once.");
  }
  if (!holds(puzzle.anagrams, word) && !holds(puzzle.bonus, word)) {
    return refuse(Refusal::not_a_word, "That is not in the word list.");
  }

  player.found.push_back(word);
  ++player.score;
  if (puzzle.left_after(set_of(player.found)).empty()) move_on(turn);
  return accept();
}

Verdict act(Turn<Anagrams>& turn, const Skip& skip) {
  if (Verdict hunting = check_hunting(turn, skip.round); !hunting) return hunting;
  move_on(turn);
  return accept();
}

void notice(Turn<Anagrams>& turn, const SeatRemoved&) {
  if (turn.shared().clock.is_running()) end_if_all_are_done(turn);
}

}  // namespace parlour::anagrams
