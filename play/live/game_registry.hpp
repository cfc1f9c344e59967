#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

#include "play/live/hosted_game.hpp"
#include "play/live/saved_games.hpp"

namespace chuhe {

// The games that a server hosts. It alone decides moves and clocks. A change is saved before anybody hears of it, and
// the engine's moves are made on threads of its own, whether or not a client is there. Any thread may call it.
class GameRegistry {
 public:
  struct Settings {
    std::string database;
    const Book& book;
    std::function<const Tablebases*()> tablebases;  // it may be empty, or give null
    int threads = 1;
    // Hears when games can no longer be saved: one call at a time, from any thread.
    std::function<void(const Phrase&)> on_save_fault;
  };

  explicit GameRegistry(const Settings& settings);
  ~GameRegistry();

  SavedGames& saved_games() { return saved_; }

  // Returns the game's id. If a game has the given one already, that game stays as it is.
  std::string add(const HostedGame& game, std::string id = "");
  // Unless `check` throws. What a guest removes may be only withdrawn.
  enum class Removal : std::uint8_t { by_guest, by_host, with_its_rating };
  void remove(const std::string& id, Removal removal, const std::function<void(const HostedGame&)>& check);
  // Waits up to `patience` for a version later than `known`, or for a save_fault.
  HostedGame watch(const std::string& id, std::int64_t known = 0, Milliseconds patience = {});
  // If `action` throws, or the game cannot be saved, nothing changes.
  HostedGame change(const std::string& id, const std::function<void(HostedGame&)>& action);
  // As SavedGames::restore(). Returns how many games were taken.
  std::size_t restore(const Json& backup);
  // What its threads do, for a registry that has none: it calls time, and makes the engine's moves that are due.
  void tend(const Signals& signals);
  // Ends all waiting.
  void close();

 private:
  struct Entry {
    HostedGame game;
    LiveGame::Time last_used;
    bool awaits_engine = false;
  };

  // All but the last need the lock.
  void make_room();
  Entry& entry_of(const std::string& id);
  void commit(const std::string& id, Entry& entry, HostedGame changed);
  void call_engine_if_due(const std::string& id, Entry& entry);
  void call_time_if_due(const std::string& id, Entry& entry);
  void tend_all_games();
  // In the first game that awaits it. The lock is let go while the engine thinks.
  void make_engine_move(std::unique_lock<std::mutex>& lock, Opponent& engine, const Signals& signals);
  void make_engine_moves();

  const Settings settings_;
  SavedGames saved_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, Entry> entries_;
  std::deque<std::string> awaiting_engine_;
  bool can_save_ = true;
  Signals closing_;
  std::vector<std::jthread> engines_;
};

}  // namespace chuhe
