#include "api/session.hpp"

#include "api/routes.hpp"
#include "core/text/unicode.hpp"

namespace chuhe::api {
namespace {

constexpr int kUsualAnalysisHash = 64;

template <Json (*kAnswer)(Context&, const Request&)>
Task instant(Context& context, const Request& request) {
  return {.run = [&context, request](const Signals&, const Progress&) { return kAnswer(context, request); }};
}

struct Route {
  std::string_view name;
  Task (*prepare)(Context&, const Request&);
};

constexpr Route kRoutes[]{{"about", instant<answer_about>},
                          {"position", instant<answer_position>},
                          {"judge", instant<answer_judge>},
                          {"analysis", prepare_analysis},
                          {"book", instant<answer_book>},
                          {"tablebase", instant<answer_tablebase>},
                          {"solve", prepare_solve},
                          {"review", prepare_review},
                          {"batch", prepare_batch},
                          {"annotate", prepare_annotate},
                          {"import", prepare_import},
                          {"export", prepare_export},
                          {"diagram", prepare_diagram},
                          {"scan", prepare_scan},
                          {"library/find", prepare_library_find},
                          {"library/tree", prepare_library_tree},
                          {"library/players", prepare_library_players},
                          {"library/game", prepare_library_game},
                          {"library/remove", prepare_library_remove},
                          {"library/import", prepare_library_import},
                          {"library/backup", prepare_library_backup},
                          {"puzzles", instant<answer_puzzles>},
                          {"puzzles/check", prepare_puzzle_check},
                          {"game/create", instant<create_game>},
                          {"game/list", instant<list_games>},
                          {"game/get", prepare_watch},
                          {"game/join", instant<join_game>},
                          {"game/move", instant<make_move>},
                          {"game/undo", instant<take_back>},
                          {"game/resign", instant<resign_game>},
                          {"game/delete", instant<delete_game>},
                          {"game/draw", prepare_draw},
                          {"game/hint", prepare_hint},
                          {"game/tend", prepare_tending},
                          {"game/backup", instant<back_up_games>},
                          {"game/restore", instant<restore_games>},
                          {"name/free", instant<free_name>},
                          {"leaderboard", instant<answer_leaderboard>}};

}  // namespace

Context::Context(Settings given)
    : settings(std::move(given)),
      tablebases(settings),
      searchers(settings.hash_megabytes.value_or(kUsualAnalysisHash), settings.threads) {
  if (const auto& own = settings.games) {
    games.emplace(GameRegistry::Settings{own->database, book(), [this] { return tablebases.current(); },
                                         own->engine_threads, own->on_save_fault});
  }
}

Session::Session(Settings settings) : context_(std::make_unique<Context>(std::move(settings))) {}
Session::~Session() = default;

Json Session::call(std::string_view route, Json fields, const Progress& progress, const Signals& signals) {
  return prepare(route, Request(std::move(fields))).run(signals, progress);
}

Task Session::prepare(std::string_view route, const Request& request) {
  for (const Route& each : kRoutes) {
    if (each.name == route) return each.prepare(*context_, request);
  }
  throw Refusal{Refusal::Kind::not_found, phrase("there is no route \"{}\"", "没有“{}”这个接口", excerpt(route))};
}

void Session::close() {
  if (context_->games) context_->games->close();
}

Refusal refusal_of(const std::exception& error) {
  const auto* refusal = dynamic_cast<const Refusal*>(&error);
  return refusal != nullptr ? *refusal : Refusal{Refusal::Kind::internal, {error.what(), error.what()}};
}

Json error_json(const Refusal& refusal, Language language) {
  constexpr KeyedArray<Refusal::Kind, const char*, 9> kKeywords{
      "invalid", "forbidden", "not_found", "conflict", "too_large", "busy", "unavailable", "storage", "internal"};
  return {{"error", refusal.message.in(language)}, {"kind", kKeywords[refusal.kind]}};
}

}  // namespace chuhe::api
