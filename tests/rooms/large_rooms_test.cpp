#include "house.hpp"

namespace parlour {
namespace {

class LargeRooms : public House {
 protected:
  static CreateRoom with_facts(const std::string& last) {
    boost::json::array facts;
    for (int fact = 0; fact < 1000; ++fact) {
      facts.emplace_back(std::string(100, 'a') + std::to_string(fact));
    }
    facts.emplace_back(last);
    return {.game = "bingo", .options = boost::json::object{{"facts", facts}}};
  }

  Caller small = create({.game = "bingo", .name = "Ana Silva"});
};

TEST_F(LargeRooms, OthersPlayOnWhileOneIsMade) {
  process->set_reader_delay(1s);
  const Awaited<Created> large;
  rooms().create(with_facts("Last"), large.answer());
  EXPECT_EQ(send(small, mark_first), "done");
  EXPECT_THAT(try_create({.game = "rose"}), Accepted());
  EXPECT_FALSE(large.has_come());
  wait(1s);
  EXPECT_EQ(see({large.result()->code, large.result()->token}, "/host/items/1000/text"), "Last");
}

TEST_F(LargeRooms, OthersPlayOnWhileOneIsLoaded) {
  const Caller host = create(with_facts("Last"));
  restart();
  process->set_reader_delay(1s);
  const Awaited<std::string> view;
  rooms().view(host, view.answer());
  EXPECT_EQ(send(small, mark_first), "done");
  EXPECT_FALSE(view.has_come());
  wait(1s);
  EXPECT_EQ(parsed(*view.result()).at_pointer("/host/items/1000/text"), "Last");
}

class ASlowDeal : public LargeRooms {
 protected:
  ASlowDeal() {
    for (int seat = 0; seat < 210; ++seat) {
      const std::string letters{static_cast<char>('a' + seat / 26),
                                static_cast<char>('a' + seat % 26)};
      guest = join(host, "Guest No" + letters);
    }
    process->set_reader_delay(1s);
  }

  static constexpr std::string_view deal =
      R"({"type": "deal", "fill": true, "client": "a", "n": 1})";

  Caller host = create({.game = "bingo", .options = parsed(R"({"collect": true})")});
  Caller guest;
};

TEST_F(ASlowDeal, LetsOthersPlayOnAndIsSavedOnce) {
  const Awaited<Reply> dealt = start_sending(host, deal);
  EXPECT_EQ(send(small, mark_first), "done");
  EXPECT_EQ(see(guest, "/shared/phase"), "collecting");
  wait(1s);
  EXPECT_EQ(dealt.result()->result, Outcome::done);
  const json::Value cells = see(guest, "/seat/cells");
  EXPECT_EQ(cells.as_array().size(), 16);
  restart();
  EXPECT_EQ(send(host, deal), "repeat");
  EXPECT_EQ(see(guest, "/seat/cells"), cells);
}

TEST_F(ASlowDeal, LosesNothingThatHappensMeanwhile) {
  const Awaited<Reply> dealt = start_sending(host, deal);
  EXPECT_EQ(send(guest, R"({"type": "offer", "text": "Has a tame crow"})"), "done");
  const Caller late = join(host, "Lee Late");
  wait(1s);
  EXPECT_EQ(dealt.result()->result, Outcome::done);
  EXPECT_EQ(see(guest, "/seat/offers"), parsed(R"(["Has a tame crow"])"));
  EXPECT_EQ(see(late, "/seat/cells").as_array().size(), 16);
}

TEST_F(ASlowDeal, IsNotOvertakenByItsSocketsNextCommand) {
  const auto socket = connect(host);
  socket->subscription->command(parsed(deal));
  socket->subscription->command(parsed(R"({"type": "reveal", "client": "a", "n": 2})"));
  EXPECT_EQ(send(host, R"({"type": "lock", "on": true})"), "done");
  EXPECT_EQ(see(guest, "/shared/phase"), "collecting");
  wait(1s);
  std::vector<std::string> replies;
  for (const json::Value& message : socket->take()) {
    if (message.at("type") == "reply") replies.emplace_back(message.at("result").as_string());
  }
  EXPECT_THAT(replies, ElementsAre("done", "done"));
  EXPECT_EQ(see(guest, "/shared/revealed"), true);
}

TEST_F(ASlowDeal, LetsOthersPlayOnEvenIfItIsSentWithTheHello) {
  const auto socket = start_connecting(host);
  socket->subscription->command(parsed(deal));
  EXPECT_EQ(send(small, mark_first), "done");
  EXPECT_EQ(see(guest, "/shared/phase"), "collecting");
  wait(1s);
  EXPECT_EQ(see(guest, "/shared/phase"), "playing");
}

TEST_F(LargeRooms, AFaultInOneIsStillNamed) {
  EXPECT_THAT(try_create(with_facts(std::string(201, 'b'))), Refused(Code::bad_options));

  const Caller host = create(with_facts("Last"));
  disk.rooms[host.code].records[{RecordKind::shared, 0}].pop_back();
  std::string warning;
  settings.warn = [&](const std::string& text) { warning = text; };
  restart();
  EXPECT_THAT(try_view(host), Refused(Code::unavailable));
  EXPECT_THAT(warning, HasSubstr("is not JSON"));
}

}  // namespace
}  // namespace parlour
