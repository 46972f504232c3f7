#include <gmock/gmock.h>

#include "base/json_read.hpp"
#include "base/json_write.hpp"
#include "base/typescript.hpp"

namespace parlour::json {
namespace {

BOOST_DEFINE_ENUM_CLASS(Suit, hearts, spades)

struct Lay {
  static constexpr std::string_view type = "lay";
  std::vector<int> cards;
  std::optional<Suit> suit;
  IfAny<std::string> note;
};
BOOST_DESCRIBE_STRUCT(Lay, (), (cards, suit, note))

using Move = std::variant<Lay>;

Result<Move> read_move(std::string_view text) {
  const Result<Value> tree = parse(text);
  return tree ? read<Move>(*tree) : tree.problem();
}

std::string complaint(std::string_view text) { return read_move(text).problem().message; }

TEST(Json, AStructIsWrittenWithItsType) {
  EXPECT_EQ(write(Lay{{1, 2}}), R"({"type":"lay","cards":[1,2],"suit":null})");
}

TEST(Json, AnyTextSurvivesWritingAndReading) {
  Lay lay{.suit = Suit::spades, .note = "é\"\\"};
  for (char byte = 0; byte < ' '; ++byte) *lay.note += byte;
  EXPECT_EQ(*restore<Lay>(write(lay)).note, *lay.note);
}

TEST(Json, AByteIsEscapedWhereverItStands) {
  for (std::size_t place = 0; place < 20; ++place) {
    for (const auto& [byte, escape] :
         {std::pair{'"', "\\\""}, {'\\', "\\\\"}, {'\x1f', "\\u001f"}}) {
      const std::string before(place, 'a');
      EXPECT_EQ(write(before + byte + "é and so on"), '"' + before + escape + "é and so on\"");
    }
  }
}

TEST(Json, AComplaintNamesTheField) {
  EXPECT_EQ(complaint(R"({"type":"lay"})"), R"(The field "cards" is missing.)");
  EXPECT_EQ(complaint(R"({"type":"lay","cards":[1,2.5]})"),
            R"(The field "cards[1]" must be a whole number.)");
  EXPECT_EQ(complaint(R"({"type":"fly"})"), R"(The field "type" names nothing known here: "fly".)");
  EXPECT_EQ(complaint(R"({"type":5})"), R"(The field "type" must be text.)");
  EXPECT_EQ(complaint("[]"), "The JSON must be an object.");
  EXPECT_EQ(complaint("\"\xFF\""), "The text is not valid UTF-8.");
}

TEST(Json, AWordThatIsNotOnOfferIsOutOfRange) {
  EXPECT_TRUE(
      read_move(R"({"type":"lay","cards":[],"suit":"cups"})").problem().is(Code::out_of_range));
}

TEST(Json, AHugeNumberDoesNotWrapIntoRange) {
  const Move move = *read_move(R"({"type":"lay","cards":[4294967297,-1e300]})");
  EXPECT_THAT(std::get<Lay>(move).cards, testing::ElementsAre(INT_MAX, INT_MIN));
}

TEST(Json, SixteenLevelsAreTheMost) {
  EXPECT_TRUE(parse(std::string(16, '[') + std::string(16, ']')));
  EXPECT_FALSE(parse(std::string(17, '[') + std::string(17, ']')));
}

TEST(Json, AStoredRecordOpensWithoutFieldsAddedSince) {
  EXPECT_EQ(restore<Lay>(R"({"suit":"hearts"})").suit, Suit::hearts);
  EXPECT_THROW(restore<Lay>(R"({"cards":"none"})"), std::runtime_error);
}

TEST(Json, TypeScriptHasTheSameShape) {
  TypeScript types;
  EXPECT_EQ(types.spell<std::vector<Move>>(), "Lay[]");
  EXPECT_THAT(types.file(), testing::EndsWith(R"(export interface Lay {
  type: "lay";
  cards: number[];
  suit: Suit | null;
  note?: string;
}

export type Suit = "hearts" | "spades";
)"));
}

}  // namespace
}  // namespace parlour::json
