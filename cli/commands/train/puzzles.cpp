#include "cli/commands/train/training_input.hpp"
#include "train/puzzle_miner.hpp"

namespace chuhe {
namespace {

ExitStatus run_train_puzzles(const Arguments& arguments, Console& console) {
  PuzzleMiner miner(arguments.number("count", 1, 100'000).value_or(30));
  const ExitStatus status = read_training_input(arguments.operands(), console,
                                                [&miner](const TrainingGame& played) { miner.add(played.game); });
  console.print(miner.csv());
  return status;
}

}  // namespace

Command train_puzzles_command() {
  return {"train puzzles",
          "PATH...",
          {"Mine proven mates in one to four from games that ended in mate, as CSV",
           "从以将死结束的棋局里挖掘一至四步的杀局，输出为 CSV"},
          "chuhe train puzzles run7.games > puzzles.csv",
          {{"count", "N", {"puzzles of each length (default 30)", "每种步数的题数（默认 30）"}}},
          run_train_puzzles};
}

}  // namespace chuhe
