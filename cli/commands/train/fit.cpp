// The commands that fit the constants of eval/.

#include <fmt/ranges.h>

#include "cli/commands/train/training_input.hpp"
#include "cli/output/display_text.hpp"
#include "eval/weights.hpp"
#include "train/tuner.hpp"
#include "train/win_model_fit.hpp"

namespace chuhe {
namespace {

ExitStatus run_train_weights(const Arguments& arguments, Console& console) {
  const int epochs = arguments.number("epochs", 1, 10'000).value_or(12);
  Tuner tuner(kWeights);
  const ExitStatus status =
      read_training_input(arguments.operands(), console, [&tuner](const TrainingGame& game) { tuner.add(game); });
  if (tuner.positions() == 0) throw nothing_to_learn_from();
  console.note(phrase("{} positions; held-out loss {:.6f}", "{} 个局面；留出集损失 {:.6f}",
                      with_commas(tuner.positions()), tuner.held_out_loss()));
  for (int epoch = 0; epoch < epochs; ++epoch) {
    tuner.run_epoch(static_cast<double>(epoch) / epochs);
    console.note(
        phrase("Epoch {}: held-out loss {:.6f}", "第 {} 轮：留出集损失 {:.6f}", epoch + 1, tuner.held_out_loss()));
  }
  console.print(weights_header(tuner.weights()));
  return status;
}

ExitStatus run_train_win_model(const Arguments& arguments, Console& console) {
  WinModelFit fit;
  const ExitStatus status =
      read_training_input(arguments.operands(), console, [&fit](const TrainingGame& game) { fit.add(game); });
  if (fit.is_empty()) throw nothing_to_learn_from();
  console.print(fmt::format("WinModel{{{{{:.3f}}}}}\nspread of expected points: {:.0f}\n",
                            fmt::join(fit.win_model().weights, ", "), fit.points_spread()));
  return status;
}

}  // namespace

Command train_weights_command() {
  return {"train weights",
          "PATH...",
          {"Fit the hand-written evaluation to games, and print a new eval/weights.hpp",
           "用棋谱拟合手写评估的权重，并输出新的 eval/weights.hpp"},
          "chuhe train weights masters.pgn run7.games > weights.hpp",
          {{"epochs", "N", {"passes over the positions (default 12)", "遍历全部局面的轮数（默认 12）"}}},
          run_train_weights};
}

Command train_win_model_command() {
  return {"train win-model",
          "PATH...",
          {"Fit the curves from score to result, and print the constants of the win model",
           "拟合从评分到胜负的曲线，并输出胜率模型的常数"},
          "chuhe train win-model masters.pgn",
          {},
          run_train_win_model};
}

}  // namespace chuhe
