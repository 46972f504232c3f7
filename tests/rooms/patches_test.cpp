#include "house.hpp"
#include "support/held_view.hpp"

namespace parlour {
namespace {

using testing::AllOf;

class Patching : public House {
 protected:
  struct Page {
    Caller caller;
    std::shared_ptr<FakeSocket> socket = std::make_shared<FakeSocket>();
    HeldView view;
  };

  Page open(const Caller& caller, bool takes_patches = true) {
    Page page{caller};
    page.socket->subscription = rooms().connect(caller, page.socket, takes_patches);
    wait();
    EXPECT_EQ(page.socket->received.at(0).at("type"), "view");
    return page;
  }

  // Gives the text of the messages that brought the page up to date.
  std::string catch_up(Page& page) {
    wait(1s);
    std::string heard;
    for (const json::Value& message : page.socket->take()) {
      if (page.view.hear(message)) heard += serialize(message);
    }
    HeldView whole;
    whole.take_parts(parsed(*try_view(page.caller)));
    EXPECT_EQ(page.view.parts, whole.parts);
    return heard;
  }

  // Sends a command, and gives the count at the moment of its answer, or -1 if none comes.
  template <class Count>
  std::ptrdiff_t count_when_answered(const Caller& host, Count count) {
    std::ptrdiff_t counted = -1;
    rooms().command(host, parsed(R"({"type": "lock", "on": true})"),
                    [&](const Result<Reply>&) { counted = count(); });
    wait();
    return counted;
  }

  Caller host_with_facts(int count) {
    boost::json::array facts;
    for (int fact = 0; fact < count; ++fact) facts.emplace_back("Fact " + std::to_string(fact));
    return create({.game = "bingo", .options = boost::json::object{{"facts", facts}}});
  }
};

TEST_F(Patching, AMarkReachesTheProjectorWithoutTheList) {
  const Caller host = host_with_facts(500);
  const Caller ana = join(host, "Ana Silva");
  Page page = open(ana);
  Page projector = open(host);
  catch_up(page);
  catch_up(projector);

  send(ana, mark_first);
  EXPECT_EQ(parsed(catch_up(page)).at("ops"),
            parsed(R"([{"op": "replace", "path": "/seat/cells/0/marked", "value": true}])"));
  EXPECT_THAT(catch_up(projector), AllOf(HasSubstr("/host/players/0"), Not(HasSubstr("Fact"))));
}

TEST_F(Patching, ChangesThatOthersHaveAskedForMeanwhileComeInOnePatch) {
  const Caller host = host_with_facts(500);
  const Caller ana = join(host, "Ana Silva");
  Page projector = open(host);
  catch_up(projector);
  for (int cell = 0; cell < 3; ++cell) {
    send(ana, R"({"type": "mark", "on": true, "cell": )" + std::to_string(cell) + "}");
    EXPECT_EQ(see(host, "/host/players/0/marked"), cell + 1);
  }
  EXPECT_THAT(catch_up(projector), Not(HasSubstr("Fact")));
}

TEST_F(Patching, AHostsSeatComesAndGoes) {
  const Caller host = create({.game = "bingo", .name = "Ana Silva"});
  Page page = open(host);
  for (const char* type : {"remove", "restore", "free"}) {
    send(host, mark_first);
    EXPECT_EQ(send(host, R"({"seat": 1, "type": ")" + std::string{type} + "\"}"), "done");
    catch_up(page);
  }
}

TEST_F(Patching, EachPageKeepsItsOwnAddress) {
  const Caller host = create({.game = "rose"});
  Page page = open({host.code, host.token, "http://home"});
  send(host, R"({"type": "lock", "on": true})");
  catch_up(page);
  EXPECT_EQ(page.view.parts.at_pointer("/room/join_url"),
            parsed("\"http://home/r/" + host.code + '"'));
}

TEST_F(Patching, AMoveThatChangesNothingStillBringsItsVersion) {
  const Caller host = create({.game = "rose"});
  Page page = open(host);
  catch_up(page);
  page.socket->subscription->command(parsed(R"({"type": "lock", "on": false})"));
  wait();
  const std::vector<json::Value> heard = page.socket->take();
  EXPECT_EQ(heard.at(1).at("ops"), parsed("[]"));
  EXPECT_GE(heard.at(1).at("version").as_int64(), heard.at(0).at("version").as_int64());
}

TEST_F(Patching, AnotherRoomIsAnsweredWhileACrowdIsStillBeingTold) {
  const Caller host = create({.game = "rose"});
  const Caller other = create({.game = "rose"});
  std::vector<Page> crowd;
  for (int seat = 0; seat < 5; ++seat) {
    const Caller player = join(host, "Player " + std::to_string(seat));
    for (int place = 0; place < 60; ++place) crowd.push_back(open(player));
  }
  wait(1s);
  const auto count_told = [&] {
    return std::ranges::count_if(crowd, [](Page& page) {
      for (const json::Value& message : page.socket->take()) page.view.hear(message);
      return page.view.parts.at_pointer("/room/locked").as_bool();
    });
  };
  start_sending(host, R"({"type": "lock", "on": true})");
  EXPECT_THAT(count_when_answered(other, count_told), AllOf(testing::Gt(0), testing::Lt(300)));
  EXPECT_EQ(count_told(), 300);
}

TEST_F(Patching, AnotherRoomIsAnsweredWhileLongViewsAreStillBeingSent) {
  const Caller host = host_with_facts(1000);
  const Caller other = create({.game = "rose"});
  std::vector<Page> pages;
  while (pages.size() < 40) pages.push_back(open(host, /*takes_patches=*/false));
  wait(1s);
  for (Page& page : pages) page.socket->take();
  const auto count_told = [&] {
    return std::ranges::count_if(pages, [](Page& page) { return !page.socket->received.empty(); });
  };
  start_sending(host, R"({"type": "add_item", "text": "One more"})");
  EXPECT_THAT(count_when_answered(other, count_told), AllOf(testing::Gt(0), testing::Lt(40)));
  EXPECT_EQ(count_told(), 40);
}

}  // namespace
}  // namespace parlour
