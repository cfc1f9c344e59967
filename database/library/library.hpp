#pragma once

#include <span>

#include "database/database.hpp"
#include "database/library/entry.hpp"

namespace chuhe {

// Games that can be found again, in one SQLite file. Each change is kept whole or not at all, and others may read
// meanwhile. Faults are thrown as a Refusal. search.hpp and players.hpp ask it questions.
class Library {
 public:
  // What became of a game whose moves the library had or had not.
  enum class Intake : std::uint8_t {
    added,
    added_though_duplicate,  // a short game of another occasion, which may well have been played twice
    notes_added,             // its comments and variations went into the game that was there
    left_out
  };

  static std::string usual_path();
  Library(const Path& path, Database::IfMissing if_missing, const Signals* signals = nullptr);

  std::vector<Intake> add(std::span<const LibraryEntry> entries);
  // With `sources`, parts of paths, the games lose only those, and stay if they have another. Returns how many went.
  std::size_t remove(std::span<const GameId> games, std::span<const std::string> sources = {});
  // Empty if there is no such game. Its source is the first that has one of those parts, or else the first of all.
  std::optional<Record> record(GameId game, std::span<const std::string> sources = {}) const;

  // In rising order.
  std::vector<GameId> games_after(GameId game, int count) const;
  std::uint64_t size() const { return file_.number("SELECT count(*) FROM games"); }

  Database& file() { return file_; }
  const Database& file() const { return file_; }

 private:
  void insert(GameId game, const LibraryEntry& entry);
  void add_source(GameId game, const std::string& source);
  bool add_notes(GameId game, const LibraryEntry& entry);
  Record decoded(std::string_view bytes) const;

  Database file_;
};

}  // namespace chuhe
