#include "database/database.hpp"

#include <sqlite3.h>

#include <algorithm>

#include "platform/checksummed_format.hpp"
#include "platform/folders.hpp"
#include "platform/output_file.hpp"
#include "platform/system_error.hpp"

namespace chuhe {
namespace {

std::string uri_of(const Path& path) {
  const std::string whole = with_forward_slashes(with_links_followed(path));
  std::string uri = whole.starts_with('/') ? "file://" : "file:///";  // a drive's letter comes after a slash too
  for (const unsigned char byte : whole) {
    uri += byte == '/' ? "/" : fmt::format("%{:02X}", byte);
  }
  return uri;
}

}  // namespace

Database::Rows::~Rows() {
  if (!borrowed_) return;
  sqlite3_reset(statement());
  sqlite3_clear_bindings(statement());
  database_.idle_statements_.insert(std::move(borrowed_));
}

bool Database::Rows::next() {
  const int status = sqlite3_step(statement());
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_.check(status);
  return status == SQLITE_ROW;
}

std::int64_t Database::Rows::number(int column) const { return sqlite3_column_int64(statement(), column); }

std::string Database::Rows::text(int column) const { return std::string(bytes(column)); }

std::string_view Database::Rows::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement(), column));
  return start == nullptr ? "" : std::string_view(start, sqlite3_column_bytes(statement(), column));
}

std::optional<double> Database::Rows::floating_point(int column) const {
  if (sqlite3_column_type(statement(), column) != SQLITE_FLOAT) return std::nullopt;
  return sqlite3_column_double(statement(), column);
}

bool Database::Rows::is_text(int column) const { return sqlite3_column_type(statement(), column) == SQLITE_TEXT; }

Database::Database(Path path, const Schema& schema, IfMissing if_missing, const Signals* signals)
    : path_(std::move(path)), signals_(signals), handle_(nullptr, sqlite3_close) {
  constexpr int kStepsBetweenLooks = 1000;
  const bool may_create = if_missing == IfMissing::create;
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) {
    if (!may_create) fail(describe_system_error(std::errc::no_such_file_or_directory));
    if (const auto fault = why_unwritable(path_)) throw Refusal{Refusal::Kind::storage, *fault};
  }
  open(uri(), SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0));
  sqlite3* handle = handle_.get();
  const auto on_lock = [](void* self, int tries) { return int{static_cast<Database*>(self)->wait_for_lock(tries)}; };
  const auto on_progress = [](void* self) {
    const auto* database = static_cast<const Database*>(self);
    return int{!database->is_changing_ && database->is_stopped()};
  };
  sqlite3_busy_handler(handle, on_lock, this);
  sqlite3_progress_handler(handle, kStepsBetweenLooks, on_progress, this);
  const Phrase of_another_kind = phrase("it is not {}", "它不是{}", schema.kind);
  if (sqlite3_exec(handle, "SELECT 1 FROM sqlite_master", nullptr, nullptr, nullptr) == SQLITE_NOTADB) {
    fail(of_another_kind);
  }
  if (may_create && number("SELECT count(*) FROM sqlite_master") == 0) upgrade(schema);
  if (number("PRAGMA application_id") != schema.application_id) fail(of_another_kind);
  if (const auto fault = fault_of_version(version(), schema.steps.size())) fail(*fault);
  if (may_create && version() < std::ssize(schema.steps)) upgrade(schema);
  // This only makes writing quicker, so it may fail: SQLite does not wait for another process here.
  sqlite3_exec(handle, "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
  execute(schema.waits_for_disk ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
}

Database::Database(Path path) : path_(std::move(path)), handle_(nullptr, sqlite3_close) {
  open(uri_of(path_) + "?immutable=1", SQLITE_OPEN_READONLY);
  execute("PRAGMA trusted_schema = OFF");
}

void Database::open(const std::string& address, int flags) {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(address.c_str(), &handle, SQLITE_OPEN_URI | flags, nullptr);
  handle_.reset(handle);
  check(status);
}

bool Database::wait_for_lock(int tries) {
  constexpr Seconds kPatience{60};
  constexpr int kLongestPauseInMilliseconds = 50;
  if (tries == 0) since_locked_ = {};
  if (is_stopped() || since_locked_.elapsed() > kPatience) return false;
  sqlite3_sleep(std::min(1 + tries, kLongestPauseInMilliseconds));
  return true;
}

// So that the file can be copied without its side files. SQLite itself sees to that only for the last one to close it.
Database::~Database() { sqlite3_wal_checkpoint(handle_.get(), "main"); }

std::string Database::uri() const {
  const std::string uri = uri_of(path_);
  // Even a reader makes files beside the database, unless it is told that no writer will come.
  std::error_code ignored;
  const bool is_frozen = why_irreplaceable(path_) && !std::filesystem::exists(Path(path_) += "-wal", ignored);
  return is_frozen ? uri + "?immutable=1" : uri;
}

// Another process may be doing the same.
void Database::upgrade(const Schema& schema) {
  in_transaction([&] {
    for (std::size_t done = version(); done < schema.steps.size(); ++done) {
      const std::string sql = fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                          schema.application_id, done + 1, schema.steps[done]);
      check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
    }
  });
}

