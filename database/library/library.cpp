#include "database/library/library.hpp"

#include "database/game_codec.hpp"
#include "database/library/position_index.hpp"
#include "platform/checksummed_format.hpp"
#include "platform/output_file.hpp"
#include "platform/own_folder.hpp"
#include "records/merge_notes.hpp"

namespace chuhe {
namespace {

// `games` is kept narrow, so that a search by event reads little. Keys, identities and ECCO codes are
// stored, so a change to how any of them is worked out needs a new version.
Database::Schema library_schema() {
  constexpr std::string_view kVersion1 = R"(
    CREATE TABLE games (id INTEGER PRIMARY KEY, moves INTEGER, occasion INTEGER, event TEXT);
    CREATE INDEX games_by_moves ON games (moves, occasion);
    CREATE TABLE sources (game INTEGER, source TEXT, turn INTEGER, PRIMARY KEY (game, source)) WITHOUT ROWID;
    CREATE TABLE records (game INTEGER PRIMARY KEY, bytes BLOB);
    CREATE TABLE names (id INTEGER PRIMARY KEY, person TEXT, team TEXT, spelling TEXT, UNIQUE (person, team, spelling));
    CREATE TABLE seats (name INTEGER, game INTEGER, side INTEGER, is_best INTEGER, PRIMARY KEY (name, game, side)) WITHOUT ROWID;
    CREATE TABLE aliases (
      person TEXT, team TEXT, spelling TEXT, players_person TEXT, players_team TEXT, players_spelling TEXT,
      PRIMARY KEY (person, team)) WITHOUT ROWID;
    CREATE TABLE shelves (id INTEGER PRIMARY KEY, facts BLOB);
    CREATE TABLE buckets (id INTEGER PRIMARY KEY, postings BLOB);)";
  return {.kind = {"a library of chuhe's games", "chuhe 的棋谱库"},
          .application_id = 0x43484C42,
          .steps = {kVersion1},
          .waits_for_disk = true};
}

const Path& with_own_folder_made(const Path& path, Database::IfMissing if_missing) {
  if (if_missing == Database::IfMissing::create && path == Library::usual_path()) {
    refuse_on(make_folder(own_folder(FolderKind::data)), Refusal::Kind::storage);
  }
  return path;
}

std::int64_t as_integer(Key key) { return static_cast<std::int64_t>(key); }

}  // namespace

std::string Library::usual_path() { return path_text(own_folder(FolderKind::data) / "library.db"); }

Library::Library(const Path& path, Database::IfMissing if_missing, const Signals* signals)
    : file_(with_own_folder_made(path, if_missing), library_schema(), if_missing, signals) {}

std::vector<Library::Intake> Library::add(std::span<const LibraryEntry> entries) {
  std::vector<Intake> intakes;
  file_.in_transaction([&] {
    // Room for the two indexes that each game changes at a random place.
    file_.execute("PRAGMA cache_size = -16000");
    IndexWriter index(file_);
    for (const LibraryEntry& entry : entries) {
      const std::int64_t moves = as_integer(entry.moves);
      const std::int64_t first = file_.number("SELECT id FROM games WHERE moves = ?", {moves});
      const std::int64_t same = first == 0 || !entry.occasion
                                    ? first
                                    : file_.number("SELECT id FROM games WHERE moves = ? AND occasion = ?",
                                                   {moves, as_integer(*entry.occasion)});
      if (same == 0) {
        insert(index.add(entry.facts, entry.postings), entry);
        intakes.push_back(first == 0 ? Intake::added : Intake::added_though_duplicate);
      } else {
        add_source(same, entry.source);
        intakes.push_back(entry.has_notes && add_notes(same, entry) ? Intake::notes_added : Intake::left_out);
      }
    }
    index.finish();
  });
  return intakes;
}

