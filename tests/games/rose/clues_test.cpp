#include "solo.hpp"

namespace parlour::rose {
namespace {

std::string clue_of(const Item& item) { return item.clue.value_or("none"); }

TEST(ListClues, AreTidiedAndARepeatGivesOneToAWordWithNone) {
  const auto items = gather_words({"Igel", CluedWord{"igel", " hedge  hog "},
                                   CluedWord{"Hase", " "}, CluedWord{"IGEL", "urchin"}});
  ASSERT_THAT(items, Accepted());
  ASSERT_EQ(items->size(), 2);
  EXPECT_EQ(clue_of(items->at(0)), "hedge hog");
  EXPECT_EQ(clue_of(items->at(1)), "none");
  EXPECT_THAT(gather_words({CluedWord{"Igel", std::string(201, 'a')}}), Refused(Code::bad_options));
}

TEST(ListClues, StayUntilTheHostChangesThem) {
  Items items{{"Hase"}};
  ASSERT_THAT(add_item(items, {.text = "Igle", .clue = "hedgehog"}), Accepted());
  ASSERT_THAT(edit_item(items, {1, "Igel"}), Accepted());
  ASSERT_THAT(withdraw_item(items, {1}, 1), Accepted());
  ASSERT_THAT(add_item(items, {"Igel"}), Accepted());
  EXPECT_EQ(clue_of(items[1]), "hedgehog");

  EXPECT_THAT(add_item(items, {.text = "Igel", .clue = "hedgehog"}), Refused(Code::out_of_range));
  ASSERT_THAT(add_item(items, {.text = "hase", .clue = "hare"}), Accepted());
  EXPECT_EQ(clue_of(items[0]), "hare");

  EXPECT_THAT(edit_item(items, {.index = 1, .text = "Egel", .clue = std::string(201, 'a')}),
              Refused(Code::too_long));
  EXPECT_EQ(items[1].text, "Igel");
  ASSERT_THAT(edit_item(items, {.index = 1, .text = "Igel", .clue = ""}), Accepted());
  EXPECT_EQ(clue_of(items[1]), "none");
}

TEST(RoseClues, AClueShowsWithTheBlanksAndStaysAsDealt) {
  Options options;
  ASSERT_THAT(take_list(options, {{.text = "Igel", .clue = "hedgehog"}}), Accepted());
  Solo solo{options};
  EXPECT_EQ(solo.view().clue, std::nullopt);
  ASSERT_THAT(solo.choose("custom"), Accepted());
  ASSERT_THAT(solo.host(EditItem{.index = 0, .text = "Hase", .clue = ""}), Accepted());
  EXPECT_EQ(solo.view().clue, "hedgehog");
  solo.give_up();
  EXPECT_EQ(solo.view().clue, std::nullopt);
}

}  // namespace
}  // namespace parlour::rose
