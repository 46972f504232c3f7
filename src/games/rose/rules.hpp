#pragma once

#include <variant>

#include "games/rose/content.hpp"
#include "games/rose/state.hpp"
#include "rules/game.hpp"

namespace parlour::rose {

inline constexpr std::string_view custom_category = "custom";

struct Options {
  std::optional<std::vector<WordEntry>> words;
  // A BCP 47 tag. "und" asks for a guess.
  std::optional<std::string> language;
  std::optional<Accents> accents;
  std::optional<Mode> mode;
  std::optional<bool> small_letters;
};
BOOST_DESCRIBE_STRUCT(Options, (), (words, language, accents, mode, small_letters))

struct Choose {
  static constexpr std::string_view type = "choose";
  static constexpr Sender sender = Sender::player;
  std::string category;
};
BOOST_DESCRIBE_STRUCT(Choose, (), (category))

struct Guess {
  static constexpr std::string_view type = "guess";
  static constexpr Sender sender = Sender::player;
  std::string letter;
};
BOOST_DESCRIBE_STRUCT(Guess, (), (letter))

struct Spell {
  static constexpr std::string_view type = "spell";
  static constexpr Sender sender = Sender::player;
  std::string word;
};
BOOST_DESCRIBE_STRUCT(Spell, (), (word))

// Takes up the offer, at the end of the host's list, of the words that were missed.
struct RetryMissed {
  static constexpr std::string_view type = "retry_missed";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(RetryMissed, (), ())

struct Next {
  static constexpr std::string_view type = "next";
  static constexpr Sender sender = Sender::player;
};
BOOST_DESCRIBE_STRUCT(Next, (), ())

BOOST_DEFINE_ENUM_CLASS(Refusal, category_locked, unknown_category, word_in_progress, not_playing,
                        not_a_letter, already_guessed)
BOOST_DEFINE_ENUM_CLASS(Reason, nothing_to_guess, no_words, no_letter, too_many_signs,
                        too_many_keys, other_mode, nothing_written, already_written, nothing_missed)

struct Rose : Defaults {
  static constexpr Traits traits{.id = "rose"};
  static constexpr Hooks hooks{
      .host_view = true, .results = true, .results_sheet = true, .take_list = true, .goal = true};
  using Options = rose::Options;
  using Content = Categories;
  using Shared = rose::Shared;
  using Seat = Player;
  using Command =
      std::variant<Choose, Guess, Spell, Next, RetryMissed, AddItem, EditItem, WithdrawItem>;
  using Refusal = rose::Refusal;
  using Reason = rose::Reason;
  using Notices = std::variant<Restarted>;
};

struct CategoryOffer {
  std::string id;
  bool locked = false;
};
BOOST_DESCRIBE_STRUCT(CategoryOffer, (), (id, locked))

std::vector<CategoryOffer> categories_for(const Table<Rose>& table, const Player& player);

Verdict take_list(Options& options, const std::vector<ListItem>& list);
Result<Shared> open(const Opening<Rose>& opening);
// One pass through the host's own words.
std::optional<std::string> goal(const Table<Rose>& table);

Verdict act(Turn<Rose>& turn, const Choose& choose);
Verdict act(Turn<Rose>& turn, const Guess& guess);
Verdict act(Turn<Rose>& turn, const Spell& spell);
Verdict act(Turn<Rose>& turn, const Next& next);
Verdict act(Turn<Rose>& turn, const RetryMissed& retry);
Verdict act(Turn<Rose>& turn, const AddItem& add);
Verdict act(Turn<Rose>& turn, const EditItem& edit);
Verdict act(Turn<Rose>& turn, const WithdrawItem& withdraw);

void notice(Turn<Rose>& turn, const Restarted& news);

}  // namespace parlour::rose