void Library::insert(GameId game, const LibraryEntry& entry) {
  file_.execute("INSERT INTO games VALUES (?, ?, ?, ?)",
                {game, as_integer(entry.moves), as_integer(entry.occasion.value_or(0)), entry.event});
  add_source(game, entry.source);
  file_.execute("INSERT INTO records VALUES (?, ?)", {game, Database::Bytes{entry.bytes}});
  for (const LibraryEntry::Seat& seat : entry.seats) {
    const std::initializer_list<Database::Value> name{seat.identity.person, seat.identity.team, seat.spelling};
    std::int64_t id = file_.number("SELECT id FROM names WHERE person = ? AND team = ? AND spelling = ?", name);
    if (id == 0) {
      file_.execute("INSERT INTO names (person, team, spelling) VALUES (?, ?, ?)", name);
      id = file_.number("SELECT last_insert_rowid()");
    }
    file_.execute("INSERT INTO seats VALUES (?, ?, ?, ?)",
                  {id, game, static_cast<int>(seat.side), seat.is_best ? 1 : 0});
  }
}

void Library::add_source(GameId game, const std::string& source) {
  const std::int64_t last_turn = file_.number("SELECT max(turn) FROM sources WHERE game = ?", {game});
  file_.execute("INSERT OR IGNORE INTO sources VALUES (?, ?, ?)", {game, source, last_turn + 1});
}

bool Library::add_notes(GameId game, const LibraryEntry& entry) {
  auto kept = record(game);
  if (!kept || !merge_notes(kept->tree, decoded(entry.bytes).tree)) return false;
  file_.execute("UPDATE records SET bytes = ? WHERE game = ?", {Database::Bytes{encode_record(*kept)}, game});
  return true;
}

std::size_t Library::remove(std::span<const GameId> games, std::span<const std::string> sources) {
  std::vector<GameId> gone;
  file_.in_transaction([&] {
    for (const GameId game : games) {
      if (sources.empty()) file_.execute("DELETE FROM sources WHERE game = ?", {game});
      for (const std::string& part : sources) {
        file_.execute("DELETE FROM sources WHERE game = ? AND instr(source, ?)", {game, part});
      }
      if (file_.number("SELECT count(*) FROM sources WHERE game = ?", {game}) > 0) continue;
      gone.push_back(game);
      file_.execute("DELETE FROM games WHERE id = ?", {game});
      file_.execute("DELETE FROM records WHERE game = ?", {game});
    }
    file_.execute("DELETE FROM seats WHERE game NOT IN (SELECT id FROM games)");
    file_.execute("DELETE FROM names WHERE NOT EXISTS (SELECT 1 FROM seats WHERE name = names.id)");
    remove_from_index(file_, gone);
  });
  return gone.size();
}

Record Library::decoded(std::string_view bytes) const {
  auto found = decode_record(bytes);
  if (!found) file_.fail(damaged_file());
  return std::move(*found);
}

std::vector<GameId> Library::games_after(GameId game, int count) const {
  std::vector<GameId> games;
  for (auto rows = file_.query("SELECT id FROM games WHERE id > ? ORDER BY id LIMIT ?", {game, count}); rows.next();) {
    games.push_back(rows.number(0));
  }
  return games;
}

std::optional<Record> Library::record(GameId game, std::span<const std::string> sources) const {
  auto row = file_.query("SELECT source FROM sources WHERE game = ? ORDER BY turn", {game});
  auto stored = file_.query("SELECT bytes FROM records WHERE game = ?", {game});
  if (!stored.next() || !row.next()) return std::nullopt;
  Record found = decoded(stored.bytes(0));
  const auto is_wanted = [sources](const std::string& path) {
    return sources.empty() ||
           std::ranges::any_of(sources, [&path](const std::string& part) { return path.find(part) != path.npos; });
  };
  found.source = row.text(0);
  while (!is_wanted(found.source) && row.next()) {
    if (is_wanted(row.text(0))) found.source = row.text(0);
  }
  return found;
}

}  // namespace chuhe
