#include "net/exporter.hpp"

#include <gmock/gmock.h>

#include <deque>

#include "net/temporary_file.hpp"
#include "support/series.hpp"

namespace parlour::net {
namespace {

class Exporting : public testing::TestWithParam<Format> {
 protected:
  static constexpr int many_rows = 3000;

  // Those many rows are more than is kept in memory. `midway` runs after the last but one.
  Export long_export(const Task& midway = [] {}) {
    const Sheet sheet{[this, midway](const Sheet::Take& add) {
      for (rows_made = 0; rows_made < many_rows; ++rows_made) {
        if (rows_made == many_rows - 1) midway();
        add({rows_made, std::string(500, 'x')});
      }
    }};
    return {[sheet](const Write& out) { write_csv(out, sheet); }, sheet};
  }

  void ask(Export results) {
    exporter.write(std::move(results), GetParam(), wanted,
                   [this](Result<Response> answer) { answers.push_back(std::move(answer)); });
  }

  void run_jobs() {
    for (; !jobs.empty(); jobs.pop_front()) jobs.front()();
  }

  static std::ptrdiff_t open_files() {
    return std::distance(std::filesystem::directory_iterator{"/proc/self/fd"}, {});
  }

  std::deque<Task> jobs;
  std::vector<std::string> warnings;
  Background queue = [this](Task job, Task then) {
    jobs.push_back(std::move(job));
    jobs.push_back(std::move(then));
  };
  Exporter exporter{queue, queue, [this](const std::string& line) { warnings.push_back(line); }};
  std::shared_ptr<void> wanted = std::make_shared<int>();
  std::vector<Result<Response>> answers;
  int rows_made = 0;
  std::ptrdiff_t files_before = open_files();
};

INSTANTIATE_TEST_SUITE_P(, Exporting, testing::Values(Format::json, Format::csv, Format::xlsx));

TEST_P(Exporting, ALongFileComesWholeAndGoesWithItsResponse) {
  ask(long_export());
  run_jobs();
  const Response& response = *answers.at(0);
  ASSERT_TRUE(response.rest);
  const std::string file = response.body + response.rest->read(limits::upload_bytes);
  EXPECT_EQ(response.rest->bytes_left(), 0);
  EXPECT_TRUE(GetParam() == Format::xlsx ? file.starts_with("PK")
                                         : file == to_csv(long_export().sheet));

  answers.clear();
  run_jobs();
  EXPECT_EQ(open_files(), files_before);
}

TEST_P(Exporting, AFailureMidwayIsAnErrorAndLeavesNoFile) {
  ask(long_export([] { throw std::runtime_error("the database has gone"); }));
  run_jobs();
  EXPECT_TRUE(answers.at(0).problem().is(Code::unavailable));
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("the database has gone")));
  EXPECT_EQ(open_files(), files_before);
}

TEST_P(Exporting, ItStopsOnceNobodyWantsIt) {
  ask(long_export([this] { wanted.reset(); }));
  run_jobs();
  EXPECT_EQ(rows_made, many_rows - 1);
  EXPECT_FALSE(answers.at(0));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(open_files(), files_before);
}

TEST_P(Exporting, AnExportKeepsItsPlaceUntilItsFileIsSent) {
  ask(long_export());
  run_jobs();
  for (std::size_t count = 1; count < limits::exports; ++count) ask({});
  EXPECT_EQ(answers.size(), 1);
  ask({});
  EXPECT_THAT(answers.at(1).problem().message, testing::HasSubstr("busy with other exports"));

  answers.clear();
  ask({});
  EXPECT_THAT(answers, testing::IsEmpty());
}

}  // namespace
}  // namespace parlour::net
