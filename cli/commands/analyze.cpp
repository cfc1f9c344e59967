#include "cli/api_fields.hpp"
#include "cli/output/analysis_view.hpp"
#include "cli/picture_input.hpp"
#include "cli/source_flags.hpp"
#include "core/notation/move_list.hpp"
#include "platform/interrupt.hpp"

namespace chuhe {
namespace {

Json read_analysis_fields(const Game& game, const Arguments& arguments, const Console& console) {
  Json fields = request_fields(game, arguments, console);
  fields["lines"] = arguments.number("lines", 1, api::Ceilings{}.lines).value_or(1);
  fields["explain"] = arguments.has("explain");
  fields["threat"] = arguments.has("threat");
  if (const auto move = arguments.text("why")) fields["why"] = *move;
  for (const char* name : {"only", "exclude"}) {
    for (const std::string& text : arguments.all(name)) {
      const auto moves = parse_alternatives(game.position().board(), text);
      if (!moves) throw Refusal{phrase("--{}: {}", "--{}：{}", name, moves.error())};
      if (!fields.contains(name)) fields[name] = Json::array();
      for (const Move move : *moves) fields[name].push_back(to_iccs(move));
    }
  }
  return fields;
}

// A search of a few plies is over before a second thread could start.
int read_analysis_threads(const Json& fields, const Arguments& arguments) {
  constexpr int kDeepestAlone = 4;
  const bool is_shallow = fields.contains("depth") && fields["depth"] <= kDeepestAlone;
  return is_shallow && !arguments.has("threads") ? 1 : read_threads(arguments);
}

ExitStatus run_analyze(const Arguments& arguments, Console& console) {
  const auto tablebases = read_tablebases(arguments);
  const Game game = read_game_or_picture(arguments, console);
  Json fields = read_analysis_fields(game, arguments, console);
  const std::optional<Script> pieces = read_pieces(arguments, read_notation(arguments, console));
  api::Session session({.rules = read_rules(arguments),
                        .threads = read_analysis_threads(fields, arguments),
                        .hash_megabytes = read_given_hash(arguments),
                        .network = read_named_network(arguments),
                        .tablebases = tablebases,
                        .store = read_store(arguments)});
  const api::Task task = session.prepare("analysis", api::Request(std::move(fields)));
  const Signals& signals = catch_interrupt();
  if (arguments.has("json")) {
    console.print(to_line(task.run(signals, {})));
  } else {
    AnalysisView view(console);
    view.show_board(game.position(), pieces);
    const api::Progress progress = [&view](const Json& so_far) { view.show_progress(so_far); };
    view.show_result(task.run(signals, console.is_terminal() ? progress : api::Progress{}));
  }
  warn_of_damaged_tables(tablebases.get(), console);
  return signals.stop ? ExitStatus::interrupted : ExitStatus::done;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          "[POSITION]",
          {"Find the best moves in a position (a FEN, startpos or a picture), in two seconds unless told otherwise",
           "分析一个局面（FEN、startpos 或图片），默认用两秒"},
          "chuhe analyze --moves \"h2e2 h9g7\" --lines 3 --time 5s",
          {flag::moves(),
           flag::turn(),
           flag::depth(),
           flag::nodes(),
           flag::time(),
           {"lines", "N", {"how many of the best moves to show (default 1)", "显示最好的几步棋（默认 1）"}},
           {"only", "MOVES", {"consider only these moves", "只考虑这些着法"}},
           {"exclude", "MOVES", {"do not consider these moves", "不考虑这些着法"}},
           {"explain", "", {"show the terms of the evaluation", "显示评估的各个组成部分"}},
           {"threat", "", {"say what the opponent threatens", "说明对方有什么威胁"}},
           {"why", "MOVE", {"say what is wrong with this move, if anything", "说明这步棋有什么问题"}},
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
