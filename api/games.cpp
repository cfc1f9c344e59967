// Games against the engine, at one screen and over the network; the saved games, and the leaderboard.

#include "api/routes.hpp"
#include "core/rules/judge.hpp"
#include "core/text/names.hpp"
#include "study/json.hpp"

namespace chuhe::api {
namespace {

GameRegistry& registry_of(Context& context) {
  if (context.games) return *context.games;
  throw Refusal{Refusal::Kind::unavailable, {"this session has no file of games", "这个会话没有对局库"}};
}

Opponent opponent_of(const Context& context) { return {1, 0, context.book(), context.tablebases.current()}; }

// Returns the request's `owner`, a browser's own secret. The host could free any name, so it may use any.
std::string owner_who_may_use(Context& context, const std::string& name, const Request& request) {
  std::string owner = request.has("owner") ? checked_token(request.text("owner"), "owner") : "";
  if (is_from_host(request) || !registry_of(context).saved_games().is_someone_elses(name, owner)) return owner;
  throw Refusal{
      Refusal::Kind::forbidden,
      phrase("the name {} belongs to another browser; choose another, or free it under Ratings on the serving computer",
             "“{}”这个名字属于另一个浏览器；请换一个，或在运行楚河的电脑上到“英雄榜”里释放它", name)};
}

Json heading_json(Context& context, const std::string& id, const LiveGame& live, const Request& request) {
  Json json{{"id", id},
            {"plies", live.game().plies()},
            {"result", live.outcome() ? result_text(live.outcome()->winner) : "*"}};
  json["reason"] = live.outcome() ? Json(request.say(live.outcome()->reason)) : Json();
  json["rated"] = live.counts_for_rating();
  json["unrated"] = live.why_unrated() ? Json(request.say(*live.why_unrated())) : Json();
  for (const Side side : kSides) {
    const Participant& player = live.player(side);
    json[keyword_of(side)] = {
        {"name", request.say(player.shown_name(side))},
        {"level", player.level ? Json(player.level->number()) : Json()},
        {"milliseconds", live.time_control() ? Json(live.time_left(side, time_now()).count()) : Json()}};
    const auto rating = live.outcome() ? registry_of(context).saved_games().rating_change(id, side) : std::nullopt;
    if (rating) json[keyword_of(side)].update({{"rating", rating->before}, {"rating_change", rating->change}});
  }
  return json;
}

Json game_json(Context& context, const std::string& id, const HostedGame& game, const Request& request,
               const std::string& token) {
  const LiveGame& live = game.live;
  if (live.outcome() && !is_from_host(request) && registry_of(context).saved_games().is_withdrawn(id)) {
    throw Refusal{Refusal::Kind::not_found, {"the game has been deleted", "这局棋已被删除"}};
  }
  Json json = board_json(live.game(), live.rules(), request);
  json.update(verdict_json(judge(live.game(), live.rules()), request.language()));
  json.update(heading_json(context, id, live, request));
  if (live.outcome()) json["legal"] = Json::array();
  json["losing"] = Json::array();
  for (const Forfeit& forfeit : live.forfeits()) {
    json["losing"].push_back({{"move", to_iccs(forfeit.move)},
                              {"reason", request.say(describe(forfeit.verdict))},
                              {"warning", request.say(warning_of(forfeit.verdict.termination))}});
  }
  json.update({{"version", game.version},
               {"network", game.is_over_network()},
               {"waiting", !game.invitation.empty()},
               {"clocks_run", live.clocks_run()},
               {"draw_offer", live.draw_offer() ? Json(keyword_of(*live.draw_offer())) : Json()},
               {"seats", Json::array()}});
  for (const Side side : kSides) {
    if (game.is_seated(side, token)) json["seats"].push_back(keyword_of(side));
  }
  if (game.save_fault) json["save_error"] = request.say(*game.save_fault);
  if (!json["seats"].empty()) json["token"] = token;
  if (!json["seats"].empty() && !game.invitation.empty()) json["invitation"] = game.invitation;
  return json;
}

// Without a server, each tab has a session, which starts a turn afresh whenever it loads the games. So the page says
// when the mover's flag falls, in milliseconds since 1970, and at which ply it learnt that.
void catch_up_clock(Context& context, const Request& request) {
  constexpr Milliseconds kNotWorthSaving{200};
  GameRegistry& registry = registry_of(context);
  if (context.settings.games->engine_threads > 0 || !request.has("flag_falls")) return;
  const LiveGame live = registry.watch(request.text("id")).live;
  const Milliseconds since_1970 = std::chrono::floor<Milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  const Milliseconds left = Milliseconds(request.number("flag_falls", 0, INT64_MAX).value_or(0)) - since_1970;
  const LiveGame::Time now = time_now();
  if (!live.clocks_run() || request.number("flag_ply", 0, kMaxGamePlies) != live.game().plies()) return;
  if (live.time_left(live.to_move(), now) - kNotWorthSaving <= left) return;
  const Milliseconds used = LiveGame::of_json(live.to_json(), now).time_left(live.to_move(), now) - left;
  registry.change(request.text("id"),
                  [&](HostedGame& game) { game.live = LiveGame::of_json(live.to_json(), now - used); });
}

Json changed_by(Context& context, const Request& request, const std::string& token,
                const std::function<void(HostedGame&)>& action) {
  const std::string id = request.text("id");
  catch_up_clock(context, request);
  return game_json(context, id, registry_of(context).change(id, action), request, token);
}

}  // namespace

Json answer_about(Context& context, const Request& request) {
  Json levels = Json::array();
  for (int number = 1; number <= Level::kHighest; ++number) {
    const Level level(number);
    levels.push_back({{"level", number}, {"name", request.say(level.name())}, {"rating", level.rating()}});
  }
  Json sets = Json::array();
  for (const RuleSet* set : rule_sets()) {
    sets.push_back({{"rules", keyword_of(set)}, {"name", request.say(set->name())}});
  }
  return {{"version", CHUHE_VERSION},
          {"rules", keyword_of(context.settings.rules.set)},
          {"rule_sets", std::move(sets)},
          {"levels", std::move(levels)},
          {"host", is_from_host(request)}};
}

Json create_game(Context& context, const Request& request) {
  using Company = HostedGame::Company;
  GameRegistry& registry = registry_of(context);
  const Level level = or_refuse(Level::parse(request.text("level", "beginner")));
  const Company company = request.keyword("opponent", kCompanies, Company::engine);
  const Side own = request.keyword("side", kSides, Side::red);
  const auto clock = or_refuse(parse_game_clock(request.text("clock")));
  PerSide<Participant> players;
  players[own].name = or_refuse(parse_player_name(request.text("name")));
  players[opponent(own)] = {or_refuse(parse_player_name(request.text("opponent_name"))),
                            company == Company::engine ? std::optional(level) : std::nullopt};
  // The move limit is the server's, or a short one would buy a rated draw.
  const Rules rules = context.settings.rules.under(request.rules(context.settings.rules).set);
  LiveGame live(request.game(), players, clock, rules, time_now());
  // One person at a screen could lose games under another's name.
  if (company == Company::local && !context.settings.games->rates_local_games) live.make_friendly();
  const std::string owner = owner_who_may_use(context, players[own].name, request);
  const bool rates_both_names = company == Company::local && !live.why_unrated();
  if (rates_both_names) owner_who_may_use(context, players[opponent(own)].name, request);
  const std::string token = request.text("token", new_token());
  const HostedGame game = HostedGame::open(std::move(live), own, company, token);
  const std::string id = registry.add(game, request.text("id"));
  registry.saved_games().claim(players[own].name, owner);
  if (rates_both_names) registry.saved_games().claim(players[opponent(own)].name, owner);
  if (!request.has("id")) return game_json(context, id, game, request, token);
  // It may have been sent before.
  const HostedGame added = registry.watch(id);
  added.seat_of(token);
  return game_json(context, id, added, request, token);
}

Json list_games(Context& context, const Request& request) {
  const auto count = static_cast<int>(request.number("count", 1, 200).value_or(50));
  const auto skipped = static_cast<int>(request.number("skip", 0, INT32_MAX).value_or(0));
  Json games = Json::array();
  for (const auto& [id, state, saved, is_withdrawn] :
       registry_of(context).saved_games().latest(count, skipped, request.is_set("unfinished"), is_from_host(request))) {
    games.push_back(heading_json(context, id, LiveGame::of_json(state, time_now()), request));
    games.back().update({{"saved", saved}, {"withdrawn", is_withdrawn}});
  }
  return {{"games", std::move(games)}};
}

Task prepare_watch(Context& context, const Request& request) {
  static constexpr Milliseconds kLongestWait{20'000};
  const auto after = request.number("after", 0, INT64_MAX);
  return {after ? Work::wait : Work::instant, false, [&context, request, after](const Signals&, const Progress&) {
            const std::string id = request.text("id");
            catch_up_clock(context, request);
            const HostedGame game = registry_of(context).watch(id, after.value_or(0), kLongestWait);
            // No later version can come, and a client that only waits must hear why.
            if (after) refuse_on(game.save_fault, Refusal::Kind::unavailable);
            return game_json(context, id, game, request, request.text("token"));
          }};
}

Json join_game(Context& context, const Request& request) {
  const std::string token = request.text("token", new_token());
  const std::string name = or_refuse(parse_player_name(request.text("name")));
  const std::string owner = owner_who_may_use(context, name, request);
  return changed_by(context, request, token, [&](HostedGame& game) {
    game.join(token, request.text("invitation"), name);
    registry_of(context).saved_games().claim(name, owner);
  });
}

Json make_move(Context& context, const Request& request) {
  const std::string token = request.text("token");
  return changed_by(context, request, token, [&](HostedGame& game) {
    game.play(token, request.text("move"), request.number("ply", 0, kMaxGamePlies));
  });
}

Json take_back(Context& context, const Request& request) {
  const std::string token = request.text("token");
  return changed_by(context, request, token,
                    [&](HostedGame& game) { game.undo(token, request.number("ply", 0, kMaxGamePlies)); });
}

Json resign_game(Context& context, const Request& request) {
  const std::string token = request.text("token");
  return changed_by(context, request, token, [&](HostedGame& game) { game.resign(token); });
}

Json delete_game(Context& context, const Request& request) {
  using Removal = GameRegistry::Removal;
  const bool is_host = is_from_host(request);
  const bool strikes_out = request.is_set("strike_out");
  if (strikes_out) refuse_guest(request);
  const Removal removal = strikes_out ? Removal::with_its_rating : is_host ? Removal::by_host : Removal::by_guest;
  registry_of(context).remove(request.text("id"), removal, [&](const HostedGame& game) {
    // With a token the host asks as a player, so that a late Cancel cannot end a game that has begun.
    if (!is_host || request.has("token")) game.allow_deletion_by(request.text("token"));
  });
  return {{"deleted", true}};
}

Json free_name(Context& context, const Request& request) {
  refuse_guest(request);
  return {{"freed", registry_of(context).saved_games().free_name(request.text("name"))}};
}

// The engine's answer is worked out first, so that the other games are not held up meanwhile.
Task prepare_draw(Context& context, const Request& request) {
  const std::string token = request.text("token");
  const HostedGame before = registry_of(context).watch(request.text("id"));
  const Side other = opponent(before.seat_of(token));
  const bool declines = request.is_set("decline");
  const bool asks_engine = before.live.player(other).level && !before.live.outcome() && !declines;
  return {asks_engine ? Work::short_job : Work::instant, false, [=, &context](const Signals&, const Progress&) {
            const bool is_agreed = asks_engine
                                       ? opponent_of(context).accepts_draw(before.live.request({}, time_now()), other)
                                       : before.is_seated(other, token);
            return changed_by(context, request, token, [&](HostedGame& game) {
              declines ? game.live.decline_draw() : game.offer_draw(token, is_agreed);
            });
          }};
}

Task prepare_hint(Context& context, const Request& request) {
  static constexpr Milliseconds kThought{500};
  const std::string id = request.text("id");
  const auto take_hint = [token = request.text("token")](HostedGame& game) { game.take_hint(token); };
  // Tried on a copy, since a game must stay rated if its request is never run.
  HostedGame copy = registry_of(context).watch(id);
  take_hint(copy);
  return {Work::short_job, true, [&context, id, take_hint](const Signals& signals, const Progress&) {
            const SearchRequest search = registry_of(context).change(id, take_hint).live.request(kThought, time_now());
            return Json{{"move", to_iccs(opponent_of(context).hint(search, signals))}, {"ply", search.game.plies()}};
          }};
}

Json answer_leaderboard(Context& context, const Request& /*request*/) {
  Json players = Json::array();
  for (const auto& each : registry_of(context).saved_games().leaderboard()) {
    players.push_back({{"name", each.name},
                       {"rating", each.rating},
                       {"wins", each.wins},
                       {"draws", each.draws},
                       {"losses", each.losses}});
  }
  return {{"players", std::move(players)}};
}

Task prepare_tending(Context& context, const Request& request) {
  refuse_guest(request);
  return {Work::search, true, [&registry = registry_of(context)](const Signals& signals, const Progress&) {
            registry.tend(signals);
            return Json::object();
          }};
}

Json back_up_games(Context& context, const Request& request) {
  refuse_guest(request);
  return registry_of(context).saved_games().backup(request.number("after", 0, INT64_MAX).value_or(0));
}

Json restore_games(Context& context, const Request& request) {
  refuse_guest(request);
  return {{"restored", registry_of(context).restore(request.field("backup"))}};
}

}  // namespace chuhe::api
