#include "api/perft_json.hpp"
#include "cli/commands/perft_modes.hpp"
#include "cli/output/console.hpp"
#include "cli/output/display_text.hpp"
#include "cli/shared_flags.hpp"
#include "core/fen.hpp"
#include "study/game_words.hpp"

namespace chuhe {
namespace {

Phrase describe_difference(const PerftDifference& difference, const std::string& engine) {
  const std::string move = to_iccs(difference.move);
  switch (difference.kind) {
    case PerftDifference::Kind::missing:
      return phrase("Missing move: {} lacks {}, which is legal: {}", "缺少着法：{} 漏掉了合法的 {}：{}", engine, move,
                    difference.rule);
    case PerftDifference::Kind::extra:
      return phrase("Extra move: {} allows {}, but {}", "多余着法：{} 允许 {}，但是{}", engine, move, difference.rule);
    case PerftDifference::Kind::miscounted: break;
  }
  return phrase("Wrong count: {} miscounts {}; {}", "计数有误：{} 在 {} 之后数错了；{}", engine, move, difference.rule);
}

}  // namespace

ExitStatus run_perft_against(const Arguments& arguments, Console& console, Perft& perft, const Game& game, int depth) {
  if (depth == 0) throw Refusal{{"--against needs a DEPTH of at least 1", "--against 要求深度至少为 1"}};
  const Stopwatch stopwatch;
  const auto started = OutsideEngine::start(read_engine_spec(arguments, *arguments.text("against")));
  if (!started) throw Refusal{started.error().message};
  OutsideEngine& engine = **started;
  const auto comparison =
      compare_perft(game, depth, perft, [&engine](const Game& at, int left) { return engine.divide(at, left); });
  if (!comparison) {
    console.complain(comparison.error().message);
    return ExitStatus::some_input_failed;
  }

  const auto& difference = comparison->difference;
  const std::string name = printable(engine.name());
  if (arguments.has("json")) {
    const PerftRun run{game, depth, perft, stopwatch.elapsed().count()};
    console.print(to_line(perft_comparison_json(run, *comparison, name, console.language())));
  } else if (!difference) {
    console.print_line(phrase("Depth {}: {} nodes. {} agrees on every move.", "深度 {}：{} 个节点。{} 的每一步都一致。",
                              depth, comparison->our_nodes, name));
  } else {
    const auto path = difference->game.moves().subspan(game.plies());
    console.print_line(phrase("Depth {}: chuhe counts {} nodes, and {} counts {}.",
                              "深度 {}：chuhe 数出 {} 个节点，{} 数出 {} 个。", depth, comparison->our_nodes, name,
                              comparison->their_nodes));
    if (!path.empty()) {
      console.print_line(phrase("After: {}", "经过：{}", line_text(game.position().board(), path, Notation::iccs)));
    }
    console.print_line(phrase("FEN: {}\n{}", "局面：{}\n{}", to_fen(difference->game.position()),
                              describe_difference(*difference, name)));
  }
  return difference ? ExitStatus::some_input_failed : ExitStatus::done;
}

}  // namespace chuhe
