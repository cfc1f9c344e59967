#pragma once

// How the routes and refusals of api::Session appear in HTTP.

#include <string_view>

#include "core/refusal.hpp"

namespace chuhe {

struct HttpRoute {
  std::string_view methods;
  std::string_view path;  // after /api/v1; "*" is the field `id`
  std::string_view route;
};

inline constexpr HttpRoute kHttpRoutes[]{{"GET", "", "about"},
                                         {"GET POST", "/position", "position"},
                                         {"GET POST", "/judge", "judge"},
                                         {"GET POST", "/analysis", "analysis"},
                                         {"GET POST", "/book", "book"},
                                         {"GET POST", "/tablebase", "tablebase"},
                                         {"POST", "/solve", "solve"},
                                         {"POST", "/review", "review"},
                                         {"POST", "/annotate", "annotate"},
                                         {"POST", "/import", "import"},
                                         {"POST", "/export", "export"},
                                         {"GET POST", "/diagram", "diagram"},
                                         {"POST", "/scan", "scan"},
                                         {"GET POST", "/library/find", "library/find"},
                                         {"GET POST", "/library/tree", "library/tree"},
                                         {"GET POST", "/library/players", "library/players"},
                                         {"GET POST", "/library/game", "library/game"},
                                         {"POST", "/library/remove", "library/remove"},
                                         {"POST", "/library/import", "library/import"},
                                         {"GET", "/puzzles", "puzzles"},
                                         {"POST", "/puzzles/check", "puzzles/check"},
                                         {"GET", "/games", "game/list"},
                                         {"POST", "/games", "game/create"},
                                         {"GET", "/games/*", "game/get"},
                                         {"POST", "/games/*/join", "game/join"},
                                         {"POST", "/games/*/move", "game/move"},
                                         {"POST", "/games/*/undo", "game/undo"},
                                         {"POST", "/games/*/resign", "game/resign"},
                                         {"POST", "/games/*/delete", "game/delete"},
                                         {"POST", "/games/*/draw", "game/draw"},
                                         {"POST", "/games/*/hint", "game/hint"},
                                         {"POST", "/names/free", "name/free"},
                                         {"GET", "/leaderboard", "leaderboard"}};

constexpr int http_status_of(Refusal::Kind kind) {
  switch (kind) {
    case Refusal::Kind::invalid: return 400;
    case Refusal::Kind::forbidden: return 403;
    case Refusal::Kind::not_found: return 404;
    case Refusal::Kind::conflict: return 409;
    case Refusal::Kind::too_large: return 413;
    case Refusal::Kind::busy: return 429;
    case Refusal::Kind::unavailable: return 503;
    case Refusal::Kind::storage:
    case Refusal::Kind::internal: break;
  }
  return 500;
}

// For the few refusals to which HTTP gives a status of their own.
struct HttpRefusal {
  explicit HttpRefusal(Refusal cause, int own_status = 0)
      : refusal(std::move(cause)), status(own_status != 0 ? own_status : http_status_of(refusal.kind)) {}

  Refusal refusal;
  int status;
};

}  // namespace chuhe
