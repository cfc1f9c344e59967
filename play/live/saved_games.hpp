#pragma once

#include <mutex>

#include "platform/file_lock.hpp"
#include "play/live/live_game.hpp"
#include "study/store/database.hpp"

namespace chuhe {

// Games and ratings, in SQLite. Any thread may call it. Faults are thrown as a Refusal.
class SavedGames {
 public:
  struct Summary {
    std::string id;
    Json state;
    std::int64_t saved;  // in seconds since 1970
  };
  struct Standing {
    std::string name;
    std::int64_t rating;
    std::int64_t wins;
    std::int64_t draws;
    std::int64_t losses;
  };

  static std::string usual_path();
  explicit SavedGames(const std::string& path);

  // `seats` is whatever the caller needs beside the game. A game is rated the first time that it is saved as finished.
  void save(const std::string& id, const LiveGame& game, const Json& seats);
  // The game's state and its seats.
  std::optional<std::pair<Json, Json>> load(const std::string& id);
  std::vector<Summary> latest(int count, int skipped);
  std::vector<Standing> leaderboard();

 private:
  void rate(const LiveGame& game);

  std::mutex mutex_;
  Database database_;
  std::optional<FileLock> lock_;
};

}  // namespace chuhe