void Database::in_transaction(const std::function<void()>& work) {
  is_changing_ = true;
  try {
    within("BEGIN IMMEDIATE", work);
  } catch (...) {
    is_changing_ = false;
    throw;
  }
  is_changing_ = false;
}

void Database::in_snapshot(const std::function<void()>& work) { within("BEGIN", work); }

void Database::within(std::string_view beginning, const std::function<void()>& work) {
  execute(beginning);
  try {
    work();
    execute("COMMIT");
  } catch (...) {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

Database::Statements::node_type Database::borrow_statement(std::string_view sql) const {
  if (const auto idle = idle_statements_.find(sql); idle != idle_statements_.end()) {
    return idle_statements_.extract(idle);
  }
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
  return idle_statements_.extract(idle_statements_.emplace(sql, Statements::mapped_type(statement, sqlite3_finalize)));
}

Database::Rows Database::query(std::string_view sql, std::initializer_list<Value> values) const {
  Rows rows(*this, borrow_statement(sql));
  sqlite3_stmt* statement = rows.statement();
  for (int index = 1; const Value& value : values) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant
      check(sqlite3_bind_text64(statement, index++, text->empty() ? "" : text->data(), text->size(), SQLITE_TRANSIENT,
                                SQLITE_UTF8));
    } else if (const auto* bytes = std::get_if<Bytes>(&value)) {
      const std::string_view content = bytes->content;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): likewise
      check(sqlite3_bind_blob64(statement, index++, content.empty() ? "" : content.data(), content.size(),
                                SQLITE_TRANSIENT));
    } else {
      check(sqlite3_bind_int64(statement, index++, std::get<std::int64_t>(value)));
    }
  }
  return rows;
}

std::int64_t Database::execute(std::string_view sql, std::initializer_list<Value> values) {
  for (Rows rows = query(sql, values); rows.next();) {
  }
  return sqlite3_changes(handle_.get());
}

std::int64_t Database::number(std::string_view sql, std::initializer_list<Value> values) const {
  Rows rows = query(sql, values);
  return rows.next() ? rows.number(0) : 0;
}

void Database::fail(const Phrase& cause) const {
  throw Refusal{Refusal::Kind::storage, phrase("cannot use {}: {}", "无法使用 {}：{}", path_, cause)};
}

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  if (status == SQLITE_INTERRUPT) throw Refusal{Refusal::Kind::unavailable, {"the query was stopped", "查询已停止"}};
  if (status == SQLITE_FULL) fail(describe_system_error(std::errc::no_space_on_device));
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) fail({"it is damaged", "文件已损坏"});
  if (const int error = sqlite3_system_errno(handle_.get());
      error != 0 && (status == SQLITE_CANTOPEN || status == SQLITE_IOERR)) {
    fail(describe_system_error(std::error_code(error, std::system_category())));
  }
  if (status == SQLITE_IOERR) fail(describe_system_error(std::errc::io_error));
  if (status == SQLITE_READONLY) fail({"it is read-only, or its folder is", "它是只读的，或者所在的文件夹是只读的"});
  if (status == SQLITE_BUSY) fail({"another program is keeping it locked", "另一个程序一直锁着它"});
  fail({sqlite3_errmsg(handle_.get()), sqlite3_errmsg(handle_.get())});
}

}  // namespace chuhe
