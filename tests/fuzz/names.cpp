// The input is what someone typed as a name.
#include "games/bingo/names.hpp"
#include "games/bingo/matching.hpp"

#include "fuzz.hpp"

namespace parlour::fuzz {
namespace {

void check_tidy(const std::string& name) {
  require(text::is_utf8(name), "a name is UTF-8");
  require(!name.starts_with(' ') && !name.ends_with(' '), "a name is trimmed");
  require(name.find("  ") == std::string::npos, "a name's spaces come singly");
  require(std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; }),
          "a name has no control characters");
  require(text::tidy(name) == name, "a tidy name stays as it is");
}

// A guest gets their card back by typing either what they typed before or what the card says.
void check_bingo_spelling(const std::string& name) {
  const Result<std::string> written = bingo::spell_name(name, true);
  if (!written) return check_problem(written.problem());
  check_tidy(*written);
  require(text::fold(*written) == text::fold(name), "spelling keeps the name the same");
  const Result<std::string> again = bingo::spell_name(*written, true);
  require(again && text::fold(*again) == text::fold(name), "a written name can be typed again");
  require(bingo::NameMatcher{}.same_person(name, *written), "spelling keeps the person the same");
}

}  // namespace

void try_input(std::string_view input) {
  const std::string name = text::tidy(input);
  check_tidy(name);
  const std::string folded = text::fold(name);
  check_tidy(folded);
  require(text::fold(folded) == folded, "a folded name stays as it is");
  require(text::is_utf8(text::quote(input)), "a quotation is UTF-8");
  check_bingo_spelling(name);
}

}  // namespace parlour::fuzz
