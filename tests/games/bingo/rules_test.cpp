#include "party.hpp"
#include "playbook.hpp"
#include "support/random_play.hpp"

namespace parlour::bingo {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

TEST(Bingo, PassesRandomPlay) { play_at_random(playbook()); }

TEST(Bingo, DealsEachPlayerSixteenOfTheThirtyBuiltInFacts) {
  EXPECT_THAT(*gather_items(built_in_facts()), SizeIs(30));
  const Party party;
  EXPECT_THAT(distinct(party.facts(party.ada)), SizeIs(16));
  EXPECT_NE(distinct(party.facts(party.ada)), distinct(party.facts(party.ben)));
}

TEST(Bingo, EveryFactIsAsLikelyInEveryBox) {
  Party party{{.facts = owned_facts(12), .size = 3}};
  std::map<std::pair<std::size_t, int>, int> times;
  Random random{1};
  for (int card = 0; card < 2400; ++card) {
    const Hand hand = deal_hand(party.table().shared(), "", random);
    for (int cell = 0; cell < 9; ++cell) ++times[{hand[cell], cell}];
  }
  EXPECT_THAT(times, SizeIs(12 * 9));
  for (const auto& [place, count] : times) EXPECT_NEAR(count, 200, 60);
}

TEST(Bingo, RepeatedAndBlankFactsNeverReachACard) {
  std::vector<Fact> facts = owned_facts(16);
  facts.insert(facts.end(), {"", "  ", " FACT  3 ", OwnedFact{"fact 4"}});
  const Party party{{.facts = facts}};
  EXPECT_THAT(host_view(party.table()).items, SizeIs(16));
  EXPECT_THAT(distinct(party.facts(party.ada)), AllOf(SizeIs(16), Not(Contains(""))));
}

TEST(Bingo, TooFewFactsSaysHowManyThereAreAndAreNeeded) {
  std::vector<Fact> facts = owned_facts(15);
  facts.emplace_back("FACT 0");
  const Result<Shared> opened = Party::opened({.facts = facts});
  ASSERT_THAT(opened, Refused(Code::bad_options));
  EXPECT_THAT(opened.problem().message, AllOf(HasSubstr("15"), HasSubstr("16")));
  EXPECT_THAT(Party::opened({.facts = facts, .size = 3}), Accepted());
  EXPECT_THAT(Party::opened({.facts = owned_facts(0)}), Refused(Code::bad_options));
}

TEST(Bingo, RefusesOtherSizesAndAnEndlessTitle) {
  EXPECT_THAT(Party::opened({.size = 2}), Refused(Code::bad_options));
  EXPECT_THAT(Party::opened({.facts = owned_facts(36), .size = 6}), Refused(Code::bad_options));
  EXPECT_THAT(Party::opened({.title = std::string(201, 'a')}), Refused(Code::bad_options));
}

TEST(Bingo, AFullCardHasEveryRowAndColumnAndBothDiagonals) {
  for (const int size : {3, 4, 5}) {
    Party party{{.size = size}};
    for (int cell = 0; cell < size * size; ++cell) party.mark(party.ada, {cell});
    EXPECT_THAT(distinct(party.seat(party.ada).lines), SizeIs(2 * size + 2));
  }
}

TEST(Bingo, ShowsTheLinesThatAreFull) {
  Party party;
  party.mark(party.ada, {3, 6, 9, 12, 1, 5, 13});
  EXPECT_THAT(party.seat(party.ada).lines, ElementsAre(Line{1, 5, 9, 13}, Line{3, 6, 9, 12}));
}

TEST(Bingo, LinesDoNotWrap) {
  Party party;
  party.mark(party.ada, {2, 3, 4, 5});
  party.mark(party.ben, {0, 3, 6, 9});
  EXPECT_THAT(party.seat(party.ada).lines, IsEmpty());
  EXPECT_THAT(party.winners(), IsEmpty());
}

TEST(Bingo, WinnersKeepTheirOrderEvenWithinAMillisecond) {
  Party party;
  party.mark(party.ben, top_row);
  party.mark(party.ada, top_row);
  party.mark(party.ben, {4, 8, 12});
  EXPECT_THAT(party.winners(), ElementsAre("Ben Sample", "Ada Example"));
}

TEST(Bingo, AWinnerWhoSlipsKeepsTheirPlace) {
  Party party;
  party.mark(party.ada, top_row);
  party.mark(party.ada, {2}, false);
  party.mark(party.ben, top_row);
  EXPECT_THAT(party.winners(), ElementsAre("Ben Sample"));
  party.wait(time_to_mend_a_slip);
  party.mark(party.ada, {2});
  EXPECT_THAT(party.winners(), ElementsAre("Ada Example", "Ben Sample"));

  party.mark(party.ben, {2}, false);
  party.mark(party.ada, {2}, false);
  party.mark(party.join("Cleo Test"), top_row);
  party.mark(party.ben, {2});
  EXPECT_THAT(party.winners(), ElementsAre("Ben Sample", "Cleo Test"));
}

TEST(Bingo, ABingoWithdrawnForLongLosesItsPlace) {
  Party party;
  party.mark(party.ada, top_row);
  party.mark(party.ben, top_row);
  party.mark(party.ada, {2}, false);
  party.wait(time_to_mend_a_slip);
  party.mark(party.ada, {3}, false);
  party.wait(1ms);
  party.mark(party.ada, {2, 3});
  EXPECT_THAT(party.winners(), ElementsAre("Ben Sample", "Ada Example"));
}

TEST(Bingo, ARemovedWinnerIsRestoredToTheSamePlace) {
  Party party;
  party.mark(party.ben, top_row);
  party.set_removed(party.ben, true);
  party.mark(party.ada, top_row);
  EXPECT_THAT(party.winners(), ElementsAre("Ada Example"));
  party.set_removed(party.ben, false);
  EXPECT_THAT(party.winners(), ElementsAre("Ben Sample", "Ada Example"));
}

TEST(Bingo, TheRoomSeesTwentyWinnersAndTheExportAll) {
  Party party;
  for (int at = 0; at < 25; ++at) party.mark(party.join("Guest " + std::to_string(at)), top_row);
  ASSERT_THAT(party.winners(), SizeIs(20));
  EXPECT_EQ(party.winners().back(), "Guest 19");
  EXPECT_THAT(results(party.review()).winners, SizeIs(25));
}

TEST(Bingo, TheStandingRoomNamesNoWinners) {
  Party party{{}, RoomKind::standing};
  party.mark(party.ada, top_row);
  EXPECT_THAT(party.seat(party.ada).lines, ElementsAre(top_row));
  EXPECT_THAT(party.winners(), IsEmpty());
}

TEST(Bingo, EvenAWinningMarkWritesOnlyItsOwnSeat) {
  Party party;
  party.mark(party.ada, {0, 1, 2});
  for (const auto& outcome :
       {party.play(party.ada, Mark{3}), party.play(party.ada, Note{3, "B"})}) {
    EXPECT_FALSE(outcome->shared);
    EXPECT_THAT(outcome->seats, ElementsAre(party.ada));
  }
}

TEST(Bingo, ANoteIsApartFromTheFactAndTheMark) {
  Party party;
  const std::vector<std::string> before = party.facts(party.ada);
  ASSERT_THAT(party.play(party.ada, Note{5, " <b>Ben</b> "}), Accepted());
  EXPECT_EQ(party.seat(party.ada).cells[5].note, "<b>Ben</b>");
  EXPECT_FALSE(party.seat(party.ada).cells[5].marked);
  EXPECT_EQ(party.facts(party.ada), before);
}

TEST(Bingo, RefusesACellOffTheCardAndANoteOverTheLimit) {
  Party party;
  EXPECT_THAT(party.play(party.ada, Mark{16}), Refused(Code::out_of_range));
  EXPECT_THAT(party.play(party.ada, Note{-1, "Ben"}), Refused(Code::out_of_range));
  std::string longest;
  for (int at = 0; at < 200; ++at) longest += "語";
  EXPECT_THAT(party.play(party.ada, Note{0, longest}), Accepted());
  EXPECT_THAT(party.play(party.ada, Note{0, longest + "a"}), Refused(Code::too_long));
}

TEST(Bingo, DealtCardsShowACorrectionAndKeepAWithdrawnFact) {
  Party party{{.facts = owned_facts(16)}};
  const int cell = party.cell_with(party.ada, "Fact 0");
  party.mark(party.ada, {cell});
  ASSERT_THAT(party.host(EditItem{0, "Corrected"}), Accepted());
  EXPECT_THAT(party.host(WithdrawItem{0}), Refused(Code::out_of_range));
  ASSERT_THAT(party.host(AddItem{"Late answer"}), Accepted());
  ASSERT_THAT(party.host(WithdrawItem{0}), Accepted());

  EXPECT_EQ(party.seat(party.ada).cells[cell].text, "Corrected");
  EXPECT_TRUE(party.seat(party.ada).cells[cell].marked);
  EXPECT_THAT(party.facts(party.join("Cleo Test")),
              AllOf(Contains("Late answer"), Not(Contains("Corrected"))));
}

TEST(Bingo, OwnFactsStayOffACardIfThePoolAllows) {
  Party roomy{{.facts = owned_facts(17)}};
  for (int at = 0; at < 17; ++at) {
    const SeatId guest = roomy.join("GUEST " + std::to_string(at));
    EXPECT_THAT(roomy.facts(guest), Not(Contains("Fact " + std::to_string(at))));
  }
  Party tight{{.facts = owned_facts(16)}};
  EXPECT_THAT(distinct(tight.facts(tight.join("Guest 0"))), SizeIs(16));
}

TEST(Bingo, TheRevealShowsWhichNotesNamedTheOwner) {
  Party party{{.facts = owned_facts(16)}};
  const int right = party.cell_with(party.ada, "Fact 1");
  const int wrong = party.cell_with(party.ada, "Fact 2");
  for (const int cell : {right, wrong}) {
    ASSERT_THAT(party.play(party.ada, Note{cell, "guest 1"}), Accepted());
  }
  EXPECT_THAT(json::write(party.seat(party.ada)), Not(HasSubstr("owner")));
  EXPECT_THAT(party.play(party.ada, Reveal{}), Refused(Code::host_only));

  ASSERT_THAT(party.host(Reveal{}), Accepted());
  const std::vector<Cell> cells = party.seat(party.ada).cells;
  EXPECT_THAT(json::write(cells[right]), HasSubstr(R"("owner":"Guest 1","right":true)"));
  EXPECT_THAT(json::write(cells[wrong]), HasSubstr(R"("owner":"Guest 2","right":false)"));
}

TEST(Bingo, TheRevealFixesTheNotesButNotTheMarks) {
  Party party{{.facts = owned_facts(16)}};
  const int cell = party.cell_with(party.ada, "Fact 1");
  ASSERT_THAT(party.host(Reveal{}), Accepted());
  EXPECT_THAT(party.play(party.ada, Note{cell, "Guest 1"}), Refused(Refusal::already_revealed));
  EXPECT_FALSE(party.seat(party.ada).cells[cell].right.value_or(true));
  EXPECT_THAT(party.play(party.ada, Mark{cell}), Accepted());
}

TEST(Bingo, AFactGivenTwiceHasBothOwnersAndIsDealtToNeither) {
  std::vector<Fact> facts = owned_facts(17);
  facts.emplace_back(OwnedFact{"FACT 0", "Cleo Test"});
  Party party{{.facts = facts}};
  ASSERT_THAT(party.host(AddItem{"fact 0", "Dev Test"}), Accepted());
  for (const char* owner : {"Guest 0", "Cleo Test", "Dev Test"}) {
    for (int card = 0; card < 5; ++card) {
      EXPECT_THAT(party.facts(party.join(owner)), Not(Contains("Fact 0"))) << owner;
    }
  }

  const SeatId guest = party.join("Guest 1");
  const int cell = party.cell_with(guest, "Fact 0");
  ASSERT_THAT(party.play(guest, Note{cell, "Cleo"}), Accepted());
  ASSERT_THAT(party.host(Reveal{}), Accepted());
  EXPECT_THAT(
      json::write(party.seat(guest).cells[cell]),
      HasSubstr(R"("owner":"Guest 0","right":true,"owners":["Guest 0","Cleo Test","Dev Test"])"));
}

TEST(Bingo, OwnersAreTidiedAndKeptWithinBounds) {
  Party party{{.facts = owned_facts(16)}};
  const auto owners = [&] { return owners_of(host_view(party.table()).items[0]); };
  EXPECT_THAT(party.host(AddItem{"Fact 0", " guest  0"}), Refused(Code::out_of_range));
  ASSERT_THAT(party.host(EditItem{0, "Fact 0", {{"", " Ada ", "ADA", "Ben"}}}), Accepted());
  ASSERT_THAT(party.host(EditItem{0, "Corrected"}), Accepted());
  EXPECT_THAT(owners(), ElementsAre("Ada", "Ben"));

  std::vector<std::string> crowd(max_owners + 1);
  for (std::size_t at = 0; at < crowd.size(); ++at) crowd[at] = std::to_string(at);
  EXPECT_THAT(party.host(EditItem{0, "Fact 0", crowd}), Refused(Code::too_long));
  EXPECT_THAT(party.host(AddItem{"Fact 1", std::string(201, 'a')}), Refused(Code::too_long));
  ASSERT_THAT(party.host(EditItem{0, "Fact 0", std::vector<std::string>{}}), Accepted());
  EXPECT_THAT(owners(), IsEmpty());
}

TEST(Bingo, ACorrectedOwnerChangesTheVerdict) {
  Party party{{.facts = owned_facts(16)}};
  const int cell = party.cell_with(party.ada, "Fact 1");
  ASSERT_THAT(party.play(party.ada, Note{cell, "Cleo"}), Accepted());
  ASSERT_THAT(party.host(Reveal{}), Accepted());
  ASSERT_THAT(party.host(EditItem{1, "Fact 1", {{"Cleo Test"}}}), Accepted());
  EXPECT_THAT(json::write(party.seat(party.ada).cells[cell]),
              HasSubstr(R"("right":true,"owners":["Cleo Test"])"));
}

TEST(Bingo, TheHostSeesThatACardHasChanged) {
  Party party;
  const auto changes = [&] { return host_view(party.table()).players[0].changes; };
  party.mark(party.ada, {0});
  const auto before = changes();
  ASSERT_THAT(party.play(party.ada, Note{0, "Ben"}), Accepted());
  EXPECT_GT(changes(), before);
}

TEST(Bingo, TheHostLooksAtAnyCard) {
  Party party;
  party.mark(party.ben, top_row);
  const Result<NamedCard> card = answer(party.review(), LookAtCard{party.ben});
  EXPECT_EQ(card->name, "Ben Sample");
  EXPECT_THAT(card->lines, ElementsAre(top_row));
  for (const int seat : {-1, 0, 3}) {
    EXPECT_THAT(answer(party.review(), LookAtCard{SeatId{seat}}), Refused(Code::out_of_range));
  }
}

TEST(Bingo, PrintsExactlySoManyDifferentCards) {
  Party party{{.facts = owned_facts(9), .size = 3}};
  for (const int count : {1, 7, 500}) {
    EXPECT_THAT(distinct(answer(party.review(), PrintCards{count})->cards), SizeIs(count));
  }
  for (const int count : {0, 501}) {
    EXPECT_THAT(answer(party.review(), PrintCards{count}), Refused(Code::out_of_range));
  }
}

TEST(Bingo, TheSheetHasARowForEachPlayerAndBox) {
  Party party;
  party.mark(party.ben, {0});
  ASSERT_THAT(party.play(party.ben, Note{0, "=1+1"}), Accepted());
  const std::vector<SheetRow> sheet = all_in(results_sheet(party.review()));
  EXPECT_THAT(sheet, SizeIs(1 + 2 * 16));
  EXPECT_THAT(to_csv(series_of(sheet)),
              HasSubstr("Ben Sample," + party.facts(party.ben)[0] + ",true,'=1+1"));
}

TEST(Bingo, TheSheetEndsWithWinnersOwnersAndVerdicts) {
  std::vector<Fact> facts = owned_facts(15);
  facts.insert(facts.end(), {"Nobody's", OwnedFact{"Fact 0", "Cleo Test"}});
  Party party{{.facts = facts}};
  for (int cell = 0; cell < 16; ++cell) party.mark(party.ben, {cell});
  ASSERT_THAT(party.play(party.ben, Note{party.cell_with(party.ben, "Fact 0"), "Cleo"}),
              Accepted());
  EXPECT_THAT(to_csv(results_sheet(party.review())),
              AllOf(HasSubstr("name,fact,marked,note,won,place,owners,right"),
                    HasSubstr("Ben Sample,Fact 1,true,,true,1,Guest 1,false"),
                    testing::ContainsRegex("Fact 0,true,Cleo,true,1,.?Guest 0; Cleo Test.?,true"),
                    HasSubstr("Ada Example,Nobody's,false,,false,,,\r\n")));
}

TEST(Bingo, TheFirstMarkRecordsThatAPlayerTookPart) {
  Party party;
  const SeatId ana = party.join("Ana Lee");
  party.mark(ana, {0}, false);
  EXPECT_THAT(party.plays(ana), IsEmpty());
  party.mark(ana, {0});
  party.mark(ana, {0}, false);
  party.mark(ana, {0, 1});
  EXPECT_THAT(party.plays(ana), ElementsAre(Played{}));
}

TEST(Bingo, TakesAListWithItsOwners) {
  std::vector<ListItem> list{{.text = "Sings", .owner = "Ana"}, {.text = "Sings", .owner = "Ben"}};
  for (int at = 0; at < 8; ++at) list.push_back({"Fact " + std::to_string(at)});
  Options options{.size = 3};
  ASSERT_THAT(take_list(options, list), Accepted());
  const Result<Shared> shared = Party::opened(options);
  ASSERT_THAT(shared, Accepted());
  EXPECT_THAT(shared->items, SizeIs(9));
  EXPECT_THAT(owners_of(shared->items[0]), ElementsAre("Ana", "Ben"));
}

TEST(Bingo, AnErasedWinnerHasNoPlaceAndNoCard) {
  Party party;
  const SeatId ana = party.join("Ana Lee");
  party.mark(ana, {0, 1, 2, 3});
  ASSERT_THAT(party.shared().winners, SizeIs(1));
  party.erase(ana);
  EXPECT_THAT(party.shared().winners, IsEmpty());
  EXPECT_THAT(answer(party.review(), LookAtCard{ana}), Refused(Code::out_of_range));
}

}  // namespace
}  // namespace parlour::bingo
