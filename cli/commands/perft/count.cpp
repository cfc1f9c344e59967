#include "cli/commands/perft/modes.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "platform/interrupt.hpp"
#include "study/perft_checkpoint.hpp"

namespace chuhe {
namespace {

// Returns false if it was interrupted.
bool count_on(const PerftJob& job, const Board& board, int depth, PerftProgress& progress,
              std::optional<PerftCheckpoint>& checkpoint) {
  ProgressBar bar(job.console, job.perft.share_of_work(progress, depth));
  const bool is_done = job.perft.advance(progress, board, depth, catch_interrupt(), [&](const PerftProgress& now) {
    bar.update_or_note(job.perft.share_of_work(now, depth));
    if (checkpoint) checkpoint->save_if_due(now);
  });
  if (checkpoint) checkpoint->save(progress);
  return is_done;
}

void print_count(const PerftJob& job, const Board& board, int depth, const PerftResult& result) {
  Console& console = job.console;
  // Other programs' divides, which people compare with, are in coordinates.
  const Notation notation = job.arguments.has("notation") ? read_notation(job.arguments, console) : Notation::iccs;
  if (job.arguments.has("divide")) {
    for (const auto& [move, counts] : result.by_move) {
      const bool is_coordinates = notation == Notation::iccs;
      console.print(fmt::format("{}: {}\n",
                                is_coordinates ? write_wire_move(move, job.ranks) : write_move(board, move, notation),
                                counts.nodes));
    }
    console.print("\n");
  }
  const PerftShard shard = job.perft.options().shard;
  console.print_line(shard.count == 1 ? phrase("Depth {}: {} nodes", "深度 {}：{} 个节点", depth, result.total.nodes)
                                      : phrase("Depth {}: {} nodes in shard {}/{}", "深度 {}：{} 个节点（第 {}/{} 份）",
                                               depth, result.total.nodes, shard.number, shard.count));
  if (!job.arguments.has("stats")) return;
  console.print_line(phrase("At the last ply: {} captures, {} checks, {} mates", "最后一步：吃子 {}，将军 {}，将死 {}",
                            result.total.captures, result.total.checks, result.total.mates));
}

}  // namespace

ExitStatus run_perft_count(const PerftJob& job, const Position& position) {
  const int depth = job.depth.value_or(kUsualPerftDepth);
  Console& console = job.console;
  std::optional<PerftCheckpoint> checkpoint;
  if (const auto path = job.arguments.text("resume")) checkpoint.emplace(*path, position, depth, job.perft.options());
  PerftProgress progress = checkpoint ? checkpoint->load() : PerftProgress{};
  const PerftProgress earlier = progress;
  if (earlier.tasks_done > 0) {
    console.note(phrase("resuming with about {:.1f}% of the work done", "已完成约 {:.1f}% 的工作，从这里继续",
                        100 * job.perft.share_of_work(earlier, depth)));
  }

  if (!count_on(job, position.board(), depth, progress, checkpoint)) {
    console.complain(checkpoint
                         ? Phrase{"interrupted; the same command goes on from here", "已中断；再运行同一条命令即可继续"}
                         : Phrase{"interrupted; there is no count", "已中断，没有得到结果"});
    return ExitStatus::interrupted;
  }
  PerftResult& result = progress.counted;
  refuse_overflow(result.total, depth);

  std::sort(result.by_move.begin(), result.by_move.end(),
            [](const auto& a, const auto& b) { return to_iccs(a.first) < to_iccs(b.first); });
  const PerftRun run = job.run();
  if (job.arguments.has("json")) {
    Json json = perft_json(run, position, depth, result.total);
    if (checkpoint) json["resumed_at"] = earlier.share();
    if (job.arguments.has("divide")) json["divide"] = perft_divide_json(run, result);
    console.print(to_line(json));
  } else {
    print_count(job, position.board(), depth, result);
    const auto nodes = static_cast<double>(result.total.nodes - earlier.counted.total.nodes);
    const auto speed = static_cast<std::uint64_t>(std::min(nodes / std::max(run.seconds, 1e-6), 1e19));
    console.print_line(phrase("{}; {} nodes a second", "{}；每秒 {} 个节点", describe(run), with_commas(speed)));
  }
  return ExitStatus::done;
}

}  // namespace chuhe
