#include "cli/interrupt.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/progress_bar.hpp"
#include "cli/shared_flags.hpp"
#include "eval/material.hpp"
#include "eval/weights.hpp"
#include "play/match/openings.hpp"
#include "search/searcher.hpp"
#include "train/network_trainer.hpp"
#include "train/selfplay.hpp"
#include "train/training_files.hpp"
#include "train/tuner.hpp"
#include "train/win_model_fit.hpp"

namespace chuhe {
namespace {

void read_training_input(const Arguments& arguments, Console& console,
                         const std::function<void(const TrainingGame&)>& visit) {
  if (arguments.operands().empty()) throw Refusal{{"name files of games to learn from", "请指定用来训练的棋谱文件"}};
  if (const auto fault = for_each_training_game(arguments.operands(), visit,
                                                [&console](const Phrase& words) { console.complain(words); })) {
    throw Refusal{*fault};
  }
}

Refusal nothing_to_learn_from() {
  return {{"the files hold no finished game with a quiet position", "文件里没有已分胜负且含有平稳局面的棋局"}};
}

ExitStatus run_train_selfplay(const Arguments& arguments, Console& console) {
  constexpr int kOpeningPlies = 16;
  constexpr std::size_t kMostOpenings = 20'000;
  refuse_operands(arguments);
  Selfplay selfplay{.games = arguments.number("games", 1, 1'000'000'000).value_or(1000),
                    .nodes = arguments.number<std::uint64_t>("nodes", 1, 1'000'000'000).value_or(2000),
                    .seed = read_seed(arguments),
                    .threads = read_threads(arguments)};
  Collection collection = or_refuse(Collection::open(arguments.all("openings")));
  selfplay.openings =
      sample_openings(collection, kOpeningPlies, kMostOpenings, selfplay.seed,
                      [&console](const Record& record) { console.complain(describe(record, *record.error)); });
  OutputFile file = or_refuse(open_for_training_games(arguments.text("output").value_or("selfplay.games")));

  ProgressBar progress(console);
  int games = 0;
  std::uint64_t plies = 0;
  const auto counts = [&] {
    return phrase("{} games, {} positions", "{} 局，{} 个局面", with_commas(games), with_commas(plies));
  };
  selfplay.on_game = [&](const TrainingGame& game) {
    if (const auto fault = file.write(serialise(game))) throw Refusal{*fault};
    plies += game.game.plies();
    progress.update(static_cast<double>(++games) / selfplay.games, console.say(counts()));
  };
  const Signals& signals = catch_interrupt();
  run_selfplay(selfplay, signals);
  console.print_line(counts());
  return signals.stop ? ExitStatus::interrupted : ExitStatus::done;
}

ExitStatus run_train_network(const Arguments& arguments, Console& console) {
  const int epochs = arguments.number("epochs", 1, 10'000).value_or(16);
  const int width = arguments.choice<int>("width", {{"64", 64}, {"128", 128}, {"192", 192}, {"256", 256}}).value_or(64);
  NetworkTrainer trainer(width, read_seed(arguments), read_threads(arguments));
  NetworkSamples samples(arguments.number("imitations", 0, 100).value_or(0));
  std::optional<OutputFile> file = open_output(arguments, arguments.operands());
  if (!file) throw Refusal{{"--output must name the file for the network", "请用 --output 指定保存网络的文件"}};
  read_training_input(arguments, console, [&samples](const TrainingGame& game) { samples.add(game); });
  if (samples.played.empty()) throw nothing_to_learn_from();

  const auto report = [&](const Phrase& stage) {
    console.note(
        phrase("{}: held-out loss {:.6f}", "{}：留出集损失 {:.6f}", stage, trainer.loss_over(samples.held_out)));
  };
  trainer.run_epoch(samples.imitated, 0);
  report(phrase("{} positions, after {} imitations", "{} 个局面，已模仿 {} 个", with_commas(samples.played.size()),
                with_commas(samples.imitated.size())));
  for (int epoch = 0; epoch < epochs; ++epoch) {
    trainer.run_epoch(samples.played, static_cast<double>(epoch) / epochs);
    report(phrase("Epoch {}", "第 {} 轮", epoch + 1));
  }
  if (const auto fault = file->write(trainer.network().quantised().serialise())) throw Refusal{*fault};
  return ExitStatus::done;
}

ExitStatus run_train_weights(const Arguments& arguments, Console& console) {
  const int epochs = arguments.number("epochs", 1, 10'000).value_or(12);
  Tuner tuner(kWeights);
  read_training_input(arguments, console, [&tuner](const TrainingGame& game) { tuner.add(game); });
  if (tuner.positions() == 0) throw nothing_to_learn_from();
  console.note(phrase("{} positions; held-out loss {:.6f}", "{} 个局面；留出集损失 {:.6f}",
                      with_commas(tuner.positions()), tuner.held_out_loss()));
  for (int epoch = 0; epoch < epochs; ++epoch) {
    tuner.run_epoch(static_cast<double>(epoch) / epochs);
    console.note(
        phrase("Epoch {}: held-out loss {:.6f}", "第 {} 轮：留出集损失 {:.6f}", epoch + 1, tuner.held_out_loss()));
  }
  console.print(weights_header(tuner.weights()));
  return ExitStatus::done;
}

ExitStatus run_train_win_model(const Arguments& arguments, Console& console) {
  constexpr int kPliesBetweenSearches = 7;
  Searcher searcher(4);
  WinModelFit fit;
  read_training_input(arguments, console, [&](const TrainingGame& game) {
    Game so_far(game.game.start());
    for (const Move move : game.game.moves()) {
      const int ply = so_far.plies();
      const Position& position = so_far.position();
      // People's games come with no scores, so a sample of their positions is searched.
      if (!game.scores.empty() || ply % kPliesBetweenSearches == 0) {
        const Score score = game.scores.empty()
                                ? searcher.search({.game = so_far, .limits = {.nodes = 2000}}).lines.front().score
                                : game.scores[ply];
        fit.add(score, phase_of(position.board()),
                position.side_to_move() == Side::red ? game.red_half_points : 2 - game.red_half_points);
      }
      so_far.play(move);
    }
  });
  if (fit.is_empty()) throw nothing_to_learn_from();
  const WinModel model = fit.win_model();
  console.print(fmt::format("WinModel{{{:.0f}, {:.0f}, {:.0f}, {:.0f}}}\nspread of expected points: {:.0f}\n",
                            model.even_odds_ending, model.even_odds_opening, model.spread_ending, model.spread_opening,
                            fit.points_spread()));
  return ExitStatus::done;
}

}  // namespace

Command train_selfplay_command() {
  return {
      "train selfplay",
      "",
      {"Play chuhe against itself, and add the games to a training file", "让 chuhe 自己对弈，并把棋局追加到训练文件"},
      "chuhe train selfplay --games 5000 --seed 7 --output run7.games",
      {{"games", "N", {"games to play (default 1000)", "对局数（默认 1000）"}},
       {"nodes", "N", {"nodes for each move (default 2000)", "每步棋的节点数（默认 2000）"}},
       {"openings", "FILE", {"games whose openings to vary from", "以这些棋谱的开局为基础"}},
       {"output", "FILE", {"the file to add to (default selfplay.games)", "要追加的文件（默认 selfplay.games）"}},
       flag::seed(),
       flag::threads()},
      run_train_selfplay};
}

Command train_network_command() {
  return {"train network",
          "PATH...",
          {"Train a network from random weights on games", "用棋谱从随机权重开始训练神经网络"},
          "chuhe train network run7.games --output new.net",
          {{"output", "FILE", {"where to save the network", "保存网络的文件"}},
           {"width", "N", {"hidden units: 64 (default), 128, 192 or 256", "隐藏单元数：64（默认）、128、192 或 256"}},
           {"epochs", "N", {"passes over the positions (default 16)", "遍历全部局面的轮数（默认 16）"}},
           {"imitations",
            "N",
            {"first learn the hand-written value of N neighbours of each position",
             "先学习每个局面的 N 个相邻局面的手写评估值"}},
           flag::force(),
           flag::seed(),
           flag::threads()},
          run_train_network};
}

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
          {"Fit the curves from score to result, and print the constants of eval/win_model.hpp",
           "拟合从评分到胜负的曲线，并输出 eval/win_model.hpp 的常数"},
          "chuhe train win-model run7.games",
          {},
          run_train_win_model};
}

}  // namespace chuhe
