#include "cli/knowledge.hpp"
#include "cli/output/analysis_view.hpp"
#include "cli/shared_flags.hpp"
#include "core/notation/move_list.hpp"
#include "core/rules/judge.hpp"
#include "platform/interrupt.hpp"
#include "search/searcher.hpp"
#include "study/book/opening_names.hpp"
#include "study/json.hpp"
#include "study/store/analysis_store.hpp"
#include "study/tablebase_answers.hpp"

namespace chuhe {
namespace {

std::vector<Move> moves_of_flag(const Arguments& arguments, std::string_view name, const Board& board) {
  std::vector<Move> moves;
  for (const std::string& text : arguments.all(name)) {
    const auto listed = parse_alternatives(board, text);
    if (!listed) throw Refusal{phrase("--{}: {}", "--{}：{}", name, listed.error())};
    moves.insert(moves.end(), listed->begin(), listed->end());
  }
  return moves;
}

std::vector<Move> read_candidates(const Arguments& arguments, const Board& board) {
  if (!arguments.has("only") && !arguments.has("exclude")) return {};
  const MoveList legal = legal_moves(board);
  std::vector<Move> moves =
      arguments.has("only") ? moves_of_flag(arguments, "only", board) : std::vector(legal.begin(), legal.end());
  for (const Move move : moves_of_flag(arguments, "exclude", board)) std::erase(moves, move);
  if (moves.empty() && !legal.empty()) {
    throw Refusal{{"--only and --exclude leave no move to analyse", "按 --only 和 --exclude 筛选之后没有可分析的着法"}};
  }
  return moves;
}

SearchRequest read_request(const Arguments& arguments) {
  constexpr Milliseconds kUsualTime{2000};
  SearchRequest request{.game = read_game(arguments, arguments.operands()),
                        .limits = read_limits(arguments),
                        .lines = arguments.number("lines", 1, 1000).value_or(1),
                        .rules = read_rules(arguments)};
  request.candidates = read_candidates(arguments, request.game.position().board());
  if (!request.limits.any()) request.limits.time = kUsualTime;
  return request;
}

Json explanation_json(const Explanation& explanation) {
  constexpr KeyedArray<Term, const char*, kTerms.size()> kKeys{"material",      "placement", "mobility", "king_safety",
                                                               "cannon_shapes", "links",     "threats",  "tempo"};
  Json terms = Json::object();
  for (const Term term : kTerms) {
    terms[kKeys[term]] = {{"red", explanation.terms[term][Side::red]}, {"black", explanation.terms[term][Side::black]}};
  }
  return {{"terms", std::move(terms)},
          {"drawn_material", explanation.drawn_material},
          {"total", explanation.total.value()}};
}

ExitStatus run_analyze(const Arguments& arguments, Console& console) {
  constexpr int kUsualHash = 64;
  const auto tablebases = read_tablebases(arguments);
  SearchRequest request = read_request(arguments);
  request.tablebases = tablebases.get();
  const auto network = read_named_network(arguments);
  if (network) request.network = network.get();
  const Board& board = request.game.position().board();
  const Notation notation = read_notation(arguments, console);
  const std::optional<Script> pieces = read_pieces(arguments, notation);
  const auto verdict = judge(request.game, request.rules);
  const int threads = read_threads(arguments);
  Searcher searcher(read_hash(arguments, kUsualHash), threads);
  const auto store = read_store(arguments);
  const Signals& signals = catch_interrupt();
  bool is_from_store = false;
  const auto analyse = [&](const AnalysisListener& listener) {
    const std::string evaluation = store ? builtin_identity(*request.network).text() : "";
    auto stored = store ? store->find(request, evaluation, threads) : std::nullopt;
    is_from_store = stored.has_value();
    if (stored) return std::move(*stored);
    Analysis analysis = searcher.search(request, signals, listener);
    if (store) store->save(request, evaluation, threads, analysis, signals.stop);
    return analysis;
  };

  if (arguments.has("json")) {
    const Analysis analysis = verdict ? Analysis{} : analyse({});
    Json json = analysis_json(request.game, request.rules, analysis, console.language());
    json["seconds"] = analysis.seconds;
    json["opening"] = opening_json(request.game);
    json["engine"] = engine_json(builtin_identity(*request.network), request.limits);
    if (tablebases) {
      json["tablebase"] = probe_json(*tablebases, request.game.position(), request.rules, console.language());
    }
    if (store) json["from_store"] = is_from_store;
    if (arguments.has("explain")) json["explain"] = explanation_json(explain(board));
    console.print(to_line(json));
  } else {
    AnalysisView view(console, request, notation);
    view.show_board(pieces);
    if (const Opening* opening = opening_of(request.game)) {
      console.print_line(phrase("Opening: {}\n", "布局：{}\n", opening->name()));
    }
    if (const auto value = tablebases && !verdict ? tablebases->probe(board) : std::nullopt) {
      const MoveLimitStatus status = MoveLimitJudge(*tablebases, request.rules).status_of(request.game.position());
      console.print_line(phrase("Tablebase: {}\n", "残局库：{}\n", describe(*value, board.side_to_move(), status)));
    }
    if (arguments.has("explain")) view.show_explanation(explain(board));
    if (verdict) {
      console.print_line(describe(*verdict));
    } else {
      view.show_result(analyse([&view](const Analysis& so_far) { view.show_progress(so_far); }));
      if (is_from_store) console.note({"This analysis comes from the store.", "这个结果来自分析库。"});
    }
  }
  warn_of_damaged_tables(tablebases.get(), console);
  return signals.stop ? ExitStatus::interrupted : ExitStatus::done;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "[POSITION]",
          {"Find the best moves in a position (a FEN or startpos), in two seconds unless told otherwise",
           "分析一个局面（FEN 或 startpos），默认用两秒"},
          "chuhe analyze --moves \"h2e2 h9g7\" --lines 3 --time 5s",
          {flag::moves(),
           flag::depth(),
           flag::nodes(),
           flag::time(),
           {"lines", "N", {"how many of the best moves to show (default 1)", "显示最好的几步棋（默认 1）"}},
           {"only", "MOVES", {"consider only these moves", "只考虑这些着法"}},
           {"exclude", "MOVES", {"do not consider these moves", "不考虑这些着法"}},
           {"explain", "", {"show the terms of the evaluation", "显示评估的各个组成部分"}},
           flag::pieces(),
           flag::notation(),
           flag::rules(),
           flag::move_limit(),
           flag::threads(),
           flag::hash(),
           flag::network(),
           flag::store(),
           flag::remember(),
           flag::tablebases(),
           flag::json()},
          run_analyze};
}

}  // namespace chuhe
