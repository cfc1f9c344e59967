#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

#include "play/live/saved_games.hpp"

namespace chuhe {

// Thrown for what a client may not do.
struct HallRefusal {
  enum class Kind : std::uint8_t { not_found, busy };

  Kind kind;
  Phrase message;
};

// A game with the keys to its seats.
struct HostedGame {
  LiveGame live;
  PerSide<std::string> tokens;  // empty for the engine's seat, and for one that is still free
  std::string invitation;       // to the free seat; it works once
  std::int64_t version = 1;     // rises with every change
  // Why the last change could not be saved. Until the game can be, its clocks stand still and the engine waits.
  std::optional<Phrase> save_fault;

  bool is_seated(Side side, std::string_view token) const;
  bool is_over_network() const;
};

// The games that a server hosts. It alone decides moves and clocks. A change is saved before anybody hears of it, and
// the engine's moves are made on threads of its own, whether or not a client is there. Any thread may call it.
class GameHall {
 public:
  struct Settings {
    std::string database;
    const Book& book;
    const Tablebases* tablebases = nullptr;
    int threads = 1;
    // Hears when games can no longer be saved: one call at a time, from any thread.
    std::function<void(const Phrase&)> on_save_fault;
  };

  explicit GameHall(const Settings& settings);
  ~GameHall();

  SavedGames& saved_games() { return saved_; }
  static std::string new_token();
  static bool is_token(std::string_view text);

  // Returns the game's id.
  std::string add(const HostedGame& game);
  // Waits up to `patience` for a version later than `known`, or for a save_fault.
  HostedGame watch(const std::string& id, std::int64_t known = 0, Milliseconds patience = {});
  // If `action` throws, or the game cannot be saved, nothing changes.
  HostedGame change(const std::string& id, const std::function<void(HostedGame&)>& action);
  // Ends all waiting.
  void close();

 private:
  struct Table {
    HostedGame game;
    LiveGame::Time last_used;
    bool awaits_engine = false;
  };

  // All but the last need the lock.
  void make_room();
  Table& table_of(const std::string& id);
  void commit(const std::string& id, Table& table, HostedGame changed);
  void call_engine_if_due(const std::string& id, Table& table);
  void call_time_if_due(const std::string& id, Table& table);
  void tend_all_tables();
  void make_engine_moves();

  const Settings settings_;
  SavedGames saved_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, Table> tables_;
  std::deque<std::string> awaiting_engine_;
  bool can_save_ = true;
  Signals closing_;
  std::vector<std::jthread> engines_;
};

}  // namespace chuhe
