#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <optional>
#include <string>

namespace parlour::rose {

BOOST_DEFINE_ENUM_CLASS(Mode, guess, spell)
BOOST_DEFINE_ENUM_CLASS(Accents, loose, strict)

// How a room's words are played. The defaults are those of version 1.0, which stored none.
struct Settings {
  Mode mode = Mode::guess;
  // With none, only A to Z and their accented forms are hidden.
  std::optional<std::string> language;
  // Small letters. They are stored, so that new data cannot change a saved game, and are only ever
  // added to. With none, a word is spelt on the device's own keyboard.
  std::string keys = "abcdefghijklmnopqrstuvwxyz";
  Accents accents = Accents::loose;
  bool small_letters = false;
};
BOOST_DESCRIBE_STRUCT(Settings, (), (mode, language, keys, accents, small_letters))

}  // namespace parlour::rose
