#include "games/rose/setup.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/rose/alphabet.hpp"
#include "games/rose/languages.hpp"

namespace parlour::rose {
namespace {

// BCP 47's tag for a language that is not known.
constexpr std::string_view undetermined = "und";

bool has_plain_letter(std::string_view entry) {
  return std::ranges::any_of(text::decode(entry),
                             [](char32_t each) { return text::plain_letter(each).has_value(); });
}

Verdict check_entry(const Settings& settings, std::string_view entry, Code code) {
  const std::u32string characters = text::decode(entry);
  const auto details = [&] { return Details{{"entry", std::string{entry}}}; };
  const bool has_letter =
      settings.language ? std::ranges::any_of(characters, is_guessable) : has_plain_letter(entry);
  if (!has_letter && settings.language.value_or("en") == "en") {
    return refuse(code, text::quote(entry) + " has no letter from A to Z to guess.")
        .because(Reason::nothing_to_guess, details());
  }
  if (!has_letter) {
    return refuse(code, text::quote(entry) + " has no letter to guess.")
        .because(Reason::no_letter, details());
  }
  if (settings.language && settings.mode == Mode::guess &&
      std::ranges::any_of(characters, is_one_of_many_signs)) {
    return refuse(code, text::quote(entry) + " is in a script with too many signs for a keyboard." +
                            " Play it in the spelling mode, with \"mode\": \"spell\".")
        .because(Reason::too_many_signs, details());
  }
  return accept();
}

bool has_many_signs(std::string_view entry) {
  return std::ranges::any_of(text::decode(entry), is_one_of_many_signs);
}

std::string tag_for(const Options& options, std::span<const std::string_view> entries) {
  if (options.language && *options.language != undetermined) return *options.language;
  // The built-in words are English, São Tomé and all.
  return options.words ? guess_language(entries) : "en";
}

// Empty if the language or the entries need too many.
std::string keys_for(const Settings& settings, std::span<const std::string_view> entries) {
  if (settings.keys.empty() || std::ranges::any_of(entries, has_many_signs)) return "";
  Alphabet alphabet{settings};
  for (const std::string_view entry : entries) {
    alphabet.add_keys_for(entry);
    if (alphabet.keys().size() > max_keys) return "";
  }
  return text::encode(alphabet.keys());
}

}  // namespace

Result<Settings> settings_for(const Options& options, std::span<const std::string_view> entries) {
  Settings settings{.mode = options.mode.value_or(Mode::guess)};
  const bool spells = settings.mode == Mode::spell;
  settings.accents = options.accents.value_or(spells ? Accents::strict : Accents::loose);
  settings.small_letters = options.small_letters.value_or(spells);

  const bool is_a_to_z = !options.language && !spells && settings.accents == Accents::loose &&
                         std::ranges::all_of(entries, has_plain_letter);
  if (is_a_to_z) return settings;

  const Result<Language> language = Language::named(tag_for(options, entries));
  if (!language) return language.problem();
  settings.language = language->tag();
  settings.keys = usual_keys(*language, entries);
  if (Verdict good = make_playable(settings, entries, Code::bad_options); !good) {
    return good.problem();
  }
  return settings;
}

Verdict make_playable(Settings& settings, std::span<const std::string_view> entries, Code code) {
  for (const std::string_view entry : entries) {
    if (Verdict good = check_entry(settings, entry, code); !good) return good;
  }
  if (!settings.language) return accept();

  std::string keys = keys_for(settings, entries);
  if (keys.empty() && settings.mode == Mode::guess) {
    const std::string limit = std::to_string(max_keys);
    return refuse(code, "This would take more than " + limit + " keys. Choose another language," +
                            " loose accents, or the spelling mode.")
        .because(Reason::too_many_keys, {{"limit", limit}});
  }
  settings.keys = std::move(keys);
  return accept();
}

}  // namespace parlour::rose
