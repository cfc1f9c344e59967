#pragma once

#include <mutex>

#include "database/database.hpp"
#include "platform/file_lock.hpp"
#include "play/live/live_game.hpp"

namespace chuhe {

// Games and ratings, in SQLite. Any thread may call it. Faults are thrown as a Refusal.
class SavedGames {
 public:
  struct Summary {
    std::string id;
    Json state;
    std::int64_t saved;  // in seconds since 1970
    bool is_withdrawn;
  };
  struct Standing {
    std::string name;
    std::int64_t rating;
    std::int64_t wins;
    std::int64_t draws;
    std::int64_t losses;
  };

  struct RatingChange {
    std::int64_t before;
    std::int64_t change;
  };
  enum class Rating : std::uint8_t { stays, is_taken_back };

  static std::string usual_path();
  explicit SavedGames(const std::string& path);

  // `seats` is whatever the caller needs beside the game. A game is rated the first time that it is saved as finished.
  void save(const std::string& id, const LiveGame& game, const Json& seats);
  // The game's state and its seats.
  std::optional<std::pair<Json, Json>> load(const std::string& id);
  void remove(const std::string& id, Rating rating);
  // A game that has changed a rating must stay within the host's reach, so for its players it is only marked as gone.
  // Returns false for any other game.
  bool withdraw(const std::string& id);
  bool is_withdrawn(const std::string& id);
  std::vector<Summary> latest(int count, int skipped, bool only_unfinished = false, bool with_withdrawn = true);
  std::vector<Standing> leaderboard();
  // Empty for the engine's side, and for a game that was not rated or was rated by version 1.
  std::optional<RatingChange> rating_change(const std::string& id, Side side);

  // A batch of the games. Its `last` is the next one's `after`; in the final batch it is null, and the ratings come
  // too. Whoever stores these gives them a version.
  Json backup(std::int64_t after);
  // Takes each game that is new or has got further, and each rating that rests on more games: all of those, or none.
  // Returns the ids of the games.
  std::vector<std::string> restore(const Json& backup);

  // A name belongs to the first `owner` to claim it, until it is freed. An empty one claims nothing.
  bool is_someone_elses(std::string_view name, std::string_view owner);
  void claim(std::string_view name, std::string_view owner);
  bool free_name(std::string_view name);  // false if it was nobody's

 private:
  void rate(const std::string& id, const LiveGame& game);

  std::mutex mutex_;
  Database database_;
  std::optional<FileLock> lock_;
};

}  // namespace chuhe
