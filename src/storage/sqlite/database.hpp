#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rooms/store.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite's C interface, with owners for its handles and a StoreError for each failure.
namespace parlour::sqlite {

StoreError damaged(const std::filesystem::path& file, std::string_view how);

struct Blob {
  std::string_view bytes;
};

// The result of one run of a statement, which is ready for another once this is destroyed.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  bool next();
  bool is_null(int column) const;
  std::int64_t integer(int column) const;
  Time time(int column) const { return Time(Millis(integer(column))); }
  std::string text(int column) const;

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

class Statement {
 public:
  Statement(sqlite3* connection, std::string_view sql);

  // The values are not copied, so they must outlast the rows.
  Rows rows(const auto&... values) {
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
    return Rows(statement_.get());
  }

  void run(const auto&... values) { rows(values...).next(); }

  std::optional<std::int64_t> integer(const auto&... values) {
    Rows found = rows(values...);
    return found.next() ? std::optional(found.integer(0)) : std::nullopt;
  }

  template <class Integer>
  std::vector<Integer> integers(const auto&... values) {
    std::vector<Integer> all;
    for (Rows found = rows(values...); found.next();) {
      all.push_back(static_cast<Integer>(found.integer(0)));
    }
    return all;
  }

  template <class Text = std::string>
  std::optional<Text> text(const auto&... values) {
    Rows found = rows(values...);
    return found.next() ? std::optional(Text{found.text(0)}) : std::nullopt;
  }

  template <class Text = std::string>
  std::vector<Text> texts(const auto&... values) {
    std::vector<Text> all;
    for (Rows found = rows(values...); found.next();) all.emplace_back(found.text(0));
    return all;
  }

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };

  void bind(int place, std::int64_t value);
  void bind(int place, Time value) { bind(place, value.time_since_epoch().count()); }
  void bind(int place, const std::string& value);
  void bind(int place, std::nullopt_t);
  void bind(int place, Blob value);
  template <class Meaning>
  void bind(int place, const Named<Meaning>& value) {
    bind(place, value.text());
  }
  template <class T>
  void bind(int place, const std::optional<T>& value) {
    value ? bind(place, *value) : bind(place, std::nullopt);
  }

  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
};

enum class Journal { unknown, rollback, wal };

class Database {
 public:
  // The file must exist.
  explicit Database(const std::filesystem::path& file);

  Statement prepare(std::string_view sql) { return {connection_.get(), sql}; }
  void execute(const std::string& sql);
  std::int64_t pragma(const std::string& name);

  // Whether the last INSERT, UPDATE or DELETE did.
  bool has_changed_rows() const;
  // Nothing if the last INSERT added no row.
  std::optional<std::int64_t> inserted_id() const;
  void roll_back() noexcept;

  // By the file's header as it now is on disk, not by what SQLite remembers.
  Journal journal_on_disk() noexcept;
  // Whether closing moves the WAL into the file and removes it, as it does by default.
  void checkpoint_on_close(bool on);
  // Moves the WAL into the file and cuts it to nothing. Gives up at once if anyone is reading.
  bool empty_wal() noexcept;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
  };

  std::unique_ptr<sqlite3, Close> connection_;
};

}  // namespace parlour::sqlite
