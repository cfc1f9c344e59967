#include "api/perft_json.hpp"
#include "cli/commands/perft_modes.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "platform/interrupt.hpp"

namespace chuhe {

ExitStatus run_perft_suite(const Arguments& arguments, Console& console, Perft& perft, int deepest) {
  const bool is_json = arguments.has("json");
  const Signals& signals = catch_interrupt();
  const Stopwatch stopwatch;
  ProgressBar progress(console);
  const auto show_failure = [&](const Phrase& message) {
    if (is_json) return console.complain(message);
    console.print(printable(console.say(message)) + '\n');
  };
  const PerftSuite suite{*arguments.text("suite"), deepest, show_failure,
                         [&](double share) { progress.update(share); }};
  const PerftSuiteResult result = check_perft_suite(suite, perft, signals);

  const double seconds = stopwatch.elapsed().count();
  if (is_json) {
    console.print(to_line(perft_suite_json(result, perft, seconds, console.language())));
  } else {
    console.print_line(phrase("{} positions: {} counts right, {} failed\n{} nodes in {}",
                              "{} 个局面：{} 项正确，{} 项失败\n共 {} 个节点，{}", result.positions,
                              result.counts_right, result.failures.size(), with_commas(result.nodes),
                              describe_run(perft, seconds)));
  }
  if (signals.stop) return ExitStatus::interrupted;
  return result.failures.empty() ? ExitStatus::done : ExitStatus::some_input_failed;
}

}  // namespace chuhe
