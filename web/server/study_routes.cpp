// Positions, analysis, review, the book, the tablebases, the solver and puzzles.

#include "core/fen.hpp"
#include "core/rules/judge.hpp"
#include "core/text/names.hpp"
#include "engines/builtin_engine.hpp"
#include "eval/win_model.hpp"
#include "play/puzzle.hpp"
#include "search/parameters.hpp"
#include "study/book/explorer.hpp"
#include "study/game_words.hpp"
#include "study/review/review_json.hpp"
#include "study/solver_answers.hpp"
#include "study/tablebase_answers.hpp"
#include "web/report_page.hpp"
#include "web/server/api.hpp"

namespace chuhe {
namespace {

Milliseconds time_of(const ApiCall& call, Milliseconds usual) {
  return Milliseconds(call.number("time", 1, api_limit::kSearchTime.count(), usual.count()));
}

SearchRequest request_of(const Services& services, const ApiCall& call) {
  return {.game = call.game(), .rules = services.settings.rules, .tablebases = services.settings.hall.tablebases};
}

// Each listed move also as the notation writes it.
Json with_texts(Json json, const Board& board, const ApiCall& call) {
  if (json.is_null()) return json;
  for (Json& each : json["moves"]) {
    each["san"] = write_move(board, move_of_json(each["move"], board), call.notation());
  }
  return json;
}

Json answer_position(Services& services, const ApiCall& call) {
  return position_json(call.game(), services.settings.rules, call);
}

Json answer_book(Services& services, const ApiCall& call) {
  const Game game = call.game();
  return with_texts(explorer_json(services.settings.book_to_browse, game), game.position().board(), call);
}

Json answer_tablebase(Services& services, const ApiCall& call) {
  const Position position = call.game().position();
  const Tablebases* tablebases = services.settings.hall.tablebases;
  const Json probe =
      tablebases != nullptr ? probe_json(*tablebases, position, services.settings.rules, call.language()) : Json();
  return probe.is_null() ? Json{{"ending", nullptr}, {"moves", Json::array()}}
                         : with_texts(probe, position.board(), call);
}

Job prepare_analysis(Services& services, const ApiCall& call) {
  SearchRequest request = request_of(services, call);
  request.lines = static_cast<int>(call.number("lines", 1, 8, 1));
  if (call.has("depth")) request.limits.depth = call.number("depth", 1, kMaxDepth, 0);
  if (call.has("nodes")) request.limits.nodes = call.number("nodes", 1, 1'000'000'000, 0);
  request.limits.time = time_of(call, request.limits.any() ? api_limit::kSearchTime : Milliseconds(1000));
  const auto described = [request, language = call.language(), notation = call.notation()](const Analysis& analysis) {
    const Position& position = request.game.position();
    Json json = analysis_json(request.game, request.rules, analysis, language);
    json["seconds"] = analysis.seconds;
    for (std::size_t index = 0; const Line& line : analysis.lines) {
      const Score score = line.score.flipped_for(position.side_to_move());
      json["lines"][index++].update({{"san", write_line(position.board(), line.moves, notation)},
                                     {"text", short_score(score).in(language)},
                                     {"words", describe_score(score, position.board()).in(language)},
                                     {"points", std::lround(expected_points(score))}});
    }
    return json;
  };
  // One core is left for the games that are going on.
  return [request, described, threads = std::max(services.settings.hall.threads - 1, 1)](const Signals& signals,
                                                                                         const Progress& progress) {
    if (judge(request.game, request.rules)) return described({});
    return described(
        Searcher(32, threads).search(request, signals, [&](const Analysis& so_far) { progress(described(so_far)); }));
  };
}

Job prepare_review(Services& services, const ApiCall& call) {
  SearchRequest request = request_of(services, call);
  if (request.game.plies() > api_limit::kReviewedPlies) {
    throw ApiRefusal{400, phrase("a review takes at most {} plies", "复盘最多 {} 步", api_limit::kReviewedPlies)};
  }
  request.limits.nodes = call.number("nodes", 1, 50'000, 20'000);
  return [request, &book = services.settings.hall.book, language = call.language(), notation = call.notation()](
             const Signals& signals, const Progress&) {
    BuiltinEngine engine(16);
    GameReview review = *review_game(engine, request, signals);
    if (signals.stop) throw ApiRefusal{503, {"the review took too long, and was stopped", "复盘用时太长，已停止"}};
    mark_book_moves(review, request.game, book);
    Json json = review_json(review);
    json["view"] = reviewed_game_data({.start = request.game.start(), .review = review}, notation, language);
    return json;
  };
}

Job prepare_solve(Services& services, const ApiCall& call) {
  const MateProblem problem{
      call.game(), {.time = time_of(call, Milliseconds(5000))}, services.settings.rules, call.is_set("checks_only")};
  return [problem, language = call.language(), notation = call.notation()](const Signals& signals, const Progress&) {
    const Solution solution = solve(problem, signals);
    Json json = solution_json(solution, problem, language);
    json["san"] = write_line(problem.game.position().board(), solution.line, notation);
    return json;
  };
}

Job prepare_puzzle_check(Services& services, const ApiCall& call) {
  const Game game = call.game();
  const auto mate = static_cast<int>(call.number("mate", 0, 100, 0));
  const int moves_left = mate - (game.plies() + 1) / 2;
  if (game.plies() % 2 == 0 || (mate > 0 && moves_left < 0)) {
    throw ApiRefusal{400,
                     {"moves should end with one of the solver's, within the puzzle's length",
                      "moves 应以解题方的着法结束，且不超过题目的步数"}};
  }
  return [=, rules = services.settings.rules](const Signals& signals, const Progress&) {
    const auto answer = mate > 0 ? check_mating_move(game, rules, moves_left, Milliseconds(20'000), signals)
                                 : check_better_move(game, rules, signals);
    if (!answer) {
      throw ApiRefusal{503,
                       {"this move could not be judged in time; it may be right", "来不及判断这步棋；它也可能是对的"}};
    }
    return Json{{"right", answer->is_right},
                {"solved", answer->is_solved},
                {"reply", answer->reply ? Json(to_iccs(answer->reply)) : Json()}};
  };
}

}  // namespace

Json position_json(const Game& game, const Rules& rules, const ApiCall& call) {
  const Position& position = game.position();
  const auto verdict = judge(game, rules);
  const Notation notation = call.notation();
  Json legal = Json::array();
  for (const Move move : verdict ? MoveList{} : legal_moves(position.board())) {
    legal.push_back({{"move", to_iccs(move)}, {"san", write_move(position.board(), move, notation)}});
  }
  Json json{{"fen", to_fen(position)},
            {"start", to_fen(game.start())},
            {"moves", moves_json(game.moves())},
            {"san", write_line(game.start().board(), game.moves(), notation)},
            {"turn", keyword_of(position.side_to_move())},
            {"check", position.in_check()},
            {"opening", opening_json(game)},
            {"legal", std::move(legal)}};
  json.update(verdict_json(verdict, call.language()));
  return json;
}

std::vector<Route> study_routes() {
  return {{"GET POST", "/position", answer_position},
          {"GET POST", "/book", answer_book},
          {"GET POST", "/tablebase", answer_tablebase},
          {"GET POST", "/analysis", nullptr, prepare_analysis, Work::search},
          {"POST", "/review", nullptr, prepare_review, Work::review},
          {"POST", "/solve", nullptr, prepare_solve, Work::search},
          {"POST", "/puzzles/check", nullptr, prepare_puzzle_check, Work::puzzle}};
}

}  // namespace chuhe
