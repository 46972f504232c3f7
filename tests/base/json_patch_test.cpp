#include <gtest/gtest.h>

#include <array>

#include "base/json_snapshot.hpp"
#include "base/random.hpp"
#include "support/held_view.hpp"

namespace parlour::json {

struct Row {
  int n = 0;
  std::string text;
  IfAny<std::optional<bool>> flag;
  std::vector<std::optional<int>> cards;
};
BOOST_DESCRIBE_STRUCT(Row, (), (n, text, flag, cards))

struct Board {
  std::vector<int> hand;
  std::vector<Row> rows;
  std::optional<Row> last;
  IfAny<std::vector<Row>> more;
  Raw raw;
};
BOOST_DESCRIBE_STRUCT(Board, (), (hand, rows, last, more, raw))

namespace {

std::string ops_between(const Snapshot& before, const Snapshot& after) {
  std::string ops;
  Differ differ{ops, ""};
  after.compare(before, differ);
  return '[' + ops.substr(0, ops.size() - 1) + ']';
}

std::string diff(const Board& before, const Board& after) {
  return ops_between(*snapshot(before), *snapshot(after));
}

TEST(JsonPatch, NamesOnlyWhatChanged) {
  EXPECT_EQ(diff({.hand = {1, 2}}, {.hand = {1, 2}}), "[]");
  EXPECT_EQ(diff({.rows = {{1, "a"}, {2, "b"}}}, {.rows = {{1, "a"}, {2, "c"}}}),
            R"([{"op":"replace","path":"/rows/1/text","value":"c"}])");
}

TEST(JsonPatch, AListMayGainOrLoseAValueAnywhere) {
  EXPECT_EQ(diff({{5, 17, 40}}, {{17, 40}}), R"([{"op":"remove","path":"/hand/0"}])");
  EXPECT_EQ(diff({{5, 40, 41}}, {{5, 17, 40, 41}}),
            R"([{"op":"add","path":"/hand/1","value":17}])");
  EXPECT_EQ(diff({.hand = {5}}, {{5, 5}}), R"([{"op":"add","path":"/hand/1","value":5}])");
}

TEST(JsonPatch, AFieldThatIsLeftOutIsAddedAndRemoved) {
  const Board with{.more = std::vector<Row>{}};
  EXPECT_EQ(diff({}, with), R"([{"op":"add","path":"/more","value":[]}])");
  EXPECT_EQ(diff(with, {}), R"([{"op":"remove","path":"/more"}])");
}

TEST(JsonPatch, AValueIsReplacedWholeOnlyIfThatIsShorter) {
  EXPECT_EQ(diff({{1, 2, 3}}, {{4, 5, 6}}), R"([{"op":"replace","path":"/hand","value":[4,5,6]}])");
  const std::string essay(200, 'x');
  EXPECT_EQ(diff({.last = Row{1, essay}}, {.last = Row{2, essay, true}}),
            R"([{"op":"replace","path":"/last/n","value":2},)"
            R"({"op":"add","path":"/last/flag","value":true}])");
}

template <class T, class Make>
void disturb_list(std::vector<T>& list, Random& random, Make make) {
  const auto any_place = [&](std::size_t places) {
    return list.begin() + static_cast<std::ptrdiff_t>(random.below(places));
  };
  while (random.one_in(3)) list.insert(any_place(list.size() + 1), make());
  while (!list.empty() && random.one_in(3)) list.erase(any_place(list.size()));
}

// A long text makes small steps worth while.
void disturb(Row& row, Random& random) {
  constexpr std::array texts{"", "a", "\"", "é"};
  if (random.one_in(5)) row.n = random.between(0, 3);
  if (random.one_in(5)) row.text = random.one_in(2) ? std::string(200, 'x') : random.pick(texts);
  if (random.one_in(8)) row.flag.reset();
  if (random.one_in(8)) row.flag.emplace(random.one_in(2) ? std::optional{true} : std::nullopt);
  if (!random.one_in(4)) return;
  disturb_list(row.cards, random, [&] {
    return random.one_in(3) ? std::nullopt : std::optional{random.between(0, 3)};
  });
}

void disturb(std::vector<Row>& rows, Random& random) {
  disturb_list(rows, random, [] { return Row{}; });
  for (Row& row : rows) disturb(row, random);
}

template <class T>
void disturb(std::optional<T>& value, Random& random) {
  if (random.one_in(8)) value = value ? std::nullopt : std::optional{T{}};
  if (value) disturb(*value, random);
}

TEST(JsonPatch, TurnsEachBoardIntoTheNext) {
  Random random{1};
  for (int game = 0; game < 30; ++game) {
    Board board;
    SnapshotPtr before = with_field(snapshot(board), "extra", 0);
    Value held = *parse(before->text());
    for (int move = 0; move < 50; ++move) {
      disturb_list(board.hand, random, [&] { return random.between(0, 3); });
      disturb(board.rows, random);
      disturb(board.last, random);
      disturb(board.more, random);
      if (random.one_in(5)) board.raw.text = write(board.hand);

      SnapshotPtr after = with_field(snapshot(board), "extra", move / 3);
      const std::string ops = ops_between(*before, *after);
      apply_patch(held, *parse(ops));
      ASSERT_EQ(held, *parse(after->text())) << before->text() << '\n' << ops;
      before = std::move(after);
    }
  }
}

}  // namespace
}  // namespace parlour::json
