#include "play/live/saved_games.hpp"

#include <cmath>

#include "platform/own_folder.hpp"
#include "records/player_name.hpp"

namespace chuhe {
namespace {

Database::Schema games_schema() {
  constexpr std::string_view kVersion1 = R"(
    CREATE TABLE games (id TEXT PRIMARY KEY, state TEXT, seats TEXT, is_rated INTEGER, saved INTEGER);
    CREATE INDEX games_by_time ON games (saved);
    CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT, rating INTEGER, wins INTEGER, draws INTEGER, losses INTEGER);)";
  return {.kind = {"a file of chuhe's saved games", "chuhe 的对局库"},
          .application_id = 0x43484741,
          .steps = {kVersion1},
          .waits_for_disk = true};
}

}  // namespace

std::string SavedGames::usual_path() { return path_text(own_folder(FolderKind::data) / "games.db"); }

SavedGames::SavedGames(const std::string& path)
    : database_(path, games_schema(), Database::IfMissing::create), lock_(FileLock::try_lock(path + ".lock")) {
  // A second server would work from stale copies of the first one's games.
  if (!lock_) {
    throw Refusal{Refusal::Kind::storage,
                  phrase("another chuhe serve is using {}; use that one, or give this one --games FILE",
                         "另一个 chuhe serve 正在使用 {}；请直接用它，或用 --games 指定别的文件", path)};
  }
}

void SavedGames::save(const std::string& id, const LiveGame& game, const Json& seats) {
  const std::lock_guard lock(mutex_);
  database_.in_transaction([&] {
    database_.execute(
        "INSERT INTO games VALUES (?, ?, ?, 0, unixepoch()) ON CONFLICT DO UPDATE SET state = excluded.state, seats = "
        "excluded.seats, saved = excluded.saved",
        {id, to_line(game.to_json()), to_line(seats)});
    const bool is_due = game.outcome() && game.counts_for_rating();
    if (is_due && database_.execute("UPDATE games SET is_rated = 1 WHERE id = ? AND NOT is_rated", {id}) > 0) {
      rate(game);
    }
  });
}

// Elo's rule. The levels' own ratings stay fixed, and so hold the scale in place.
void SavedGames::rate(const LiveGame& game) {
  constexpr int kFirstRating = 1000;
  constexpr double kLargestChange = 40;
  PerSide<std::int64_t> ratings{};
  for (const Side side : kSides) {
    const Participant& player = game.player(side);
    if (!player.level) {
      database_.execute("INSERT OR IGNORE INTO players VALUES (?, ?, ?, 0, 0, 0)",
                        {name_key(player.name), player.name, kFirstRating});
    }
    ratings[side] = player.level
                        ? player.level->rating()
                        : database_.number("SELECT rating FROM players WHERE key = ?", {name_key(player.name)});
  }
  for (const Side side : kSides) {
    if (game.player(side).level) continue;
    const int wins = game.outcome()->winner == side ? 1 : 0;
    const int draws = game.outcome()->winner ? 0 : 1;
    const double expected = 1 / (1 + std::pow(10, static_cast<double>(ratings[opponent(side)] - ratings[side]) / 400));
    database_.execute(
        "UPDATE players SET rating = rating + ?, wins = wins + ?, draws = draws + ?, losses = losses + ? WHERE key = ?",
        {std::lround(kLargestChange * (wins + draws / 2.0 - expected)), wins, draws, 1 - wins - draws,
         name_key(game.player(side).name)});
  }
}

std::optional<std::pair<Json, Json>> SavedGames::load(const std::string& id) {
  const std::lock_guard lock(mutex_);
  auto rows = database_.query("SELECT state, seats FROM games WHERE id = ?", {id});
  if (!rows.next()) return std::nullopt;
  return std::pair(Json::parse(rows.text(0)), Json::parse(rows.text(1)));
}

std::vector<SavedGames::Summary> SavedGames::latest(int count, int skipped) {
  const std::lock_guard lock(mutex_);
  std::vector<Summary> games;
  for (auto rows = database_.query(
           "SELECT id, state, saved FROM games ORDER BY saved DESC, rowid DESC LIMIT ? OFFSET ?", {count, skipped});
       rows.next();) {
    games.push_back({rows.text(0), Json::parse(rows.text(1)), rows.number(2)});
  }
  return games;
}

std::vector<SavedGames::Standing> SavedGames::leaderboard() {
  const std::lock_guard lock(mutex_);
  std::vector<Standing> standings;
  for (auto rows = database_.query(
           "SELECT name, rating, wins, draws, losses FROM players ORDER BY rating DESC, name LIMIT 200");
       rows.next();) {
    standings.push_back({rows.text(0), rows.number(1), rows.number(2), rows.number(3), rows.number(4)});
  }
  return standings;
}

}  // namespace chuhe
