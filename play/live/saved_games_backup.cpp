// Saved games and ratings as JSON, to take them from one browser to another.

#include "database/players/player_name.hpp"
#include "play/live/hosted_game.hpp"
#include "play/live/saved_games.hpp"

namespace chuhe {
namespace {

Json rating_changes_of(const Database& database, const std::string& id) {
  Json changes = Json::array();
  for (auto rows = database.query("SELECT side, rating, change, half_points FROM rating_changes WHERE game = ?", {id});
       rows.next();) {
    changes.push_back({{"side", rows.number(0)},
                       {"rating", rows.number(1)},
                       {"change", rows.number(2)},
                       {"half_points", rows.number(3)}});
  }
  return changes;
}

// Small enough that no sum of them overflows.
std::int64_t count_in(const Json& object, const char* name) {
  const Json& value = object.at(name);
  if (!value.is_number_integer() || value < -INT32_MAX || value > UINT32_MAX) throw std::invalid_argument(name);
  return value;
}

// Returns whether the backup's game was taken: it is new, or has got further.
bool restore_game(Database& database, const Json& entry) {
  const std::string id = checked_game_id(entry.at("id"));
  const HostedGame game = HostedGame::of_json(entry.at("state"), entry.at("seats"));
  const bool is_taken =
      database.execute(
          "INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state, seats = "
          "excluded.seats, is_rated = excluded.is_rated, saved = excluded.saved WHERE NOT is_rated AND "
          "(excluded.is_rated OR json_extract(excluded.seats, '$.version') > json_extract(seats, '$.version'))",
          {id, to_line(game.live.to_json()), to_line(game.seats_json()), entry.at("rated").get<bool>() ? 1 : 0,
           count_in(entry, "saved")}) > 0;
  if (!is_taken) return false;
  for (const Json& change : entry.at("rating_changes")) {
    const Side side = kSides.at(count_in(change, "side"));
    database.execute("REPLACE INTO rating_changes VALUES (?, ?, ?, ?, ?, ?)",
                     {id, static_cast<int>(side), name_key(game.live.player(side).name), count_in(change, "rating"),
                      count_in(change, "change"), count_in(change, "half_points")});
  }
  return true;
}

void restore_player(Database& database, const Json& player) {
  const std::string name = or_refuse(parse_player_name(player.at("name").get<std::string>()));
  database.execute(
      "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET rating = excluded.rating, wins = "
      "excluded.wins, draws = excluded.draws, losses = excluded.losses WHERE excluded.wins + excluded.draws + "
      "excluded.losses > wins + draws + losses",
      {name_key(name), name, count_in(player, "rating"), count_in(player, "wins"), count_in(player, "draws"),
       count_in(player, "losses")});
}

}  // namespace

Json SavedGames::backup(std::int64_t after) {
  constexpr int kGamesPerBatch = 200;
  const std::lock_guard lock(mutex_);
  Json json{{"games", Json::array()},
            {"players", Json::array()},
            {"earlier_games", database_.number("SELECT count(*) FROM games WHERE rowid <= ?", {after})},
            {"last", nullptr}};
  for (auto rows = database_.query(
           "SELECT id, state, seats, is_rated, saved, rowid FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?",
           {after, kGamesPerBatch});
       rows.next();) {
    json["games"].push_back({{"id", rows.text(0)},
                             {"state", Json::parse(rows.text(1))},
                             {"seats", Json::parse(rows.text(2))},
                             {"rated", rows.number(3) != 0},
                             {"saved", rows.number(4)},
                             {"rating_changes", rating_changes_of(database_, rows.text(0))}});
    if (std::ssize(json["games"]) == kGamesPerBatch) json["last"] = rows.number(5);
  }
  if (!json["last"].is_null()) return json;
  for (auto rows = database_.query("SELECT name, rating, wins, draws, losses FROM players ORDER BY key");
       rows.next();) {
    json["players"].push_back({{"name", rows.text(0)},
                               {"rating", rows.number(1)},
                               {"wins", rows.number(2)},
                               {"draws", rows.number(3)},
                               {"losses", rows.number(4)}});
  }
  return json;
}

std::vector<std::string> SavedGames::restore(const Json& backup) {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> taken;
  Phrase place{"the backup's games", "备份里的对局"};
  try {
    database_.in_transaction([&] {
      std::int64_t number = backup.contains("earlier_games") ? count_in(backup, "earlier_games") : 0;
      for (const Json& entry : backup.at("games")) {
        place = phrase("game {} of the backup", "备份里的第 {} 局棋", ++number);
        if (restore_game(database_, entry)) taken.push_back(entry.at("id"));
      }
      place = {"the backup's ratings", "备份里的等级分"};
      for (const Json& player : backup.at("players")) restore_player(database_, player);
    });
  } catch (const Refusal& refusal) {
    if (refusal.kind != Refusal::Kind::invalid) throw;
    throw Refusal{phrase("{} cannot be read: {}", "无法读取{}：{}", place, refusal.message)};
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception&) {
    throw Refusal{phrase("{} cannot be read: the file is damaged", "无法读取{}：文件已损坏", place)};
  }
  return taken;
}

}  // namespace chuhe
