// Games against the engine, at one screen and over the network; the saved games, and the leaderboard.

#include "core/rules/verdict.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "web/server/api.hpp"

namespace chuhe {
namespace {

void unless_objected(const LiveGame::Objection& objection, int status = 409) {
  if (objection) throw ApiRefusal{status, *objection};
}

std::string name_in(const ApiCall& call, const char* field) {
  constexpr std::size_t kLongestName = 40;
  const std::u32string name = to_utf32(trim(call.text(field)));
  if (name.size() > kLongestName || std::ranges::any_of(name, [](char32_t symbol) { return symbol < ' '; })) {
    throw ApiRefusal{400,
                     phrase("a name is one line of up to {} characters", "名字最多 {} 个字，且不能换行", kLongestName)};
  }
  if (Level::is_name_of_one(to_utf8(name))) {
    throw ApiRefusal{400, {"that name belongs to one of the engine's levels", "这个名字属于引擎的级别"}};
  }
  return to_utf8(name);
}

// One token may hold both seats, and then acts for the side to move.
Side seat_of(const HostedGame& game, const ApiCall& call) {
  for (const Side side : {game.live.to_move(), opponent(game.live.to_move())}) {
    if (game.is_seated(side, call.text("token"))) return side;
  }
  throw ApiRefusal{403, {"only the players may do that", "只有对局者才能这样做"}};
}

Json heading_json(const std::string& id, const LiveGame& live, const ApiCall& call) {
  Json json{{"id", id},
            {"plies", live.game().plies()},
            {"result", live.outcome() ? result_text(live.outcome()->winner) : "*"}};
  json["reason"] = live.outcome() ? Json(call.say(live.outcome()->reason)) : Json();
  json["rated"] = live.counts_for_rating();
  for (const Side side : kSides) {
    const Participant& player = live.player(side);
    json[keyword_of(side)] = {
        {"name", call.say(player.shown_name(side))},
        {"level", player.level ? Json(player.level->number()) : Json()},
        {"milliseconds", live.time_control() ? Json(live.time_left(side, time_now()).count()) : Json()}};
  }
  return json;
}

Json game_json(const std::string& id, const HostedGame& game, const ApiCall& call, const std::string& token) {
  const LiveGame& live = game.live;
  Json json = position_json(live.game(), live.rules(), call);
  json.update(heading_json(id, live, call));
  if (live.outcome()) json["legal"] = Json::array();
  json.update({{"version", game.version},
               {"network", game.is_over_network()},
               {"waiting", !game.invitation.empty()},
               {"clocks_run", live.clocks_run()},
               {"draw_offer", live.draw_offer() ? Json(keyword_of(*live.draw_offer())) : Json()},
               {"seats", Json::array()}});
  for (const Side side : kSides) {
    if (game.is_seated(side, token)) json["seats"].push_back(keyword_of(side));
  }
  if (game.save_fault) json["save_error"] = call.say(*game.save_fault);
  if (!json["seats"].empty()) json["token"] = token;
  if (!json["seats"].empty() && !game.invitation.empty()) json["invitation"] = game.invitation;
  return json;
}

Json changed_by(Services& services, const ApiCall& call, const std::function<void(HostedGame&, Side)>& action) {
  const HostedGame game = services.hall.change(call.id(), [&](HostedGame& each) { action(each, seat_of(each, call)); });
  return game_json(call.id(), game, call, call.text("token"));
}

Opponent engine_of(const Services& services) {
  return {1, 0, services.settings.hall.book, services.settings.hall.tablebases};
}

Json create_game(Services& services, const ApiCall& call) {
  const std::string opponent_kind = call.text("opponent", "engine");
  const std::string colour = call.text("side", "red");
  const auto level = Level::parse(call.text("level", "beginner"));
  const auto clock = parse_game_clock(call.text("clock"));
  if (!level) throw ApiRefusal{400, level.error()};
  if (opponent_kind != "engine" && opponent_kind != "local" && opponent_kind != "friend") {
    throw ApiRefusal{400, {"opponent should be engine, local or friend", "opponent 应为 engine、local 或 friend"}};
  }
  if (colour != "red" && colour != "black") {
    throw ApiRefusal{400, {"side should be red or black", "side 应为 red 或 black"}};
  }
  if (!clock) throw ApiRefusal{400, clock.error()};

  const Side own = colour == "red" ? Side::red : Side::black;
  PerSide<Participant> players;
  players[own].name = name_in(call, "name");
  players[opponent(own)] = {name_in(call, "opponent_name"),
                            opponent_kind == "engine" ? std::optional(*level) : std::nullopt};
  HostedGame game{LiveGame(call.game(), players, *clock, services.settings.rules, time_now())};
  game.tokens[own] = GameHall::new_token();
  if (opponent_kind == "local") game.tokens[opponent(own)] = game.tokens[own];
  // One person at a screen could lose games under another's name.
  if (opponent_kind == "local" && !services.settings.rates_local_games) game.live.make_friendly();
  if (opponent_kind == "friend") game.invitation = GameHall::new_token();
  return game_json(services.hall.add(game), game, call, game.tokens[own]);
}

Json list_games(Services& services, const ApiCall& call) {
  Json games = Json::array();
  for (const auto& [id, state, saved] :
       services.hall.saved_games().latest(call.number("count", 1, 200, 50), call.number("skip", 0, INT32_MAX, 0))) {
    games.push_back(heading_json(id, LiveGame::of_json(state, time_now()), call));
    games.back()["saved"] = saved;
  }
  return {{"games", std::move(games)}};
}

Json watch_game(Services& services, const ApiCall& call) {
  std::optional<Admission> place;
  if (call.has("after")) place.emplace(services, Work::watch);
  const HostedGame game = services.hall.watch(call.id(), call.number("after", 0, INT64_MAX, 0), api_limit::kWatchTime);
  // No later version can come, and a client that only waits must hear why.
  if (game.save_fault && call.has("after")) throw ApiRefusal{503, *game.save_fault};
  return game_json(call.id(), game, call, call.text("token"));
}

// A guest that brings its own token can ask again if the answer is lost.
Json join_game(Services& services, const ApiCall& call) {
  const std::string token = call.text("token", GameHall::new_token());
  if (!GameHall::is_token(token)) {
    throw ApiRefusal{400, {"token should be 32 random hexadecimal digits", "token 应为 32 位随机的十六进制数字"}};
  }
  const HostedGame game = services.hall.change(call.id(), [&](HostedGame& each) {
    if (each.is_seated(Side::red, token) || each.is_seated(Side::black, token)) return;
    if (each.invitation.empty() || each.invitation != call.text("invitation")) {
      throw ApiRefusal{403, {"the invitation is wrong, or has been used", "邀请无效，或已被使用"}};
    }
    if (each.live.outcome()) throw ApiRefusal{409, each.live.outcome()->reason};
    const Side side = each.tokens[Side::red].empty() ? Side::red : Side::black;
    each.live.rename(side, name_in(call, "name"));
    each.tokens[side] = token;
    each.invitation.clear();
  });
  return game_json(call.id(), game, call, token);
}

Json make_move(Services& services, const ApiCall& call) {
  return changed_by(services, call, [&call](HostedGame& game, Side side) {
    const int plies = game.live.game().plies();
    if (!game.live.outcome() && side != game.live.to_move()) {
      throw ApiRefusal{409, {"it is not your turn", "还没轮到你走"}};
    }
    if (call.number("ply", 0, kMaxGamePlies, plies) != plies) {
      throw ApiRefusal{409, {"the game has moved on", "棋局已经有了变化"}};
    }
    unless_objected(game.live.play(call.text("move"), time_now()), game.live.outcome() ? 409 : 400);
  });
}

void refuse_help_over_network(const HostedGame& game) {
  if (game.is_over_network()) {
    throw ApiRefusal{403, {"there are no hints or take-backs in a game over the network", "联网对局不能提示或悔棋"}};
  }
}

Json take_back(Services& services, const ApiCall& call) {
  return changed_by(services, call, [](HostedGame& game, Side) {
    refuse_help_over_network(game);
    if (game.live.outcome() && game.live.counts_for_rating()) {
      throw ApiRefusal{409, {"the game has been rated", "这局棋已经计分"}};
    }
    unless_objected(game.live.undo(time_now()));
  });
}

Json resign(Services& services, const ApiCall& call) {
  return changed_by(services, call, [](HostedGame& game, Side side) { unless_objected(game.live.resign(side)); });
}

// The engine's answer is worked out first, so that the hall is not held up meanwhile.
Json offer_draw(Services& services, const ApiCall& call) {
  const HostedGame before = services.hall.watch(call.id());
  const Side other = opponent(seat_of(before, call));
  const bool asks_engine = before.live.player(other).level && !before.live.outcome();
  std::optional<Admission> place;
  if (asks_engine) place.emplace(services, Work::errand);
  const bool is_agreed = asks_engine ? engine_of(services).accepts_draw(before.live.request({}, time_now()), other)
                                     : before.is_seated(other, call.text("token"));
  return changed_by(services, call, [&](HostedGame& game, Side side) {
    if (call.is_set("decline") || (asks_engine && !is_agreed)) return game.live.decline_draw();
    unless_objected(game.live.offer_draw(side));
    if (is_agreed) game.live.offer_draw(opponent(side));
  });
}

Job prepare_hint(Services& services, const ApiCall& call) {
  const HostedGame game = services.hall.change(call.id(), [&call](HostedGame& each) {
    seat_of(each, call);
    refuse_help_over_network(each);
    if (each.live.outcome()) throw ApiRefusal{409, each.live.outcome()->reason};
    each.live.note_help();
  });
  return
      [&services, request = game.live.request(Milliseconds(500), time_now())](const Signals& signals, const Progress&) {
        return Json{{"move", to_iccs(engine_of(services).hint(request, signals))}, {"ply", request.game.plies()}};
      };
}

Json leaderboard(Services& services, const ApiCall& /*call*/) {
  Json players = Json::array();
  for (const auto& each : services.hall.saved_games().leaderboard()) {
    players.push_back({{"name", each.name},
                       {"rating", each.rating},
                       {"wins", each.wins},
                       {"draws", each.draws},
                       {"losses", each.losses}});
  }
  return {{"players", std::move(players)}};
}

Json about(Services& /*services*/, const ApiCall& call) {
  Json levels = Json::array();
  for (int number = 1; number <= Level::kHighest; ++number) {
    levels.push_back({{"level", number}, {"name", call.say(Level(number).name())}, {"rating", Level(number).rating()}});
  }
  return {{"version", CHUHE_VERSION}, {"levels", std::move(levels)}};
}

}  // namespace

std::vector<Route> game_routes() {
  return {{"GET", "", about},
          {"GET", "/games", list_games},
          {"POST", "/games", create_game},
          {"GET", "/games/*", watch_game},
          {"POST", "/games/*/join", join_game},
          {"POST", "/games/*/move", make_move},
          {"POST", "/games/*/undo", take_back},
          {"POST", "/games/*/resign", resign},
          {"POST", "/games/*/draw", offer_draw},
          {"POST", "/games/*/hint", nullptr, prepare_hint},
          {"GET", "/leaderboard", leaderboard}};
}

}  // namespace chuhe
