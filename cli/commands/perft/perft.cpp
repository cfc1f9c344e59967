#include "cli/commands/perft/modes.hpp"
#include "cli/shared_flags.hpp"

namespace chuhe {
namespace {

Game read_perft_game(const Arguments& arguments, std::span<const std::string> operands) {
  if (const auto ranks = read_ranks(arguments)) return read_game(arguments, operands, *ranks);
  try {
    return read_game(arguments, operands);
  } catch (const Refusal& refusal) {
    try {
      read_game(arguments, operands, RankBase::one);
    } catch (const Refusal&) {
      throw refusal;
    }
    throw Refusal{phrase("{}; if your ranks run from 1 to 10, add --ranks 1-10",
                         "{}；如果横线编号是 1 到 10，请加上 --ranks 1-10", refusal.message)};
  }
}

void refuse_clashing_flags(const Arguments& arguments, bool has_position) {
  if (arguments.has("suite") && has_position) {
    throw Refusal{{"--suite takes its positions from the file, so it goes with no POSITION or --moves",
                   "--suite 的局面来自文件，不能再指定局面或 --moves"}};
  }
  if ((arguments.has("suite") || arguments.has("against")) && (arguments.has("shard") || arguments.has("resume"))) {
    throw Refusal{{"--shard and --resume are for one count, so they go with neither --suite nor --against",
                   "--shard 和 --resume 只用于单次计数，不能和 --suite 或 --against 一起用"}};
  }
  if (arguments.text("protocol") == "perftree" && !arguments.has("against")) {
    throw Refusal{{"--protocol perftree needs --against, with the program to run",
                   "--protocol perftree 需要用 --against 指定要运行的程序"}};
  }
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
  const bool has_position = !operands.empty() || arguments.has("moves");
  refuse_clashing_flags(arguments, has_position);
  const Game game = read_perft_game(arguments, operands);
  const int hash =
      read_hash(arguments, usual_perft_hash(arguments.has("suite") ? 6 : depth.value_or(kUsualPerftDepth)), 0);
  const auto [shard, shards] = read_shard(arguments);
  Perft perft({hash, arguments.has("stats"), {shard, shards}, read_seed(arguments)},
              std::make_unique<TbbExecutor>(read_threads(arguments)));
  const PerftJob job{arguments, console, perft, depth, read_ranks(arguments).value_or(RankBase::zero)};
  if (arguments.has("against")) return run_perft_against(job, has_position ? std::optional(game) : std::nullopt);
  return arguments.has("suite") ? run_perft_suite(job) : run_perft_count(job, game.position());
}

}  // namespace

Phrase describe(const PerftRun& run) {
  const int threads = run.perft.threads();
  return phrase("{:.3f} s, {}, hash {}", "{:.3f} 秒，{}，置换表{}", run.seconds,
                threads == 1 ? Phrase{"1 thread", "1 个线程"} : phrase("{} threads", "{} 个线程", threads),
                run.perft.is_hashed() ? Phrase{"on", "已开启"} : Phrase{"off", "已关闭"});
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
        {"find where another engine's count differs; with no POSITION or --suite, in built-in hard positions",
         "找出另一个引擎的计数错在哪里；不给局面和 --suite 时，用内置的疑难局面"}},
       {"shard",
        "I/N",
        {"count only the I-th of N shares, which add up to the whole", "只数 N 份中的第 I 份；各份相加就是总数"}},
       {"resume", "FILE", {"keep the progress in this file, and go on from it", "把进度存在这个文件里，并从那里继续"}},
       {"seed",
        "N",
        {"picks the hash keys, to check a count with others (default 1)", "选用另一组哈希键，用来复核计数（默认 1）"}},
       flag::threads(),
       {"hash",
        "MB",
        {"size of the hash table; 0 turns it off (default: by depth)", "置换表的大小；0 表示关闭（默认随深度而定）"}},
       flag::notation(),
       flag::patience(),
       {"protocol",
        "uci|ucci|perftree",
        {"what the other engine speaks (default: detected); perftree runs it as ENGINE DEPTH FEN [MOVES]",
         "外部引擎的协议（默认自动识别）；perftree 表示按 引擎 深度 FEN [着法] 的方式运行它"}},
       {"ranks",
        "auto|0-9|1-10",
        {"how moves number the ranks (default 0-9; an engine's is detected)",
         "着法的横线编号（默认 0-9；外部引擎的会自动识别）"}},
       flag::json()},
      run_perft};
}

}  // namespace chuhe
