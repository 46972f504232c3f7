#include "lists/guess_encoding.hpp"

#include <uchardet.h>

#include <array>
#include <limits>
#include <memory>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "lists/characters.hpp"
#include "lists/scan.hpp"

// uchardet is made for pages of prose, and errs on a short list. So each reading is given a cost,
// roughly the bits needed to write it in its language, and uchardet's choice gets a discount.
namespace parlour::lists {
namespace {

enum class Script { latin, other_alphabet, ideographs };

struct Candidate {
  std::string_view page;
  // The rarer the page, the more evidence it needs.
  double handicap = 0;
  // What uchardet calls it or its near twins.
  std::string_view verdicts;
  Script script = Script::latin;
  // For each language, its letters beyond ASCII from the commonest down.
  std::u32string_view alphabets;
  // For ideographs, the first bytes of those in everyday use, and the cost of one.
  std::array<unsigned, 2> common_leads{};
  double common_cost = 0;
};

constexpr std::u32string_view western_alphabets =
    U"éèêôçîâïûœàëüù üäöß áéíóñúü ãçáéíõóêúâôà àòèéíóúçïüì æøåé äöåé áðíóæöúþýé "
    U"éáíóüöèñãçøëåäúïêôàâßæîûœõìòùšž";
constexpr std::u32string_view central_alphabets =
    U"łąęóśćżńź íáéřýčěžšůúňóťď áýíéčúťšžľóňäôďĺ áéíóőöüúű čšćžđ ăţşîâ";
constexpr std::u32string_view cyrillic_alphabets =
    U"оеаниртсвлпмкдыуязьйчбгюхжщцшфёэъ онаиевітрскпмудлзяьйгбчюхцшжєфїщґ "
    U"аеинторвсплкдзмјяъчбугцжшћњљфхђџ";

constexpr auto rivals_of_the_west = std::to_array<Candidate>({
    {"windows-1250", 4, " WINDOWS-1250 ISO-8859-2 ", Script::latin, central_alphabets},
    {"iso-8859-2", 9, " ISO-8859-2 ", Script::latin, central_alphabets},
    {"windows-1254", 5, " ISO-8859-9 ISO-8859-3 ", Script::latin, U"ışüğçöİâ"},
    {"windows-1257", 7, " WINDOWS-1257 ISO-8859-13 ", Script::latin, U"šėųžąįčūę āēīšņļūķžģč"},
    {"windows-1251", 5, " WINDOWS-1251 MAC-CYRILLIC ", Script::other_alphabet, cyrillic_alphabets},
    {"koi8-r", 12, " KOI8-R ", Script::other_alphabet, cyrillic_alphabets},
    {"ibm866", 12, " IBM866 ", Script::other_alphabet, cyrillic_alphabets},
    {"windows-1253", 5, " WINDOWS-1253 ISO-8859-7 ", Script::other_alphabet,
     U"αεοιτνρσμπκηλυςίέγδάόήθωχύφώβξζψϊΐϋ"},
    {"windows-1255", 7, " WINDOWS-1255 ISO-8859-8 ", Script::other_alphabet,
     U"יותהמרלנבאקשפדםסחעגטכצןזךףץ"},
    {"windows-1256", 7, " WINDOWS-1256 ", Script::other_alphabet,
     U"اليمتروةنبسدفعقحكجأطهصخشزإضغثئذءىظؤآپچژگک"},
    {"gbk", 5, " GB18030 ", Script::ideographs, {}, {0xB0, 0xD7}, 11.5},
    {"shift_jis", 5, " SHIFT_JIS ", Script::ideographs, {}, {0x88, 0x98}, 11.5},
    {"big5", 7, " BIG5 ", Script::ideographs, {}, {0xA4, 0xC6}, 12},
    {"euc-kr", 7, " UHC EUC-KR ", Script::ideographs, {}, {0xB0, 0xC8}, 10.5},
});

constexpr double discount_for_uchardet = 4;

// How many characters are ones that Western text is likely to hold, where they stand.
std::size_t plausibility(std::u32string_view characters) {
  constexpr std::u32string_view letters = U"àâäáãåæçéèêëîïíñôöóõøœùûüúßÉ’«»€°\u00A0";
  std::size_t score = 0;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const bool is_inside_word = at > 0 && at + 1 < characters.size() &&
                                characters[at - 1] >= U'a' && characters[at + 1] >= U'a';
    if (text::is_among(letters, characters[at])) score += 2;
    if (text::is_among(U"‘“”–—…•", characters[at])) score += is_inside_word ? 1 : 2;
  }
  return score;
}

// A character beyond ASCII, between its neighbours.
struct Spot {
  char32_t before;
  char32_t character;
  char32_t after;
};

bool is_ascii(char32_t character) { return character < 0x80; }

double cost_of_sign(const Spot& spot, Script script) {
  constexpr std::u32string_view usual =
      U"’´\u00A0‘“”„–—…•«»€£°¿¡©®™×÷½¼¾²³ºªµ§·،؟、。，：；！？（）「」・\u3000";
  if (!text::is_among(usual, spot.character)) return 22;
  const bool splits_a_word = script != Script::ideographs && is_letter(spot.before) &&
                             is_letter(spot.after) && !text::is_among(U"’´\u00A0", spot.character);
  return splits_a_word ? 17 : 9;
}

double cost_of_letter(const Spot& spot, Script script, std::u32string_view alphabet) {
  const std::size_t rank =
      std::min(alphabet.find(spot.character), alphabet.find(to_small(spot.character)));
  const auto place = static_cast<double>(rank);
  double cost = script == Script::latin ? 5.5 + 0.2 * place : 3.3 + 0.16 * place;
  if (rank == std::u32string_view::npos) cost = 15;
  // A word that is all in capitals pays only for its first.
  if (is_capital(spot.character) && !is_capital(spot.before))
    cost += is_small(spot.before) ? 10 : 1;
  if (is_small(spot.character) && is_capital(spot.after)) cost += 4;
  if (script == Script::latin && !is_ascii(spot.before) && is_letter(spot.before)) cost += 2;
  return cost;
}

double cost_of_ideograph(char32_t character, std::string_view pair, const Candidate& candidate) {
  const bool is_japanese = candidate.page == "shift_jis";
  if (is_japanese && character >= U'ぁ' && character <= U'ヾ') return 7;
  const bool is_common = pair.size() == 2 && byte_at(pair, 0) >= candidate.common_leads[0] &&
                         byte_at(pair, 0) <= candidate.common_leads[1] &&
                         (is_japanese || candidate.page == "big5" || byte_at(pair, 1) > 0xA0);
  return is_common ? candidate.common_cost : 19;
}

double cost_of_reading(std::string_view bytes, const Candidate& candidate,
                       std::u32string_view alphabet) {
  const CodePage& page = *find_code_page(candidate.page);
  const std::u32string read = U' ' + page.decode(bytes) + U' ';
  const auto is_ascii_letter = [](char32_t one) { return is_ascii(one) && is_letter(one); };
  double cost = 0;
  for (std::size_t at = 1; at + 1 < read.size() && !bytes.empty(); ++at) {
    const Spot spot{read[at - 1], read[at], read[at + 1]};
    const bool is_pair = candidate.script == Script::ideographs && !is_ascii(spot.character) &&
                         page.decode(bytes.substr(0, 2)).size() == 1;
    const std::string_view own_bytes = bytes.substr(0, is_pair ? 2 : 1);
    bytes.remove_prefix(own_bytes.size());
    if (is_ascii(spot.character)) {
      cost += 4.5;
    } else if (!is_letter(spot.character)) {
      cost += cost_of_sign(spot, candidate.script);
    } else {
      const bool touches_latin = is_ascii_letter(spot.before) || is_ascii_letter(spot.after);
      cost += candidate.script != Script::latin && touches_latin ? 8 : 0;
      cost += candidate.script == Script::ideographs
                  ? cost_of_ideograph(spot.character, own_bytes, candidate)
                  : cost_of_letter(spot, candidate.script, alphabet);
    }
  }
  return cost;
}

double cost_in_best_language(std::string_view bytes, const Candidate& candidate) {
  double least = std::numeric_limits<double>::max();
  std::u32string_view alphabets = candidate.alphabets;
  do {
    const std::u32string_view alphabet = alphabets.substr(0, alphabets.find(U' '));
    least = std::min(least, cost_of_reading(bytes, candidate, alphabet));
    alphabets.remove_prefix(std::min(alphabets.size(), alphabet.size() + 1));
  } while (!alphabets.empty());
  return least + candidate.handicap;
}

std::string ask_uchardet(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector{uchardet_new(), uchardet_delete};
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

// The first lines that are not UTF-8, since the others say nothing of the code page.
std::string telling_lines(std::string_view bytes) {
  constexpr std::size_t enough = 2000;
  std::string lines;
  while (!bytes.empty() && lines.size() < enough) {
    const std::string_view line = take_until(bytes, "\r\n");
    take_while(bytes, "\r\n");
    if (!text::is_utf8(line)) lines.append(line.substr(0, 10 * enough)) += '\n';
  }
  return lines;
}

}  // namespace

// A rival must do twice as well as Windows, since a few bytes make sense in all three.
const CodePage& guess_western_code_page(std::string_view bytes) {
  const std::span<const CodePage> western = code_pages().first(3);
  const CodePage* best = &western.front();
  std::size_t to_beat = 0;
  for (const CodePage& page : western) {
    const std::size_t score = plausibility(page.decode(bytes.substr(0, 20'000)));
    if (score <= to_beat) continue;
    best = &page;
    to_beat = &page == &western.front() ? 2 * score : score;
  }
  return *best;
}

const CodePage& guess_code_page(std::string_view bytes) {
  const std::string sample = telling_lines(bytes);
  const std::string verdict = ask_uchardet(sample);
  std::string_view best = guess_western_code_page(bytes).name;
  const double handicap = best == code_pages().front().name ? 0 : 5;
  double least = cost_in_best_language(sample, {best, handicap, "", {}, western_alphabets});
  for (const Candidate& candidate : rivals_of_the_west) {
    const double discount = is_among(verdict, candidate.verdicts) ? discount_for_uchardet : 0;
    const double cost = cost_in_best_language(sample, candidate) - discount;
    if (cost >= least) continue;
    best = candidate.page;
    least = cost;
  }
  return *find_code_page(best);
}

}  // namespace parlour::lists
