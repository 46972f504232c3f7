#include "groups/reports/export.hpp"

#include "base/if_any.hpp"
#include "base/json_stream.hpp"
#include "rules/played.hpp"

namespace parlour::groups {

struct ExportedWord {
  std::string word;
  int right = 0;
  int wrong = 0;
  IfAny<std::vector<std::string>> wrong_answers;
};
BOOST_DESCRIBE_STRUCT(ExportedWord, (), (word, right, wrong, wrong_answers))

struct ExportedFact {
  int a = 0;
  std::string operation;
  int b = 0;
  int right = 0;
  int wrong = 0;
  std::optional<Millis> ms;
  std::vector<int> wrong_answers;
};
BOOST_DESCRIBE_STRUCT(ExportedFact, (), (a, operation, b, right, wrong, ms, wrong_answers))

struct ExportedResult {
  SeatId seat{};
  std::string name;
  Time at;
  std::string date;
  std::string game;
  std::optional<int> assignment;
  // A withdrawn assignment has none.
  std::optional<std::string> homework;
  bool late = false;
  std::vector<ExportedWord> words;
  std::vector<ExportedFact> facts;
};
BOOST_DESCRIBE_STRUCT(ExportedResult, (),
                      (seat, name, at, date, game, assignment, homework, late, words, facts))

struct ExportedGroup {
  RoomCode code;
  std::string title;
  Series<ExportedResult> results;
};
BOOST_DESCRIBE_STRUCT(ExportedGroup, (), (code, title, results))

namespace {

void for_each_result(Store& store, const Subject& subject,
                     const Series<ExportedResult>::Take& take) {
  store.open_reader()->read_results(subject.query, [&](const ResultRow& row) {
    const SeatId seat{row.member};
    // The member may have joined since the roster was copied.
    if (index_of(seat) >= subject.roster.size()) return;
    auto [game, played] = decode_play(row.text);
    ExportedResult result{seat, subject.roster[index_of(seat)].name, row.at,
                          subject.zone.write(row.at), game};
    if (row.assignment != 0) result.assignment = row.assignment;
    const auto title = subject.assignment_titles.find(row.assignment);
    if (title != subject.assignment_titles.end()) result.homework = title->second;
    result.late = row.late;
    for (const WordResult& word : played.words) {
      result.words.push_back({word.word, word.right, word.wrong});
      if (!word.wrong_answers.empty())
        result.words.back().wrong_answers.emplace(word.wrong_answers);
    }
    for (FactResult& fact : played.facts) {
      const auto mean = fact.right > 0 ? std::optional{fact.time / fact.right} : std::nullopt;
      result.facts.push_back({fact.a, fact.operation, fact.b, fact.right, fact.wrong, mean,
                              std::move(fact.wrong_answers)});
    }
    take(result);
  });
}

std::string joined(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : "; ") + std::to_string(number);
  return text;
}

std::string joined(const IfAny<std::vector<std::string>>& words) {
  std::string text;
  if (!words) return text;
  for (const std::string& word : *words) text += (text.empty() ? "" : "; ") + word;
  return text;
}

void add_rows(const Series<ExportedResult>& results, const Sheet::Take& add) {
  const SheetRow headings{"name",      "date", "game",  "homework", "late", "word",         "a",
                          "operation", "b",    "right", "wrong",    "ms",   "wrong_answers"};
  add(headings);
  results.for_each([&](const ExportedResult& result) {
    const auto add_row = [&](std::initializer_list<SheetCell> item) {
      const std::string homework = result.homework.value_or(result.assignment ? "(withdrawn)" : "");
      SheetRow row{result.name, result.date, result.game, homework, result.late ? "yes" : ""};
      row.insert(row.end(), item);
      row.resize(headings.size());
      add(row);
    };
    for (const ExportedWord& word : result.words)
      add_row({word.word, "", "", "", word.right, word.wrong, "", joined(word.wrong_answers)});
    for (const ExportedFact& fact : result.facts) {
      const SheetCell ms = fact.ms ? SheetCell{static_cast<int>(fact.ms->count())} : "";
      add_row({"", fact.a, fact.operation, fact.b, fact.right, fact.wrong, ms,
               joined(fact.wrong_answers)});
    }
    if (result.words.empty() && result.facts.empty()) add_row({});
  });
}

}  // namespace

Export export_of(Store& store, Subject subject) {
  subject.query.may_recur = false;
  const auto kept = std::make_shared<const Subject>(std::move(subject));
  const ExportedGroup group{kept->code, kept->title, {[&store, kept](const auto& take) {
                              for_each_result(store, *kept, take);
                            }}};
  return {[group](const Write& out) { json::stream(out, group); },
          {[group](const Sheet::Take& add) { add_rows(group.results, add); }}};
}

}  // namespace parlour::groups
