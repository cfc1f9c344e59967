// The library of games. Each request opens it anew, so that none waits for another.

#include "api/importing.hpp"
#include "api/library_json.hpp"
#include "api/routes.hpp"
#include "core/text/unicode.hpp"
#include "database/filter_text.hpp"
#include "database/game_codec.hpp"
#include "database/library/import.hpp"
#include "platform/hash.hpp"
#include "study/report/without_folders.hpp"

namespace chuhe::api {
namespace {

constexpr int kUsualListed = 50;
constexpr int kGamesInABatch = 1000;

const std::string& library_path(const Context& context) {
  if (context.settings.library) return *context.settings.library;
  throw Refusal{Refusal::Kind::unavailable, {"this session has no library", "这个会话没有棋谱库"}};
}

Library open_library(const Context& context, const Signals& signals) {
  return {library_path(context), Database::IfMissing::create, &signals};
}

Query query_of(const Library& library, const Request& request) {
  Query query{parse_filters([&request](const char* name) { return request.texts(name); }, "")};
  // A guest could spell out the host's folders with it.
  if (!query.filters.sources.empty() && !is_from_host(request)) {
    throw Refusal{Refusal::Kind::forbidden,
                  {"only the serving computer may search by source", "只有主机可以按来源查找"}};
  }
  query.filters.aliases = aliases_in(library);
  if (request.has("fen") || request.has("moves")) query.filters.position = request.game().position().board();
  return query;
}

// `list` and `notes`.
Json with_games_listed(Json json, const Library& library, const Survey& found, std::size_t first,
                       const Request& request) {
  json["list"] = listed_games_json(library, std::span(found.latest).subspan(std::min(first, found.latest.size())));
  // A guest has no business with the folders of the serving computer.
  for (Json& game : json["list"]) {
    if (!is_from_host(request)) game.erase("source");
  }
  json["notes"] = Json::array();
  for (const WantedName& name : found.names) {
    if (const auto doubt = name.doubt_about_namesakes()) json["notes"].push_back(request.say(*doubt));
  }
  return json;
}

GameId id_in(const Request& request) {
  const auto id = request.number("id", 1, UINT32_MAX);
  if (!id) throw Refusal{{"give the game's id", "请给出棋局的 id"}};
  return *id;
}

Record record_with(const Library& library, GameId id) {
  auto record = library.record(id);
  if (!record) {
    throw Refusal{Refusal::Kind::not_found, phrase("the library has no game {}", "棋谱库里没有第 {} 局", id)};
  }
  return std::move(*record);
}

Task short_job(const Context& context, const Request& request, std::function<Json(Library&)> answer) {
  const bool is_guest = !is_from_host(request);
  if (is_guest && !context.settings.shares_library) {
    throw Refusal{Refusal::Kind::forbidden,
                  {"the library is not shared; the host can share one with serve --db FILE",
                   "棋谱库没有共享；主机可以用 serve --db 文件 来共享"}};
  }
  return {Work::short_job, false,
          [&context, is_guest, answer = std::move(answer)](const Signals& signals, const Progress&) {
            try {
              Library library = open_library(context, signals);
              return answer(library);
            } catch (const Refusal& refusal) {
              // Its message has the file's path.
              if (!is_guest || refusal.kind != Refusal::Kind::storage) throw;
              throw Refusal{refusal.kind, {"the library cannot be read", "无法读取棋谱库"}};
            }
          }};
}

}  // namespace

Task prepare_library_find(Context& context, const Request& request) {
  return short_job(context, request, [&context, request](Library& library) {
    const std::size_t first = request.number("offset", 0, 1'000'000).value_or(0);
    const Survey found =
        survey(library, query_of(library, request),
               first + request.number("limit", 0, context.settings.ceilings.listed).value_or(kUsualListed));
    return with_games_listed({{"games", found.games}, {"may_change", is_from_host(request)}}, library, found, first,
                             request);
  });
}

Task prepare_library_tree(Context& context, const Request& request) {
  return short_job(context, request, [&context, request](Library& library) {
    const Game game = request.game();
    Query query = query_of(library, request);
    query.filters.position = game.position().board();
    query.wants_repertoire = true;
    const Survey found =
        survey(library, query, request.number("limit", 0, context.settings.ceilings.listed).value_or(0));
    return with_games_listed(tree_json(game, found, request.notation()), library, found, 0, request);
  });
}

Task prepare_library_players(Context& context, const Request& request) {
  return short_job(context, request, [&context, request](const Library& library) {
    const std::size_t most = request.number("limit", 0, context.settings.ceilings.listed).value_or(kUsualListed);
    Json list = Json::array();
    for (const LibraryPlayer& player : players_in(library, request.text("search"))) {
      if (list.size() < most) list.push_back(player_json(player));
    }
    return Json{{"players", std::move(list)}};
  });
}

Task prepare_library_game(Context& context, const Request& request) {
  return short_job(context, request, [request](const Library& library) {
    Record record = record_with(library, id_in(request));
    if (!is_from_host(request)) record.source = without_folders(record.source);
    Json json = shown_item_json(record, request);
    json["fingerprint"] = fmt::format("{:016x}", hash_of(encode_record(record)));
    if (request.has("fen")) {
      const Key key = request.game().position().board().key_of_either_image();
      for (int ply = record.game.plies(); ply >= 0; --ply) {
        if (record.game.position_at(ply).board().key_of_either_image() == key) json["ply"] = ply;
      }
    }
    return json;
  });
}

Task prepare_library_remove(Context& context, const Request& request) {
  refuse_guest(request);
  return short_job(context, request, [id = id_in(request)](Library& library) {
    const bool is_there = library.record(id).has_value();
    if (is_there) library.remove({&id, 1});
    return Json{{"removed", is_there ? 1 : 0}};
  });
}

Task prepare_library_backup(Context& context, const Request& request) {
  refuse_guest(request);
  return short_job(context, request, [request](const Library& library) {
    const std::vector<GameId> ids =
        library.games_after(request.number("after", 0, UINT32_MAX).value_or(0), kGamesInABatch);
    std::string text;
    for (const GameId id : ids) text += to_line(record_json(record_with(library, id), request.language()));
    return Json{{"text", text}, {"games", ids.size()}, {"last", ids.empty() ? Json() : Json(ids.back())}};
  });
}

Task prepare_library_import(Context& context, const Request& request) {
  refuse_guest(request);
  check_encoding(request);
  return {Work::library_import, true, [&context, request](const Signals& signals, const Progress& progress) {
            Library library = open_library(context, signals);
            Selection selection(uploaded_collection(request), {}, Selection::Duplicates::not_told);
            return import_into(library, selection, 1, request, signals, progress);
          }};
}

}  // namespace chuhe::api
