#include "groups/reports/past.hpp"

#include "school.hpp"

namespace parlour::groups {
namespace {

using testing::ElementsAre;
using testing::SizeIs;

constexpr std::string_view start_personal =
    R"({"type": "start", "operation": "multiply", "max": 12, "seconds": 0, "personal": true})";

class PastResults : public School {
 protected:
  void miss_in_class(SeatId seat, int a, int b) {
    const std::string room = start({.game = "math"});
    const Caller teacher = enter(room, host);
    const Caller pupil = enter(room, member(seat));
    const json::Value fact{{"a", a}, {"operation", "multiply"}, {"b", b}};
    const json::Value round{{"type", "start"}, {"facts", boost::json::array(1, fact)}};
    EXPECT_EQ(send(teacher, boost::json::serialize(round)), "done");
    wait(3s);
    EXPECT_EQ(send(pupil, R"({"type": "pass", "index": 0})"), "done");
    EXPECT_EQ(send(teacher, R"({"type": "finish"})"), "done");
  }

  // A player with no past starts on the tables of 2 and 10.
  bool is_soon_given(const Caller& pupil, int a, int b) {
    const boost::json::array problems = see(pupil, "/seat/problems").as_array();
    return std::any_of(problems.begin(), problems.begin() + 8, [&](const json::Value& problem) {
      return (problem.at("a") == a && problem.at("b") == b) ||
             (problem.at("a") == b && problem.at("b") == a);
    });
  }

  bool has_in_homework(const Caller& pupil, int a, int b) {
    EXPECT_EQ(send(pupil, start_personal), "done");
    const bool is_given = is_soon_given(pupil, a, b);
    EXPECT_EQ(send(pupil, R"({"type": "finish"})"), "done");
    return is_given;
  }

  Caller open_personal(SeatId seat) {
    return open_own(
        set({.title = "Yours", .game = "math", .start = parsed(start_personal), .times = 5}), seat);
  }
};

TEST_F(PastResults, AMissFollowsItsMemberIntoTheNextRoomEvenInMidRound) {
  miss_in_class(ana, 7, 8);
  const std::string room = start({.game = "math"});
  const Caller other_pupil = enter(room, member(bo));
  EXPECT_EQ(send(enter(room, host), start_personal), "done");
  EXPECT_TRUE(is_soon_given(enter(room, member(ana)), 7, 8));
  EXPECT_FALSE(is_soon_given(other_pupil, 7, 8));
  EXPECT_TRUE(has_in_homework(open_personal(ana), 7, 8));
}

TEST_F(PastResults, HomeworkSeesWhatWasMissedSinceItWasOpened) {
  const Caller pupil = open_personal(ana);
  EXPECT_FALSE(has_in_homework(pupil, 7, 8));
  miss_in_class(ana, 7, 8);
  wait(2s);
  EXPECT_TRUE(has_in_homework(pupil, 7, 8));

  leave_alone();
  miss_in_class(ana, 6, 9);
  wait(1h);
  EXPECT_TRUE(has_in_homework(pupil, 6, 9));
}

TEST_F(PastResults, ALongReportKeepsNobodyOutAndThePastComesAfterIt) {
  miss_in_class(ana, 7, 8);
  const std::string room = start({.game = "math"});
  process->set_reader_delay(10s);
  const Time before = process->now();
  const Caller pupil = enter(room, member(ana));
  EXPECT_LT(process->now() - before, 1100ms);

  wait(30s);
  EXPECT_EQ(send(enter(room, host), start_personal), "done");
  EXPECT_TRUE(is_soon_given(pupil, 7, 8));
}

// One member's results, the latest first.
struct KeptResults final : ResultsReader {
  void read_results(const ResultsQuery&, const std::function<void(const ResultRow&)>&) override {
    ADD_FAILURE() << "unbounded";
  }
  std::vector<Progress> read_progress(std::int64_t) override { return {}; }
  std::vector<ResultRow> read_latest(const LatestQuery& query) override {
    EXPECT_EQ(query.most, most_past_results);
    return rows;
  }

  void add_earlier(std::vector<FactResult> facts) {
    rows.push_back({.text = encode_play("math", {.facts = std::move(facts)})});
  }

  std::vector<ResultRow> rows;
};

TEST(Past, HasEachFactsLatestTimeAndItsRightAnswersSinceAMissForOnlySoManyFacts) {
  KeptResults results;
  results.add_earlier({{7, "multiply", 8, 2, 0, 3s}, {6, "multiply", 9, 0, 1}});
  results.add_earlier(
      {{7, "multiply", 8, 4, 1, 40s}, {6, "multiply", 9, 1, 0, 4s}, {2, "add", 2, 1, 0, 1s}});
  EXPECT_THAT(read_past(results, 1, 1, "math", {}).facts,
              ElementsAre(PastFact{7, "multiply", 8, 1500ms, 2}, PastFact{6, "multiply", 9, 4s, 0},
                          PastFact{2, "add", 2, 1s}));

  std::vector<FactResult> many(1000, {0, "add", 1, 1});
  for (std::size_t at = 0; at < many.size(); ++at) many[at].a = static_cast<int>(at);
  results.add_earlier(many);
  EXPECT_THAT(read_past(results, 1, 1, "math", {}).facts, SizeIs(most_past_facts));
}

}  // namespace
}  // namespace parlour::groups
