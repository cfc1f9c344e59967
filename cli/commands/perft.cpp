#include "api/perft_json.hpp"
#include "cli/commands/perft_modes.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/output/text_table.hpp"
#include "cli/shared_flags.hpp"
#include "platform/interrupt.hpp"

namespace chuhe {
namespace {

constexpr int kUsualPerftDepth = 5;

// A table larger than the tree needs only costs page faults.
int usual_perft_hash(int depth) { return depth <= 5 ? 4 : depth == 6 ? 32 : 512; }

void print_perft(const Arguments& arguments, Console& console, const Board& board, int depth,
                 const PerftResult& result) {
  // Other programs' divides, which people compare with, are in coordinates.
  const Notation notation = arguments.has("notation") ? read_notation(arguments, console) : Notation::iccs;
  if (arguments.has("divide")) {
    for (const auto& [move, counts] : result.by_move) {
      console.print(fmt::format("{}: {}\n", write_move(board, move, notation), counts.nodes));
    }
    console.print("\n");
  }
  console.print_line(phrase("Depth {}: {} nodes", "深度 {}：{} 个节点", depth, result.total.nodes));
  if (!arguments.has("stats")) return;
  console.print_line(phrase("At the last ply: {} captures, {} checks, {} mates", "最后一步：吃子 {}，将军 {}，将死 {}",
                            result.total.captures, result.total.checks, result.total.mates));
}

ExitStatus run_count(const Arguments& arguments, Console& console, Perft& perft, const Game& game, int depth) {
  const Board& board = game.position().board();
  const Stopwatch stopwatch;
  ProgressBar progress(console);
  auto result = perft.count(board, depth, catch_interrupt(), [&progress](double share) { progress.update(share); });
  const double seconds = stopwatch.elapsed().count();
  if (!result) {
    console.complain({"interrupted; there is no count", "已中断，没有得到结果"});
    return ExitStatus::interrupted;
  }
  if (result->total.nodes == kCountOverflow) {
    throw Refusal{phrase("the count at depth {} does not fit in 64 bits", "深度 {} 的节点数超出了 64 位整数", depth)};
  }

  std::sort(result->by_move.begin(), result->by_move.end(),
            [](const auto& a, const auto& b) { return to_iccs(a.first) < to_iccs(b.first); });
  if (arguments.has("json")) {
    Json json = perft_json({game, depth, perft, seconds}, result->total);
    if (arguments.has("stats")) json.update(perft_stats_json(result->total));
    if (arguments.has("divide")) json["divide"] = perft_divide_json(*result);
    console.print(to_line(json));
  } else {
    print_perft(arguments, console, board, depth, *result);
    const auto speed =
        static_cast<std::uint64_t>(std::min(static_cast<double>(result->total.nodes) / std::max(seconds, 1e-6), 1e19));
    console.print_line(
        phrase("{}; {} nodes a second", "{}；每秒 {} 个节点", describe_run(perft, seconds), with_commas(speed)));
  }
  return ExitStatus::done;
}

ExitStatus run_perft(const Arguments& arguments, Console& console) {
  std::span<const std::string> operands = arguments.operands();
  std::optional<int> depth = arguments.number("depth", 0, kMaxPerftDepth);
  if (!depth && !operands.empty() && operands.front().find('/') == std::string::npos &&
      operands.front() != "startpos") {
    depth = Arguments::whole_number("DEPTH", operands.front(), 0, kMaxPerftDepth);
    operands = operands.subspan(1);
  } else if (!depth && operands.size() == 2 && operands.back().find_first_not_of("0123456789") == std::string::npos) {
    depth = Arguments::whole_number("DEPTH", operands.back(), 0, kMaxPerftDepth);  // after a quoted position
    operands = operands.first(1);
  }
  const bool runs_suite = arguments.has("suite");
  if (runs_suite && (!operands.empty() || arguments.has("moves") || arguments.has("against"))) {
    throw Refusal{{"--suite takes its positions from the file, so it goes with no POSITION, --moves or --against",
                   "--suite 的局面来自文件，不能再指定局面、--moves 或 --against"}};
  }
  const Game game = read_game(arguments, operands);
  const int hash = read_hash(arguments, usual_perft_hash(runs_suite ? 6 : depth.value_or(kUsualPerftDepth)), 0);
  Perft perft({hash, arguments.has("stats")}, std::make_unique<TbbExecutor>(read_threads(arguments)));
  if (runs_suite) return run_perft_suite(arguments, console, perft, depth.value_or(kMaxPerftDepth));
  if (arguments.has("against")) return run_perft_against(arguments, console, perft, game, depth.value_or(3));
  return run_count(arguments, console, perft, game, depth.value_or(kUsualPerftDepth));
}

}  // namespace

Phrase describe_run(const Perft& perft, double seconds) {
  return phrase(
      "{:.3f} s, {}, hash {}", "{:.3f} 秒，{}，置换表{}", seconds,
      perft.threads() == 1 ? Phrase{"1 thread", "1 个线程"} : phrase("{} threads", "{} 个线程", perft.threads()),
      perft.is_hashed() ? Phrase{"on", "已开启"} : Phrase{"off", "已关闭"});
}

Command perft_command() {
  return {
      "perft",
      "DEPTH [POSITION]",
      {"Count the legal move sequences of a given length, to test move generation",
       "统计给定步数的全部合法走法，用来检验着法生成"},
      "chuhe perft 5 startpos --divide",
      {flag::moves(),
       {"depth", "N", {"another way to give DEPTH", "DEPTH 的另一种写法"}},
       {"divide", "", {"show the count after each first move", "分别列出每个第一步之后的节点数"}},
       {"stats", "", {"count captures, checks and mates too (never hashed)", "同时统计吃子、将军和将死（不用置换表）"}},
       {"suite",
        "FILE",
        {"check lines of \"FEN ;D1 44 ;D2 1920\", up to DEPTH if it is given",
         "核对形如“FEN ;D1 44 ;D2 1920”的各行，最深到 DEPTH"}},
       {"against",
        "ENGINE",
        {"find the first position where another engine's count differs", "找出另一个引擎与本引擎计数不同的第一个局面"}},
       flag::threads(),
       {"hash",
        "MB",
        {"size of the hash table; 0 turns it off (default: by depth)", "置换表的大小；0 表示关闭（默认随深度而定）"}},
       flag::notation(),
       flag::patience(),
       flag::protocol(),
       flag::json()},
      run_perft};
}

}  // namespace chuhe
