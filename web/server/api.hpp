#pragma once

// The JSON API, apart from HTTP. docs/api.md describes it.

#include <functional>

#include "core/notation/write_move.hpp"
#include "endgames/tablebases.hpp"
#include "play/live/game_hall.hpp"
#include "web/server/work_queue.hpp"

namespace chuhe {

namespace api_limit {
inline constexpr std::size_t kBodyBytes = 8 << 20;
inline constexpr Milliseconds kSearchTime{60'000};
inline constexpr int kUsualSearches = 4;
inline constexpr int kErrands = 4;
inline constexpr int kWaiting = 60;  // for each kind of work
inline constexpr Milliseconds kShortestLiveAnalysis{1000};
inline constexpr int kWatchers = 200;
inline constexpr Milliseconds kWatchTime{20'000};
inline constexpr int kImportedItems = 3000;
inline constexpr int kImportedMoves = 300'000;
inline constexpr int kReviewedPlies = 600;
}  // namespace api_limit

// Thrown, and sent as {"error": ...}.
struct ApiRefusal {
  int status;
  Phrase message;
};

inline Language language_named(std::string_view name) {
  return name.starts_with("zh") ? Language::chinese : Language::english;
}

// A request's fields, from its JSON body or its query. One of the wrong type or size is refused by name.
class ApiCall {
 public:
  ApiCall(Json fields, std::string body, std::string id)
      : fields_(std::move(fields)), body_(std::move(body)), id_(std::move(id)) {}

  const Json& fields() const { return fields_; }
  const std::string& body() const { return body_; }
  const std::string& id() const { return id_; }  // of the game in the path
  bool has(const char* name) const { return fields_.contains(name) && !fields_[name].is_null(); }
  std::string text(const char* name, const std::string& usual = "") const;
  std::int64_t number(const char* name, std::int64_t least, std::int64_t most, std::int64_t usual) const;
  bool is_set(const char* name) const { return has(name) && text(name) != "false" && text(name) != "0"; }

  Game game() const;  // `fen` and `moves`
  Language language() const { return language_named(text("lang")); }
  Notation notation() const;
  const std::string& say(const Phrase& words) const { return words.in(language()); }

 private:
  Json fields_;
  std::string body_;
  std::string id_;
};

struct ServerSettings {
  GameHall::Settings hall;
  const Book& book_to_browse;
  Rules rules;
  int searches = api_limit::kUsualSearches;  // at once
  bool rates_local_games = false;
};

// What the server does only so much of at once. Each has its own places, so that none can crowd out another.
enum class Work : std::uint8_t { search, review, puzzle, errand, watch };

struct Services {
  explicit Services(const ServerSettings& given);

  ServerSettings settings;
  GameHall hall;
  KeyedArray<Work, WorkQueue, 5> queues;
};

// A place for work that is done at once, for as long as it lives. If none comes free soon, the request is refused.
class Admission {
 public:
  Admission(Services& services, Work work);

 private:
  WorkQueue::Ticket ticket_;
};

// Work that takes a while. It is stopped if the client goes away, and may send what it has so far.
using Progress = std::function<void(const Json&)>;
using Job = std::function<Json(const Signals&, const Progress&)>;

struct Route {
  std::string_view methods;
  std::string_view path;  // after /api/v1; "*" is a game's id
  // One of the two. The second checks the request at once, and returns the work.
  Json (*answer)(Services&, const ApiCall&) = nullptr;
  Job (*prepare)(Services&, const ApiCall&) = nullptr;
  Work work = Work::errand;  // of the job
};
std::vector<Route> study_routes();
std::vector<Route> file_routes();
std::vector<Route> game_routes();

// `fen`, `turn`, `check`, `result`, `legal` and more: all that a page needs to show a position and take a move.
Json position_json(const Game& game, const Rules& rules, const ApiCall& call);

}  // namespace chuhe
