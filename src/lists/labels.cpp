#include "lists/labels.hpp"

#include <array>

#include "lists/cells.hpp"
#include "lists/scan.hpp"

namespace parlour::lists {
namespace {

// All of these are written as words_in() gives them.
constexpr std::string_view item_words =
    " word words fact facts spelling spellings vocabulary vocab mot mots anecdote anecdotes faits"
    " vocabulaire dictee ";
constexpr std::string_view maybe_item_words =
    " answer answers response responses item items entry entries term terms phrase phrases text"
    " list question questions prompt prompts statement statements square squares reponse reponses"
    " terme termes texte liste fait element elements ";
constexpr std::string_view bookkeeping_words =
    " timestamp time date submitted created modified id no number email mail username phone score"
    " points horodateur horodatage heure numero n courriel messagerie utilisateur telephone"
    " zeitstempel temporal carimbo tijdstempel ";
constexpr std::string_view name_words =
    " name names who whose owner person student pupil guest player participant employee colleague"
    " author respondent nom noms qui eleve invite joueur personne auteur nombre naam nome ";
constexpr std::string_view first_name_words = " first given firstname forename prenom vorname ";
constexpr std::string_view last_name_words = " last family lastname surname famille nachname ";
constexpr std::string_view aside_words =
    " definition definitions meaning hint hints clue example examples sentence translation note"
    " notes comment comments feedback category team class group department level difficulty"
    " allergies dietary consent language indice exemple traduction remarque remarques commentaire"
    " commentaires categorie equipe classe groupe service niveau langue ";
constexpr std::string_view filler_words =
    " a an the my our your you yourself s of for to this and or about what is please enter one full"
    " fun interesting surprising bingo week weekly unit lesson grade year new sight more key learn"
    " start completion submission address e total optional le la les l un une de du des d et ou sur"
    " votre vos ton ta tes vous toi quel est complet semaine apprendre amusant amusante amusants"
    " insolite debut fin derniere modification adresse marca data hora ";

bool is_label_word(const std::string& word) {
  constexpr std::array lists{item_words,       maybe_item_words, bookkeeping_words, name_words,
                             first_name_words, last_name_words,  aside_words,       filler_words};
  return is_digit(word[0]) ||
         std::ranges::any_of(lists, [&](std::string_view list) { return is_among(word, list); });
}

// A quiz's export repeats each question over its points and its feedback.
bool is_quiz_column(std::string_view cell) {
  return cell.starts_with("Points - ") || cell.starts_with("Feedback - ") ||
         cell.starts_with("Commentaires - ") || cell.ends_with("[Score]") ||
         cell.ends_with("[Feedback]") || cell.ends_with("[Commentaires]");
}

Label kind_of_name(const std::vector<std::string>& words) {
  const bool first = any_among(words, first_name_words);
  const bool last = any_among(words, last_name_words) ||
                    (any_among(words, " nom ") && !any_among(words, " complet "));
  if (first == last) return Label::name;
  return first ? Label::first_name : Label::last_name;
}

}  // namespace

Label label_of(std::string_view cell) {
  if (cell == "#" || is_quiz_column(cell)) return Label::bookkeeping;
  const std::vector<std::string> words = words_in(cell);
  if (!std::ranges::all_of(words, is_label_word)) return Label::unknown;
  if (any_among(words, bookkeeping_words)) return Label::bookkeeping;
  if (any_among(words, item_words)) return Label::items;
  if (any_among(words, aside_words)) return Label::aside;
  if (any_among(words, maybe_item_words)) return Label::maybe_items;
  const bool is_name = any_among(words, name_words) || any_among(words, first_name_words) ||
                       any_among(words, last_name_words);
  return is_name ? kind_of_name(words) : Label::unknown;
}

bool mentions_items(std::string_view header) { return any_among(words_in(header), item_words); }

bool asks_for_a_name(std::string_view header) {
  const std::vector<std::string> words = words_in(header);
  constexpr std::array phrases{
      " your name ",    " your full name ", " your first name ", " and last name ", " we call you ",
      " who are you ",  " votre nom ",      " votre prenom ",    " ton nom ",       " ton prenom ",
      " vous appelez ", " t appelles ",     " qui etes vous ",   " qui es tu "};
  std::string question = " ";
  for (const std::string& word : words) question += word + ' ';
  const bool asks_for_more = any_among(words, item_words) || any_among(words, " about sur ");
  return !asks_for_more &&
         std::ranges::any_of(phrases, [&](const char* phrase) { return has(question, phrase); });
}

bool mentions_an_occasion(std::string_view line) {
  constexpr std::string_view occasions =
      " bingo icebreaker icebreakers party night reunion offsite list report survey responses"
      " soiree fete seminaire liste sondage reponses ";
  return any_among(words_in(line), occasions);
}

bool mentions_an_aside(std::string_view header) {
  constexpr std::string_view afterthoughts =
      " comments feedback else allergies dietary consent definition hint remarques commentaires ";
  return any_among(words_in(header), afterthoughts);
}

bool is_a_prompt(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell);
  constexpr std::string_view openings =
      " tell share write give describe dites dis racontez raconte partagez partage donnez ecrivez ";
  if (words.empty() || !any_among(words, " you your yourself us vous votre toi ton ta nous ")) {
    return false;
  }
  return cell.ends_with('?') || is_among(words[0], openings);
}

}  // namespace parlour::lists
