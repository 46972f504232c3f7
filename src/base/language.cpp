#include "base/language.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace parlour {
namespace {

// ISO 639-1, then the longer codes of CLDR's locales, Old English and Ancient Greek.
constexpr std::string_view language_codes =
    " aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy"
    " da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu"
    " hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb"
    " lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om"
    " or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw"
    " ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu agq"
    " ang ars asa ast bas bem bez bgc bho blo brx bua ccp ceb cgg chr ckb csw dav dje doi dsb dua"
    " dyo ebu ewo fil fur gaa grc gsw guz haw hsb jgo jmc kab kam kde kea kgp khq kkj kln kok ksb"
    " ksf ksh kxv lag lij lkt lmo lrc luo luy mai mas mer mfe mgh mgo mni mua mzn naq nds nmg nnh"
    " nqo nso nus nyn pcm pms prg raj rof rwk sah saq sat sbp scn seh ses shi shn smn syr szl teo"
    " tok twq tyv tzm vai vec vmw vun wae xnr xog yav yrl yue zgh ";

constexpr std::size_t longest_tag = 35;
constexpr std::size_t longest_subtag = 8;

bool is_subtag(std::string_view subtag) {
  return !subtag.empty() && subtag.size() <= longest_subtag &&
         std::ranges::all_of(subtag, [](char each) {
           return (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9');
         });
}

std::vector<std::string> subtags_of(std::string_view tag) {
  std::vector<std::string> subtags(1);
  for (const char each : text::lower(tag)) {
    if (each == '-') {
      subtags.emplace_back();
    } else {
      subtags.back() += each;
    }
  }
  return subtags;
}

// A region is in capitals, and a script starts with one.
std::string with_usual_capitals(const std::string& subtag) {
  if (subtag.size() == 2) return text::upper(subtag);
  if (subtag.size() == 4) return text::upper(subtag.substr(0, 1)) + subtag.substr(1);
  return subtag;
}

bool has_dotless_i(std::string_view code) { return code == "tr" || code == "az"; }

std::string replaced(std::string words, std::string_view from, std::string_view to) {
  for (auto at = words.find(from); at != std::string::npos; at = words.find(from, at + to.size())) {
    words.replace(at, from.size(), to);
  }
  return words;
}

}  // namespace

Result<Language> Language::named(std::string_view tag) {
  const std::vector<std::string> subtags = subtags_of(tag.substr(0, longest_tag));
  if (tag.size() > longest_tag || !std::ranges::all_of(subtags, is_subtag) ||
      subtags.back().size() == 1 ||
      language_codes.find(' ' + subtags.front() + ' ') == std::string_view::npos) {
    return refuse(Code::bad_options, "There is no language " + text::quote(tag) +
                                         ". Give a tag such as fr, tr or pt-BR.")
        .because(LanguageReason::unknown_language,
                 {{"language", text::tidy(tag.substr(0, longest_tag))}});
  }
  std::string whole = subtags.front();
  for (std::size_t at = 1; at < subtags.size(); ++at)
    whole += '-' + with_usual_capitals(subtags[at]);
  return Language{std::move(whole)};
}

std::string_view Language::code() const { return std::string_view{tag_}.substr(0, tag_.find('-')); }

std::string Language::upper(std::string_view words) const {
  if (!has_dotless_i(code())) return text::upper(words);
  return text::upper(replaced(std::string{words}, "i", "İ"));
}

std::string Language::lower(std::string_view words) const {
  if (!has_dotless_i(code())) return text::lower(words);
  const std::string dotted = replaced(replaced(std::string{words}, "I\u0307", "i"), "İ", "i");
  return text::lower(replaced(dotted, "I", "ı"));
}

}  // namespace parlour
