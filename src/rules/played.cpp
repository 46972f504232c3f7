#include "rules/played.hpp"

#include <array>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

#include "base/json_write.hpp"

// [game, is_whole_sitting, [[word, right, wrong, wrong answers...], ...],
//  [[a, operation, b, right, wrong, milliseconds, wrong answers...], ...]]
namespace parlour {
namespace {

void append_items(TextBuilder& out, const auto&... items) {
  ((json::append(out, items), out += ','), ...);
}

void end_list(TextBuilder& out) {
  json::close(out, ']');
  out += ',';
}

int int_at(const boost::json::array& row, std::size_t at) {
  return static_cast<int>(row.at(at).as_int64());
}

std::string text_at(const boost::json::array& row, std::size_t at) {
  return std::string{row.at(at).as_string()};
}

WordResult decode_word(const boost::json::array& row) {
  WordResult word{text_at(row, 0), int_at(row, 1), int_at(row, 2)};
  for (std::size_t at = 3; at < row.size(); ++at) word.wrong_answers.push_back(text_at(row, at));
  return word;
}

FactResult decode_fact(const boost::json::array& row) {
  FactResult fact{int_at(row, 0), text_at(row, 1), int_at(row, 2),
                  int_at(row, 3), int_at(row, 4),  Millis{row.at(5).as_int64()}};
  for (std::size_t at = 6; at < row.size(); ++at) fact.wrong_answers.push_back(int_at(row, at));
  return fact;
}

}  // namespace

std::string encode_play(std::string_view game, const Played& played) {
  TextBuilder out;
  out += '[';
  append_items(out, game, played.is_whole_sitting);
  out += '[';
  for (const WordResult& word : played.words) {
    out += '[';
    append_items(out, word.word, word.right, word.wrong);
    for (const std::string& answer : word.wrong_answers) append_items(out, answer);
    end_list(out);
  }
  end_list(out);
  out += '[';
  for (const FactResult& fact : played.facts) {
    out += '[';
    append_items(out, fact.a, fact.operation, fact.b, fact.right, fact.wrong, fact.time);
    for (const int answer : fact.wrong_answers) append_items(out, answer);
    end_list(out);
  }
  end_list(out);
  json::close(out, ']');
  return std::move(out).finish();
}

std::string start_of_play(std::string_view game) { return "[" + json::write(game) + ","; }

StoredPlay decode_play(std::string_view text) {
  std::array<unsigned char, 16384> space;
  boost::json::monotonic_resource memory{space.data(), space.size()};
  const boost::json::value tree = boost::json::parse(text, &memory);
  const boost::json::array& parts = tree.as_array();

  StoredPlay stored{text_at(parts, 0), {.is_whole_sitting = parts.at(1).as_bool()}};
  for (const boost::json::value& word : parts.at(2).as_array()) {
    stored.played.words.push_back(decode_word(word.as_array()));
  }
  const boost::json::array& facts = parts.at(3).as_array();
  stored.played.facts.reserve(facts.size());
  for (const auto& fact : facts) stored.played.facts.push_back(decode_fact(fact.as_array()));
  return stored;
}

}  // namespace parlour
