#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/refusal.hpp"
#include "core/stopwatch.hpp"
#include "platform/path.hpp"
#include "platform/signals.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace chuhe {

// An SQLite file. Several processes may have it open; each thread needs a lock or its own.
// Faults are thrown as a Refusal, since any statement can meet a full disk or a damaged file.
class Database {
 public:
  struct Schema {
    Phrase kind;  // "a store of analysis"
    std::int32_t application_id;
    // SQL that makes version 1, and then for each later version the SQL that makes it of the one before.
    std::vector<std::string_view> steps;
    // Whether a change is on the disk before it is confirmed. If not, a power cut may take the latest changes.
    bool waits_for_disk;
  };
  struct Bytes {
    std::string_view content;
  };
  using Value = std::variant<std::int64_t, std::string_view, Bytes>;

  using Statements = std::multimap<std::string, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>, std::less<>>;

  // It borrows a prepared statement, and so must not outlive the database or the caller's lock on it.
  class Rows {
   public:
    Rows(Rows&&) = default;
    ~Rows();

    bool next();
    std::int64_t number(int column) const;
    std::string text(int column) const;
    // It lasts until the next row.
    std::string_view bytes(int column) const;
    // Empty unless the value is stored as one.
    std::optional<double> floating_point(int column) const;
    bool is_text(int column) const;

   private:
    friend class Database;
    Rows(const Database& database, Statements::node_type borrowed)
        : database_(database), borrowed_(std::move(borrowed)) {}
    sqlite3_stmt* statement() const { return borrowed_.mapped().get(); }

    const Database& database_;
    Statements::node_type borrowed_;
  };

  // A file of another kind, or of a later version, is refused and left as it is. One of an earlier version is upgraded
  // by those who would create it, and left as it is by those who only look.
  enum class IfMissing : std::uint8_t { create, refuse };
  // A stop in `signals`, which must outlive it, ends a query or a wait for a lock, but not a change that has begun.
  Database(Path path, const Schema& schema, IfMissing if_missing, const Signals* signals = nullptr);
  // Another program's file. Nothing is written to it or beside it.
  explicit Database(Path path);
  Database(const Database&) = delete;
  ~Database();

  int version() const { return static_cast<int>(number("PRAGMA user_version")); }
  // What to give ATTACH. No character of the path means anything to SQLite in it.
  std::string uri() const;

  Rows query(std::string_view sql, std::initializer_list<Value> values = {}) const;
  // Returns the number of rows changed.
  std::int64_t execute(std::string_view sql, std::initializer_list<Value> values = {});
  std::int64_t number(std::string_view sql, std::initializer_list<Value> values = {}) const;

  // All of what `work` does is kept, or none if it throws.
  void in_transaction(const std::function<void()>& work);
  // All that `work` reads is of one moment, whatever another process writes meanwhile.
  void in_snapshot(const std::function<void()>& work);
  [[noreturn]] void fail(const Phrase& cause) const;

 private:
  void open(const std::string& address, int flags);
  bool is_stopped() const { return signals_ != nullptr && signals_->stop; }
  // Returns whether to try the lock again.
  bool wait_for_lock(int tries);
  void within(std::string_view beginning, const std::function<void()>& work);
  void upgrade(const Schema& schema);
  Statements::node_type borrow_statement(std::string_view sql) const;
  void check(int status) const;

  Path path_;
  const Signals* signals_ = nullptr;
  Stopwatch since_locked_;
  bool is_changing_ = false;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  mutable Statements idle_statements_;  // preparing one takes longer than running it
};

}  // namespace chuhe
