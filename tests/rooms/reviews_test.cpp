#include "house.hpp"

namespace parlour {
namespace {

class Reviews : public House {
 protected:
  Awaited<std::string> start_query(const Caller& caller, std::string_view query) {
    Awaited<std::string> found;
    rooms().query(caller, parsed(query), found.answer());
    return found;
  }

  static constexpr std::string_view print = R"({"type": "print", "count": 2})";
  Caller host = create({.game = "bingo"});
  Caller ana = join(host, "Ana Silva");
};

TEST_F(Reviews, OnlyAHeavyQueryThatMayBeAskedWaitsForTheReadersThread) {
  process->set_reader_delay(1s);
  const auto printed = start_query(host, print);
  const auto card = start_query(host, R"({"type": "card", "seat": 1})");
  const auto forbidden = start_query(ana, print);
  EXPECT_EQ(send(ana, mark_first), "done");
  EXPECT_THAT(card.result(), Accepted());
  EXPECT_THAT(forbidden.result(), Refused(Code::host_only));
  EXPECT_FALSE(printed.has_come());
  wait(1s);
  EXPECT_EQ(parsed(*printed.result()).at("cards").as_array().size(), 2);
}

TEST_F(Reviews, ARoomsHeavyQueriesWaitInABoundedLineOfTheirOwn) {
  settings.rate_limits = false;
  restart();
  const Caller neighbour = create({.game = "bingo"});
  process->set_reader_delay(1s);
  std::vector<Awaited<std::string>> asked(129);
  for (auto& each : asked) each = start_query(host, print);
  const auto theirs = start_query(neighbour, print);
  wait(1500ms);
  EXPECT_THAT(asked[0].result(), Accepted());
  EXPECT_FALSE(asked[1].has_come());
  EXPECT_THAT(asked[128].result(), Refused(Code::unavailable));
  EXPECT_THAT(theirs.result(), Accepted());

  bool has_stopped = false;
  rooms().stop([&] { has_stopped = true; });
  wait(1s);
  EXPECT_TRUE(has_stopped);
  EXPECT_THAT(asked[1].result(), Accepted());
  EXPECT_THAT(asked[127].result(), Refused(Code::unavailable));
}

TEST_F(Reviews, AnExportHasTheMoveJustBeforeItOrFailsWithThatMove) {
  const auto mark_and_export = [&] {
    start_sending(ana, mark_first);
    return await<std::string>([&](const auto& answer) { rooms().export_object(host, answer); });
  };
  fail_commits(Disk::Failure::before_writing);
  EXPECT_THAT(mark_and_export(), Refused(Code::unavailable));
  fail_commits(Disk::Failure::none);
  EXPECT_EQ(parsed(*mark_and_export()).at_pointer("/players/0/cells/0/marked"), true);
}

TEST_F(Reviews, AnExportOfARoomThatHasJustBeenErasedFails) {
  const Export results =
      *await<Export>([&](const auto& answer) { rooms().open_export(host, answer); });
  ASSERT_THAT(await<std::monostate>([&](const auto& answer) { rooms().erase(host, answer); }),
              Accepted());
  EXPECT_THROW(to_csv(results.sheet), StoreError);
}

}  // namespace
}  // namespace parlour
