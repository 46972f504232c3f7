#include "storage/sqlite/database.hpp"

#include <sqlite3.h>

#include <system_error>

#include "platform/files.hpp"
#include "storage/sqlite/gathering_vfs.hpp"

namespace parlour::sqlite {
namespace {

constexpr int busy_timeout_ms = 5000;

StoreError last_failure(sqlite3* connection, const std::string& file) {
  std::string cause = sqlite3_errmsg(connection);
  const int code = sqlite3_errcode(connection);
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
    return damaged(platform::path_of(file), cause);

  const int system_code = sqlite3_system_errno(connection);
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_code != 0) {
    cause += " (" + std::system_category().message(system_code) + ")";
  }
  return StoreError(file + ": " + cause);
}

void check(sqlite3* connection, int status) {
  if (status != SQLITE_OK) throw last_failure(connection, sqlite3_db_filename(connection, "main"));
}

void check(sqlite3_stmt* statement, int status) { check(sqlite3_db_handle(statement), status); }

}  // namespace

StoreError damaged(const std::filesystem::path& file, std::string_view how) {
  return StoreError(file.string() + " is damaged (" + std::string(how) + "); restore a backup");
}

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) check(statement_.get(), status);
  return status == SQLITE_ROW;
}

bool Rows::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

Statement::Statement(sqlite3* connection, std::string_view sql) {
  sqlite3_stmt* statement = nullptr;
  check(connection, sqlite3_prepare_v3(connection, sql.data(), static_cast<int>(sql.size()),
                                       SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  statement_.reset(statement);
}

void Statement::bind(int place, std::int64_t value) {
  check(statement_.get(), sqlite3_bind_int64(statement_.get(), place, value));
}

void Statement::bind(int place, const std::string& value) {
  check(statement_.get(), sqlite3_bind_text64(statement_.get(), place, value.data(), value.size(),
                                              SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(int place, std::nullopt_t) {
  check(statement_.get(), sqlite3_bind_null(statement_.get(), place));
}

void Statement::bind(int place, Blob value) {
  check(statement_.get(), sqlite3_bind_blob64(statement_.get(), place, value.bytes.data(),
                                              value.bytes.size(), SQLITE_STATIC));
}

void Statement::Finalize::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file) {
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(file.string().c_str(), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, gathering_vfs());
  connection_.reset(connection);
  if (status != SQLITE_OK) throw last_failure(connection, file.string());
  sqlite3_busy_timeout(connection, busy_timeout_ms);
}

void Database::execute(const std::string& sql) {
  check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::pragma(const std::string& name) {
  return prepare("PRAGMA " + name).integer().value();
}

bool Database::has_changed_rows() const { return sqlite3_changes(connection_.get()) > 0; }

std::optional<std::int64_t> Database::inserted_id() const {
  if (!has_changed_rows()) return std::nullopt;
  return sqlite3_last_insert_rowid(connection_.get());
}

// Some failures have rolled back already, and then this does nothing.
void Database::roll_back() noexcept {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

// It reads through SQLite's descriptor, since closing another would drop SQLite's locks.
Journal Database::journal_on_disk() noexcept {
  constexpr int write_version_offset = 18;
  sqlite3_file* file = nullptr;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file);
  char version = 0;
  file->pMethods->xRead(file, &version, 1, write_version_offset);
  if (version == 1) return Journal::rollback;
  return version == 2 ? Journal::wal : Journal::unknown;
}

void Database::checkpoint_on_close(bool on) {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

bool Database::empty_wal() noexcept {
  sqlite3* connection = connection_.get();
  sqlite3_busy_timeout(connection, 0);
  const bool emptied = sqlite3_wal_checkpoint_v2(connection, nullptr, SQLITE_CHECKPOINT_TRUNCATE,
                                                 nullptr, nullptr) == SQLITE_OK;
  sqlite3_busy_timeout(connection, busy_timeout_ms);
  // Only the file's pages are scrubbed. A cached one would bring its leftovers back to the WAL.
  if (emptied) sqlite3_db_release_memory(connection);
  return emptied;
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

}  // namespace parlour::sqlite
