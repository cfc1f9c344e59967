#include "cli/commands/perft_modes.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "core/fen.hpp"
#include "platform/byte_source.hpp"
#include "platform/interrupt.hpp"
#include "records/io/line_reader.hpp"
#include "search/perft/suite.hpp"
#include "study/json.hpp"

namespace chuhe {
namespace {

struct SuiteRun {
  Console& console;
  Perft& perft;
  const Signals& signals;
  std::string path;
  int deepest;
  bool is_json;

  int positions = 0;
  int counts_right = 0;
  int depth_reached = 0;
  std::uint64_t nodes = 0;
  Json failures = Json::array();

  void fail(int line, const Phrase& cause, Json details = Json::object()) {
    const Phrase message = phrase("{}, line {}: {}", "{} 第 {} 行：{}", path, line, cause);
    details.update({{"line", line}, {"error", console.say(message)}});
    failures.push_back(std::move(details));
    if (is_json) return console.complain(message);
    console.print(printable(console.say(message)) + '\n');
  }

  void check(int line, const PerftCase& test) {
    ++positions;
    for (const auto& [depth, expected] : test.expected) {
      const auto result = depth <= deepest ? perft.count(test.position.board(), depth, signals) : std::nullopt;
      if (!result) continue;
      const std::uint64_t counted = result->total.nodes;
      nodes += counted;
      depth_reached = std::max(depth_reached, depth);
      counts_right += counted == expected ? 1 : 0;
      if (counted == expected) continue;
      fail(line,
           phrase("mismatch at depth {}: expected {}, counted {}, in {}", "深度 {} 不符：应为 {}，实际是 {}，局面 {}",
                  depth, expected, counted, to_fen(test.position)),
           {{"fen", to_fen(test.position)}, {"depth", depth}, {"expected", expected}, {"nodes", counted}});
    }
  }
};

}  // namespace

ExitStatus run_perft_suite(const Arguments& arguments, Console& console, Perft& perft, int deepest) {
  SuiteRun run{console, perft, catch_interrupt(), *arguments.text("suite"), deepest, arguments.has("json")};
  LineReader lines(or_refuse(open_input(run.path)));
  const auto size = static_cast<double>(size_of_input(run.path).value_or(0));
  const Stopwatch stopwatch;
  ProgressBar progress(console);
  for (; lines.peek() != nullptr && !run.signals.stop; lines.advance()) {
    progress.update(size > 0 ? static_cast<double>(lines.bytes_passed()) / size : 0);
    if (!holds_perft_case(*lines.peek())) continue;
    if (const auto test = parse_perft_case(*lines.peek())) {
      run.check(lines.line_number(), *test);
    } else {
      run.fail(lines.line_number(), test.error());
    }
  }
  if (lines.fault()) run.fail(lines.line_number(), *lines.fault());
  if (run.counts_right == 0 && run.nodes == 0 && !run.signals.stop) {
    throw Refusal{
        phrase("{} holds no count to check, up to depth {}", "{} 里没有深度 {} 以内可核对的节点数", run.path, deepest)};
  }

  const double seconds = stopwatch.elapsed().count();
  if (run.is_json) {
    console.print(to_line({{"depth", run.depth_reached},
                           {"nodes", run.nodes},
                           {"seconds", seconds},
                           {"hashed", perft.is_hashed()},
                           {"threads", perft.threads()},
                           {"positions", run.positions},
                           {"passed", run.counts_right},
                           {"failed", run.failures.size()},
                           {"failures", run.failures}}));
  } else {
    console.print_line(phrase("{} positions: {} counts right, {} failed\n{} nodes in {}",
                              "{} 个局面：{} 项正确，{} 项失败\n共 {} 个节点，{}", run.positions, run.counts_right,
                              run.failures.size(), with_commas(run.nodes), describe_run(perft, seconds)));
  }
  return run.signals.stop       ? ExitStatus::interrupted
         : run.failures.empty() ? ExitStatus::done
                                : ExitStatus::some_input_failed;
}

}  // namespace chuhe
