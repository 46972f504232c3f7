#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <thread>

#include "storage/open.hpp"

namespace parlour {

namespace fs = std::filesystem;

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::string pattern = fs::temp_directory_path() / "parlour-test-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no temporary folder");
    path_ = pattern;
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

inline std::string contents_of(const fs::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

// The message of the StoreError that this throws, which has to be one line.
inline std::string failure_of(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const StoreError& error) {
    EXPECT_THAT(error.what(), Not(HasSubstr("\n")));
    return error.what();
  }
  return "nothing failed";
}

inline bool eventually(const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(20ms);
  }
  return true;
}

inline bool succeeds(const std::function<void()>& attempt) {
  return failure_of(attempt) == "nothing failed";
}

inline Time day(int number) { return Time(std::chrono::days(number)); }

inline Record shared(std::string text) { return {RecordKind::shared, 0, std::move(text)}; }
inline Record seat(int number, std::string text) {
  return {RecordKind::seat, number, std::move(text)};
}

inline RoomWrite creation(std::string code, std::vector<Record> records = {shared("new")}) {
  return {.action = RoomWrite::Action::create,
          .code = RoomCode{std::move(code)},
          .opened_at = day(1),
          .records = std::move(records)};
}

inline RoomWrite update(Claim claim, std::vector<Record> records = {},
                        std::vector<std::string> log = {}) {
  return {.claim = claim, .records = std::move(records), .log = std::move(log)};
}

inline RoomWrite erasure(Claim claim) {
  return {.action = RoomWrite::Action::erase, .claim = claim};
}

inline std::optional<Claim> commit_one(Store& store, RoomWrite write) {
  return store.commit({std::move(write)}).at(0);
}

inline Claim create(Store& store, std::string code, std::vector<Record> records = {shared("new")}) {
  return commit_one(store, creation(std::move(code), std::move(records))).value();
}

inline std::vector<Record> records_of(Store& store, const std::string& code) {
  return store.load(RoomCode{code}).value().records;
}

// Expiry without any grace.
inline std::vector<RoomCode> expire_now(Store& store, Time before, std::size_t most) {
  return store.expire({.opened_before = before, .most_erased = most}).erased;
}

inline Record of_kind(const std::string& kind) {
  return {RecordKind::room, 0, R"({"game":"rose","kind":")" + kind + "\"}"};
}

// A room that a test has made, which is in a group if it was given one.
struct Made {
  Made(Store& store, const std::string& code, const Made* group = nullptr)
      : code(code), group(group ? std::optional(group->claim.id) : std::nullopt) {
    RoomWrite write = creation(code, {of_kind("hosted"), shared("new")});
    write.group = this->group;
    claim = commit_one(store, write).value();
  }

  // Addresses a write to this room.
  RoomWrite operator()(RoomWrite write = {}) const {
    write.code = code;
    write.claim = claim;
    write.group = group;
    return write;
  }

  RoomCode code;
  std::optional<std::int64_t> group;
  Claim claim;
};

inline constexpr auto erase = RoomWrite::Action::erase;

inline ResultRow result(int member, std::string text, Time at = day(1)) {
  return {.member = member, .at = at, .text = std::move(text)};
}

inline std::vector<ResultRow> results_of(Store& store, const ResultsQuery& query) {
  std::vector<ResultRow> rows;
  store.open_reader()->read_results(query, [&](const ResultRow& row) { rows.push_back(row); });
  return rows;
}

inline void PrintTo(const ResultRow& row, std::ostream* out) {
  *out << row.member << ' ' << row.text;
}

inline void PrintTo(const Record& record, std::ostream* out) {
  *out << static_cast<int>(record.kind) << '/' << record.number << ' ' << record.text;
}

}  // namespace parlour
