#include "party.hpp"

namespace parlour::bingo {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// Ada, Ben, Cleo and Dev have each written three facts, from "Ada 1" to "Dev 3". So each card of
// nine holds all of the other three's.
struct FullParty : Party {
  explicit FullParty(bool needs_names = false)
      : Party({.size = 3, .collect = true, .needs_names = needs_names}) {
    for (const SeatId guest : {ada, ben, cleo, dev}) {
      const std::string name = member(guest).name.substr(0, member(guest).name.find(' '));
      offer(guest, {name + " 1", name + " 2", name + " 3"});
    }
  }

  void deal() { ASSERT_THAT(host(Deal{}), Accepted()); }

  FinaleView show(int step) {
    EXPECT_THAT(host(ShowStep{step}), Accepted());
    return shared().finale.value();
  }

  // Steps on until this fact is on show.
  FinaleView show_fact(const std::string& fact) {
    FinaleView view = show(0);
    while (view.fact.value() != fact) view = show(view.step + 2);
    return view;
  }

  std::string all_that_is_kept() {
    return json::write(state().shared) + json::write(state().seats) + json::write(hosts_view()) +
           to_json(results(review())) + to_csv(results_sheet(review()));
  }

  SeatId cleo = join("Cleo Test");
  SeatId dev = join("Dev Specimen");
};

// For each seat, the number of cards that hold a fact of theirs.
std::map<SeatId, int> cards_with_their_facts(Party& party) {
  std::map<ItemId, std::vector<SeatId>> writers;
  std::map<SeatId, int> cards;
  for (const Offer& offer : party.state().shared.offers) {
    writers[offer.item].push_back(offer.seat);
    cards[offer.seat] = 0;
  }
  for (const Card& card : party.state().seats) {
    std::set<SeatId> on_card;
    for (const Box& box : card.boxes)
      on_card.insert(writers[box.item].begin(), writers[box.item].end());
    for (const SeatId seat : on_card) ++cards[seat];
  }
  return cards;
}

TEST(BingoCollecting, NobodyHasACardBeforeTheDeal) {
  Party party{{.collect = true}};
  EXPECT_EQ(party.shared().phase, Phase::collecting);
  EXPECT_THAT(party.seat(party.ada).cells, IsEmpty());
  EXPECT_THAT(party.play(party.ada, Mark{0}), Refused(Refusal::not_dealt));
  EXPECT_THAT(party.play(party.ada, Note{0, "Ben"}), Refused(Refusal::not_dealt));
  EXPECT_THAT(party.host(Reveal{}), Refused(Refusal::not_dealt));
  EXPECT_THAT(party.host(ShowStep{0}), Refused(Refusal::not_dealt));
  EXPECT_THAT(answer(party.review(), PrintCards{1}), Refused(Refusal::not_dealt));
}

TEST(BingoCollecting, ARoomWithoutTheOptionsTakesNoOffersAndListsNoGuests) {
  Party party;
  EXPECT_EQ(party.shared().phase, Phase::playing);
  EXPECT_THAT(party.play(party.ada, OfferFact{"Sings"}), Refused(Refusal::not_collecting));
  EXPECT_THAT(party.host(Deal{}), Refused(Refusal::already_dealt));
  EXPECT_THAT(party.seen_by(party.ada), Not(HasSubstr("Ben")));
  ASSERT_THAT(party.host(Reveal{}), Accepted());
  EXPECT_FALSE(party.shared().finale);
}

TEST(BingoCollecting, RefusesABlankALongARepeatedAndAFourthFact) {
  Party party{{.collect = true}};
  const auto why = [&](const std::string& text) {
    const Problem problem = party.play(party.ada, OfferFact{text}).problem();
    return problem.reason.value_or(problem.code);
  };
  party.offer(party.ada, {" Keeps  bees ", std::string(200, 'a')});
  EXPECT_EQ(why(" \u200B "), "blank_fact");
  EXPECT_EQ(why(std::string(201, 'a')), "fact_too_long");
  EXPECT_EQ(why("KEEPS BEES"), "repeated_fact");
  EXPECT_EQ(why("« Keeps bees ! »"), "repeated_fact");
  party.offer(party.ada, {"Sings"});
  EXPECT_EQ(why("Runs"), "too_many_offers");

  EXPECT_THAT(party.play(party.ben, Retract{0}), Refused(Code::out_of_range));
  ASSERT_THAT(party.play(party.ada, Retract{1}), Accepted());
  party.offer(party.ada, {"Runs"});
  EXPECT_THAT(party.seat(party.ada).offers, ElementsAre("Keeps bees", "Sings", "Runs"));
  EXPECT_EQ(party.hosts_view().players[0].offers, 3);
}

TEST(BingoCollecting, TheSameFactHasTwoOwnersWhoLearnNothingOfEachOther) {
  Party party{{.collect = true}};
  party.offer(party.ada, {"Keeps BEES!"});
  party.offer(party.ben, {"keeps bees"});
  ASSERT_THAT(party.hosts_view().items, SizeIs(1));
  EXPECT_THAT(owners_of(party.hosts_view().items[0]), ElementsAre("Ada Example", "Ben Sample"));
  EXPECT_THAT(party.seen_by(party.ben), AllOf(Not(HasSubstr("BEES")), Not(HasSubstr("Ada"))));

  ASSERT_THAT(party.play(party.ada, Retract{0}), Accepted());
  EXPECT_EQ(party.hosts_view().items[0].text, "keeps bees");
  EXPECT_THAT(owners_of(party.hosts_view().items[0]), ElementsAre("Ben Sample"));
}

TEST(BingoCollecting, SignsThatAreNotPunctuationTellFactsApart) {
  Party party{{.collect = true}};
  party.offer(party.ada, {"Writes C", "Loves 🐝", "?"});
  party.offer(party.ben, {"Writes C++", "Loves 🐈", "!"});
  EXPECT_THAT(party.hosts_view().items, SizeIs(6));
}

TEST(BingoCollecting, ARetractedFactLeavesNoWordsAndMovesNoOther) {
  Party party{{.facts = std::vector<Fact>{"Sings"}, .collect = true}};
  party.offer(party.ada, {"Regrets this", "sings"});
  party.offer(party.ben, {"Runs"});
  for (int fact = 0; fact < 2; ++fact) ASSERT_THAT(party.play(party.ada, Retract{0}), Accepted());
  EXPECT_THAT(json::write(party.state().shared), Not(HasSubstr("Regrets")));
  EXPECT_THAT(party.host(EditItem{1, "Too late"}), Refused(Code::out_of_range));
  EXPECT_EQ(party.hosts_view().items[2].text, "Runs");
  EXPECT_FALSE(party.hosts_view().items[0].withdrawn) << "the host's own fact stays";
}

TEST(BingoCollecting, SecondThoughtsCannotFillTheList) {
  Party party{{.collect = true}};
  party.state().shared.items.assign(max_items, {.withdrawn = true});
  party.offer(party.ada, {"Sings"});
  EXPECT_THAT(party.state().shared.items, SizeIs(max_items));
}

TEST(BingoCollecting, NoExportOrQueryHoldsAFactBeforeTheDeal) {
  FullParty party;
  const std::string all = to_json(results(party.review())) + to_csv(results_sheet(party.review())) +
                          json::write(*answer(party.review(), LookAtCard{party.ada})) +
                          json::write(door_view(party.table()));
  EXPECT_THAT(all, Not(HasSubstr("Ada 1")));
  party.deal();
  EXPECT_THAT(to_json(results(party.review())) +
                  json::write(*answer(party.review(), LookAtCard{party.ada})),
              AllOf(Not(HasSubstr("owner")), Not(HasSubstr("offers"))));
}

TEST(BingoCollecting, TheHostCorrectsAFactAndWhoseItIs) {
  FullParty party;
  ASSERT_THAT(party.host(EditItem{0, "Corrected", {{"ada example", "Baby Example"}}}), Accepted());
  ASSERT_THAT(party.host(EditItem{1, "Ada 2", {{"Baby Example"}}}), Accepted());
  party.member(party.ada).name = "Ada Lovelace";
  EXPECT_THAT(owners_of(party.hosts_view().items[0]), ElementsAre("Baby Example", "Ada Lovelace"));
  EXPECT_THAT(owners_of(party.hosts_view().items[1]), ElementsAre("Baby Example"));
}

TEST(BingoCollecting, TooFewFactsTakeASmallerCardOrBuiltInOnes) {
  Party party{{.collect = true}};
  party.offer(party.ada, {"Sings", "Runs", "Rude"});
  ASSERT_THAT(party.host(WithdrawItem{2}), Accepted());
  const Party::Outcome early = party.host(Deal{.size = 3});
  ASSERT_THAT(early, Refused(Refusal::too_few_facts));
  EXPECT_EQ(*early.problem().details, (Details{{"count", "2"}, {"needed", "9"}}));
  EXPECT_THAT(party.host(Deal{true, 6}), Refused(Code::out_of_range));

  ASSERT_THAT(party.host(Deal{.fill = true}), Accepted());
  EXPECT_THAT(distinct(party.facts(party.ada)),
              AllOf(SizeIs(16), Not(Contains("Sings")), Not(Contains("Runs"))));
  EXPECT_THAT(party.facts(party.ben), Not(Contains("Rude")));
  EXPECT_THAT(party.host(Deal{}), Refused(Refusal::already_dealt));
  EXPECT_THAT(party.play(party.ada, Retract{0}), Refused(Refusal::already_dealt));
}

TEST(BingoCollecting, ACardThatIsFilledUpHasAllOfTheOtherGuestsFacts) {
  Party party{{.collect = true}};
  party.offer(party.ada, {"Sings", "Runs", "Knits"});
  ASSERT_THAT(party.host(Deal{.fill = true}), Accepted());
  EXPECT_THAT(party.facts(party.ben), testing::IsSupersetOf({"Sings", "Runs", "Knits"}));
}

TEST(BingoCollecting, FillingUpPassesOverWhatAGuestHasWritten) {
  Party party{{.size = 5, .collect = true}};
  party.offer(party.ada, {"I can juggle!"});
  // The others are withdrawn, so this one would be the first choice.
  for (const Item& fact : built_in_facts()) {
    if (fact.text != "Can juggle")
      party.state().shared.items.push_back({.text = fact.text, .withdrawn = true});
  }
  ASSERT_THAT(party.host(Deal{.fill = true}), Accepted());
  EXPECT_THAT(json::write(party.hosts_view()), Not(HasSubstr("Can juggle")));
}

TEST(BingoCollecting, OwnFactsAreDealtOnlyToFillACard) {
  FullParty party;
  ASSERT_THAT(party.host(WithdrawItem{0}), Accepted());
  party.deal();
  EXPECT_THAT(party.facts(party.ada), Not(Contains(HasSubstr("Ada"))));
  EXPECT_THAT(distinct(party.facts(party.ben)),
              AllOf(SizeIs(9), Contains(HasSubstr("Ben")).Times(1)));
}

TEST(BingoCollecting, TwoHundredGuestsAreLookedForEquallyOften) {
  Party party{{.collect = true}};
  for (int guest = 2; guest < 200; ++guest) party.join("Guest " + std::to_string(guest));
  // Thirty write one fact, forty two and the rest three. A tenth of them have one in common.
  Shared& shared = party.state().shared;
  shared.items.push_back({"Has a cat"});
  for (std::size_t guest = 0; guest < 200; ++guest) {
    const int facts = guest < 30 ? 1 : guest < 70 ? 2 : 3;
    for (int fact = 0; fact < facts; ++fact) {
      const bool is_common = fact == 0 && guest % 10 == 0;
      if (!is_common) shared.items.push_back({"Fact " + std::to_string(shared.items.size())});
      shared.offers.push_back({seat_at(guest), is_common ? 0 : shared.items.size() - 1});
    }
  }
  ASSERT_THAT(shared.offers, SizeIs(500));
  ASSERT_THAT(party.host(Deal{}), Accepted());
  for (int late = 0; late < 10; ++late) party.join("Latecomer " + std::to_string(late));

  std::set<int> counts;
  for (const auto& [seat, cards] : cards_with_their_facts(party)) counts.insert(cards);
  EXPECT_LE(*counts.rbegin(), 2 * *counts.begin());
  std::set<ItemId> dealt;
  for (const Card& card : party.state().seats) {
    for (const Box& box : card.boxes) dealt.insert(box.item);
  }
  EXPECT_THAT(dealt, SizeIs(shared.items.size())) << "every fact is on a card";
  for (const Offer& offer : shared.offers) {
    EXPECT_EQ(std::ranges::count(party.table().seat_of(offer.seat).boxes, offer.item, &Box::item),
              0);
  }
}

TEST(BingoCollecting, APartyOfAnySizeIsDealtEvenly) {
  Random random{1};
  for (const int guests : {9, 12, 17, 18, 40}) {
    Party party{{.collect = true}};
    for (int guest = 2; guest < guests; ++guest) party.join("Guest " + std::to_string(guest));
    for (int guest = 0; guest < guests; ++guest) {
      for (int fact = random.between(1, 3); fact > 0; --fact) {
        party.offer(seat_at(guest), {std::to_string(guest) + "." + std::to_string(fact)});
      }
    }
    ASSERT_THAT(party.host(Deal{.fill = true}), Accepted());
    for (const auto& [seat, cards] : cards_with_their_facts(party)) {
      EXPECT_NEAR(cards, std::min(guests - 1, 16), 1) << guests << " guests";
    }
  }
}

TEST(BingoCollecting, ALatecomersFactWaitsForTheHost) {
  FullParty party;
  party.deal();
  const SeatId eli = party.join("Eli Late");
  EXPECT_THAT(party.seat(eli).cells, SizeIs(9));
  party.offer(eli, {"Came late", "Is rude"});
  EXPECT_TRUE(party.hosts_view().items[12].withdrawn);
  EXPECT_THAT(party.hosts_view().waiting, ElementsAre(12, 13));
  EXPECT_THAT(party.facts(party.join("Femi Later")), Not(Contains("Came late")));

  ASSERT_THAT(party.host(AddItem{"Came late"}), Accepted());
  ASSERT_THAT(party.host(WithdrawItem{13}), Accepted());
  EXPECT_THAT(party.hosts_view().waiting, IsEmpty());
  EXPECT_EQ(party.hosts_view().items[12].owner, "Eli Late");
  EXPECT_THAT(party.facts(party.join("Gus Last")),
              AllOf(Contains("Came late"), Not(Contains("Is rude"))));
}

TEST(BingoCollecting, ARemovedGuestsFactsAreNotDealt) {
  FullParty party;
  party.set_removed(party.dev, true);
  party.deal();
  EXPECT_THAT(party.facts(party.ada), Not(Contains(HasSubstr("Dev"))));
  EXPECT_THAT(*party.shared().guests, Not(Contains("Dev Specimen")));
  EXPECT_THAT(party.hosts_view().waiting, IsEmpty());
  party.set_removed(party.dev, false);
  EXPECT_THAT(party.seat(party.dev).cells, SizeIs(9));
  EXPECT_THAT(party.hosts_view().waiting, SizeIs(3));
}

TEST(BingoCollecting, AnErasedGuestLeavesNoFactAndNoName) {
  FullParty party;
  ASSERT_THAT(party.host(EditItem{0, "Ada 1", {{"Ada Example", "Dev Specimen"}}}), Accepted());
  party.deal();
  party.note(party.ada, "Ben 1", "Dev Specimen");
  party.note(party.ada, "Ben 2", "dev");
  party.note(party.ada, "Ben 3", "Cleo or dev specimen, perhaps");
  party.note(party.ada, "Cleo 1", "Cleo");
  party.mark(party.ada, {0, 1, 2});
  party.show_fact("Dev 2");

  party.erase(party.dev);
  EXPECT_THAT(party.all_that_is_kept() + party.seen_by(party.ada),
              Not(testing::ContainsRegex("[Dd]ev")));
  EXPECT_EQ(party.seat(party.ada).cells[party.cell_with(party.ada, "Cleo 1")].note, "Cleo");
  EXPECT_THAT(party.winners(), ElementsAre("Ada Example"));
  EXPECT_EQ(party.shared().finale->last_step, 18);

  party.erase(party.cleo);
  EXPECT_THAT(distinct(party.facts(party.join("Eli Late"))), AllOf(SizeIs(9), Not(Contains(""))));
}

TEST(BingoNeedingNames, ABoxTakesAnotherGuestsNameOnce) {
  FullParty party{true};
  party.join("Cleo Twin");
  party.deal();
  const auto mark_with = [&](int cell, const std::string& name) {
    EXPECT_THAT(party.play(party.ada, Note{cell, name}), Accepted());
    return party.play(party.ada, Mark{cell});
  };
  for (const char* name : {"", "Nobody Here", "Ada Example", "ada", "Cleo", "Ben or Dev"}) {
    EXPECT_THAT(mark_with(0, name), Refused(Refusal::name_needed)) << name;
  }
  EXPECT_EQ(mark_with(0, "ada").problem().reason, "own_name");
  EXPECT_FALSE(mark_with(0, "").problem().reason);
  EXPECT_THAT(mark_with(0, "Ben Sample"), Accepted());
  EXPECT_THAT(party.play(party.ada, Mark{0}), Accepted());
  EXPECT_THAT(mark_with(1, "ben"), Refused(Refusal::name_used));
  party.mark(party.ada, {0}, false);
  EXPECT_THAT(party.play(party.ada, Mark{1}), Accepted());
}

TEST(BingoNeedingNames, ChangingTheNameUnmarksTheBox) {
  Party party{{.size = 3, .needs_names = true}};
  party.join("Cleo Test");
  party.join("Dev Specimen");
  int cell = 0;
  for (const char* name : {"Ben Sample", "Cleo Test", "Dev Specimen"}) {
    ASSERT_THAT(party.play(party.ada, Note{cell, name}), Accepted());
    party.mark(party.ada, {cell++});
  }
  ASSERT_THAT(party.play(party.ada, Note{0, "ben"}), Accepted());
  EXPECT_THAT(party.winners(), ElementsAre("Ada Example"));
  ASSERT_THAT(party.play(party.ada, Note{0, "Cleo Test"}), Accepted());
  EXPECT_FALSE(party.seat(party.ada).cells[0].marked);
  EXPECT_THAT(party.winners(), IsEmpty());
}

TEST(BingoFinale, ShowsAFactAndThenWhoseItIs) {
  FullParty party;
  party.deal();
  party.note(party.ada, "Ben 1", "Ben Sample");
  party.note(party.cleo, "Ben 1", "ben");
  party.note(party.dev, "Ben 1", "Cleo Test");
  party.member(party.ben).name = "Ben Simple";
  const auto cell = [&] {
    return party.seat(party.ada).cells[party.cell_with(party.ada, "Ben 1")];
  };

  const FinaleView asked = party.show_fact("Ben 1");
  EXPECT_FALSE(asked.owners || asked.guessed || cell().owners);
  EXPECT_THAT(party.play(party.ada, Note{0, "Ben"}), Refused(Refusal::already_revealed));
  EXPECT_THAT(party.play(party.join("Eli Late"), OfferFact{"Late"}),
              Refused(Refusal::already_revealed));

  const FinaleView told = party.show(asked.step + 1);
  EXPECT_THAT(*told.owners, ElementsAre("Ben Simple"));
  EXPECT_EQ(*told.guessed, 2);
  EXPECT_FALSE(party.shared().revealed);
  party.show(0);
  EXPECT_TRUE(cell().right.value_or(false));
  for (const int step : {-1, 25})
    EXPECT_THAT(party.host(ShowStep{step}), Refused(Code::out_of_range));
}

TEST(BingoFinale, EndsWithTheBestGuessersAndNobodyAtZero) {
  FullParty party;
  party.deal();
  for (const char* fact : {"Ben 1", "Ben 2"}) party.note(party.dev, fact, "Ben Sample");
  for (const SeatId guest : {party.ada, party.ben}) party.note(guest, "Cleo 1", "Cleo Test");
  const auto best = [&] {
    std::vector<std::string> lines;
    const SharedView view = party.shared();
    for (const Guesser& guesser : view.finale->best) {
      lines.push_back(std::to_string(guesser.place) + " " + guesser.name + " " +
                      std::to_string(guesser.right));
    }
    return lines;
  };
  party.show(party.show(0).last_step);
  EXPECT_TRUE(party.shared().revealed);
  EXPECT_THAT(best(), ElementsAre("1 Dev Specimen 2", "2 Ada Example 1", "2 Ben Sample 1"));
  ASSERT_THAT(party.host(EditItem{6, "Cleo 1", {{"Baby Test"}}}), Accepted());
  EXPECT_THAT(best(), ElementsAre("1 Dev Specimen 2"));
}

TEST(BingoFinale, AFactWithdrawnOnStageGivesWayToTheNext) {
  FullParty party;
  party.deal();
  const std::string next = *party.show(2).fact;
  const std::string first = *party.show(1).fact;
  const Items items = party.hosts_view().items;
  const auto index = std::ranges::find(items, first, &Item::text) - items.begin();
  ASSERT_THAT(party.host(WithdrawItem{static_cast<int>(index)}), Accepted());
  EXPECT_EQ(*party.shared().finale->fact, next);
  EXPECT_FALSE(party.shared().finale->owners);
}

TEST(BingoFinale, APickedNameIsNotShortForAnother) {
  FullParty party;
  party.join("Ben");
  party.deal();
  party.note(party.ada, "Ben 1", "Ben");
  ASSERT_THAT(party.host(Reveal{}), Accepted());
  EXPECT_FALSE(party.seat(party.ada).cells[party.cell_with(party.ada, "Ben 1")].right.value());
  EXPECT_EQ(party.shared().finale->step, 0);
}

}  // namespace
}  // namespace parlour::bingo
