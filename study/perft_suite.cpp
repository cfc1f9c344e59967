#include "study/perft_suite.hpp"

#include "core/fen.hpp"
#include "core/refusal.hpp"
#include "platform/byte_source.hpp"
#include "records/io/line_reader.hpp"
#include "search/perft/suite.hpp"

namespace chuhe {
namespace {

struct SuiteRun {
  const PerftSuite& suite;
  Perft& perft;
  const Signals& signals;
  PerftSuiteResult result;

  void fail(int line, const Phrase& cause, std::optional<PerftSuiteResult::Mismatch> mismatch = std::nullopt) {
    result.failures.push_back(
        {line, phrase("{}, line {}: {}", "{} 第 {} 行：{}", suite.path, line, cause), std::move(mismatch)});
    suite.on_failure(result.failures.back().message);
  }

  void check(int line, const PerftCase& test) {
    ++result.positions;
    for (const auto& [depth, expected] : test.expected) {
      const auto count = depth <= suite.deepest ? perft.count(test.position.board(), depth, signals) : std::nullopt;
      if (!count) continue;
      const std::uint64_t counted = count->total.nodes;
      result.nodes += counted;
      result.depth_reached = std::max(result.depth_reached, depth);
      result.counts_right += counted == expected ? 1 : 0;
      if (counted == expected) continue;
      const std::string fen = to_fen(test.position);
      fail(line,
           phrase("mismatch at depth {}: expected {}, counted {}, in {}", "深度 {} 不符：应为 {}，实际是 {}，局面 {}",
                  depth, expected, counted, fen),
           PerftSuiteResult::Mismatch{fen, depth, expected, counted});
    }
  }
};

}  // namespace

PerftSuiteResult check_perft_suite(const PerftSuite& suite, Perft& perft, const Signals& signals) {
  SuiteRun run{suite, perft, signals};
  LineReader lines(or_refuse(open_input(suite.path)));
  const auto size = static_cast<double>(size_of_input(suite.path).value_or(0));
  for (; lines.peek() != nullptr && !signals.stop; lines.advance()) {
    suite.on_progress(size > 0 ? static_cast<double>(lines.bytes_passed()) / size : 0);
    if (!holds_perft_case(*lines.peek())) continue;
    if (const auto test = parse_perft_case(*lines.peek())) {
      run.check(lines.line_number(), *test);
    } else {
      run.fail(lines.line_number(), test.error());
    }
  }
  if (lines.fault()) run.fail(lines.line_number(), *lines.fault());
  if (run.result.counts_right == 0 && run.result.nodes == 0 && !signals.stop) {
    throw Refusal{phrase("{} holds no count to check, up to depth {}", "{} 里没有深度 {} 以内可核对的节点数",
                         suite.path, suite.deepest)};
  }
  return std::move(run.result);
}

}  // namespace chuhe
