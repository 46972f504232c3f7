#include "rooms/codes.hpp"

#include <algorithm>
#include <array>

namespace parlour {
namespace {

constexpr std::string_view code_letters = "BCDFGHJKMNPQRSTVWXZ";
constexpr std::size_t code_length = 6;

// English and French words as they look without their vowels, or with V for U. Model-labelled.
constexpr std::array rude_runs = std::to_array<std::string_view>({
    "BCH", "BDSM", "BJ",  "BSTRD", "BTC",  "CCK",  "CHNK", "CNT", "CNRD", "CRP", "CVM", "CVN",
    "DCK", "DMN",  "DTC", "DTF",   "FCK",  "FDP",  "FGT",  "FGG", "FK",   "FVC", "FVK", "JZZ",
    "KK",  "KNT",  "KMS", "MRD",   "NGG",  "NGR",  "NQT",  "NTM", "NZ",   "PD",  "PNS", "PRN",
    "PSS", "PTN",  "PVT", "RPD",   "RPST", "RTRD", "SHT",  "SMN", "SPRM", "STD", "STF", "SVCK",
    "SX",  "TTS",  "TWT", "VGN",   "WHR",  "WNK",  "WTF",  "XXX",
});

}  // namespace

bool suggests_rude_word(std::string_view code) {
  return std::ranges::any_of(
      rude_runs, [&](std::string_view run) { return code.find(run) != std::string_view::npos; });
}

RoomCode draw_code(Random& random) {
  std::string code(code_length, ' ');
  do {
    for (char& letter : code) letter = random.pick(code_letters);
  } while (suggests_rude_word(code));
  return RoomCode{std::move(code)};
}

RoomCode tidy_code(std::string_view typed) {
  std::string code;
  for (const char sign : typed) {
    if (sign == ' ' || sign == '-') continue;
    const char letter = sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 'a' + 'A') : sign;
    if (letter < 'A' || letter > 'Z' || code.size() == code_length) return {};
    code += letter;
  }
  return RoomCode{std::move(code)};
}

}  // namespace parlour
