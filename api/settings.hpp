#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>

#include "database/book/book.hpp"
#include "endgames/tablebases.hpp"
#include "search/request.hpp"

namespace chuhe {
class AnalysisStore;
}

namespace chuhe::api {

// The most that one request may ask for. A front end that serves strangers lowers them.
struct Ceilings {
  static constexpr int kNone = std::numeric_limits<int>::max();

  Milliseconds time = Milliseconds::max();
  std::int64_t nodes = 1'000'000'000'000'000;
  int lines = 1000;
  std::int64_t review_nodes = nodes;  // for each position
  int review_plies = kNone;
  int imported_items = kNone;
  int imported_moves = kNone;
  int listed = kNone;  // games or players of the library
};

struct GameSettings {
  std::string database;
  int engine_threads = 1;
  bool rates_local_games = false;
  // Hears when games can no longer be saved: one call at a time, from any thread.
  std::function<void(const Phrase&)> on_save_fault;
};

// What a session works with. Every file is named here, and none by a request.
struct Settings {
  Rules rules;                                 // for games, and for requests that name none
  int threads = 1;                             // of one analysis
  std::optional<int> hash_megabytes;           // by default, each kind of search has its usual size
  std::shared_ptr<const Network> network;      // for analysis and reviews; null for the built-in one
  std::shared_ptr<const Book> book;            // for opponents and reviews; null for the built-in one
  std::shared_ptr<const Book> book_to_browse;  // likewise, for the route `book`
  std::shared_ptr<const Tablebases> tablebases;
  std::optional<Path> watched_tablebases;  // a folder whose tables replace those whenever they differ
  std::shared_ptr<AnalysisStore> store;
  std::optional<std::string> library;  // the file of the game library, which is made if need be
  bool shares_library = false;         // whether guests may search it
  std::optional<GameSettings> games;   // without them, no file of games is opened and no thread is started
  Ceilings ceilings;
};

}  // namespace chuhe::api
