#include <filesystem>

#include "cli/commands/train/training_input.hpp"
#include "cli/interrupt.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/loss_plot.hpp"
#include "cli/output/progress_bar.hpp"
#include "core/bytes.hpp"
#include "engines/network_file.hpp"
#include "records/io/byte_source.hpp"
#include "records/io/output_file.hpp"
#include "train/network_trainer.hpp"

namespace chuhe {
namespace {

TrainingState read_checkpoint(const std::string& path, const TrainingPlan& plan) {
  constexpr std::size_t kMoreThanAnyCheckpoint = 1 << 24;
  auto state = TrainingState::parse(or_refuse(read_whole_file(path, kMoreThanAnyCheckpoint)));
  if (state && state->plan == plan) return std::move(*state);
  const Phrase changed{"it was made with other games or other settings", "它所用的棋谱或设置与这次不同"};
  throw Refusal{phrase("cannot resume from {}: {}; delete it to start afresh", "无法从 {} 继续：{}；删除它即可从头开始",
                       path, state ? changed : state.error())};
}

TrainingPlan read_plan(const Arguments& arguments, const std::optional<Network>& parent) {
  const auto width = arguments.choice<int>("width", {{"64", 64}, {"128", 128}, {"192", 192}, {"256", 256}});
  if (parent && width && *width < parent->width) {
    throw Refusal{phrase("--width {} is less than the {} of the network in --from",
                         "--width {} 小于 --from 所指网络的宽度 {}", *width, parent->width)};
  }
  return {width.value_or(parent ? parent->width : Network::kWidthStep),
          arguments.number("epochs", 1, 10'000).value_or(16), read_seed(arguments)};
}

// False if it was interrupted.
bool train(NetworkTrainer& trainer, const NetworkSamples& samples, const std::string& checkpoint, Console& console) {
  const Signals& signals = catch_interrupt();
  const TrainingState& state = trainer.state();
  ProgressBar progress(console);
  const auto first_epoch = static_cast<double>(state.losses.size());
  if (state.losses.empty() && !trainer.warm_up(samples.imitated, signals, [&](double) { progress.update(0); })) {
    return false;
  }
  while (!state.is_finished()) {
    const Stopwatch stopwatch;
    const auto show = [&](double share) {
      const double epochs_done = static_cast<double>(state.losses.size()) + share;
      progress.update((epochs_done - first_epoch) / (state.plan.epochs - first_epoch));
    };
    if (!trainer.run_epoch(samples.played, samples.held_out, signals, show)) return false;
    const double speed = static_cast<double>(samples.played.size()) / stopwatch.elapsed().count();
    console.note(phrase("Epoch {}: loss {:.6f}, held-out loss {}, {} positions a second",
                        "第 {} 轮：损失 {:.6f}，留出集损失 {}，每秒 {} 个局面", state.losses.size(),
                        state.losses.back().training,
                        samples.held_out.empty() ? "-" : fmt::format("{:.6f}", state.losses.back().held_out),
                        with_commas(std::lround(speed))));
    refuse_on(replace_file(checkpoint, state.serialise()));
  }
  return true;
}

void warn_of_poor_training(const TrainingState& state, const std::optional<Network>& parent, Console& console) {
  constexpr float kNoise = 1.02F;
  const auto best = std::ranges::min_element(state.losses, {}, &EpochLoss::held_out);
  if (state.losses.back().held_out > best->held_out * kNoise) {
    console.complain(phrase("the held-out loss has risen since epoch {}; use more games, or fewer --epochs",
                            "留出集损失从第 {} 轮起在上升；请增加棋局，或减少 --epochs",
                            best - state.losses.begin() + 1));
  }
  if (parent && parent->name() == state.network.quantised().name()) {
    console.complain({"what was learnt is too little to survive rounding, so the network is unchanged; use more games",
                      "学到的太少，取整后网络没有变化；请增加棋局"});
  }
}

ExitStatus run_train_network(const Arguments& arguments, Console& console) {
  const auto output = checked_output_path(arguments, arguments.operands());
  if (!output) throw Refusal{{"--output must name the file for the network", "请用 --output 指定保存网络的文件"}};
  const std::string checkpoint = *output + ".checkpoint";
  if (holds_anything(checkpoint) && !arguments.has("resume") && !arguments.has("force")) {
    throw Refusal{phrase("an earlier run has left {}; add --resume to go on with it, or --force to start afresh",
                         "之前的运行留下了 {}；加上 --resume 可以继续，加上 --force 则从头开始", checkpoint)};
  }
  std::optional<Network> parent;
  if (const auto path = arguments.text("from")) parent = or_refuse(read_network_file(*path));
  TrainingPlan plan = read_plan(arguments, parent);

  // A network can memorise results, so with few games it is shown little of them.
  NetworkSamples samples(arguments.number("imitations", 0, 100).value_or(0),
                         static_cast<float>(arguments.number("result-share", 0, 100).value_or(30)) / 100);
  const ExitStatus status =
      read_training_input(arguments, console, [&samples](const TrainingGame& game) { samples.add(game); });
  if (samples.played.empty()) throw nothing_to_learn_from();
  if (samples.held_out.empty()) {
    console.complain({"there are too few games to hold any out, so the held-out loss is not measured",
                      "棋局太少，无法留出一部分，所以没有测量留出集损失"});
  }
  console.note(phrase("{} positions, and {} held out", "{} 个局面，另留出 {} 个", with_commas(samples.played.size()),
                      with_commas(samples.held_out.size())));
  plan.samples_fingerprint = checksum(parent ? parent->name() : "", samples.fingerprint());

  const bool resumes = arguments.has("resume") && std::filesystem::exists(checkpoint);
  if (arguments.has("resume") && !resumes) {
    console.note(phrase("There is no {}, so this starts afresh", "没有 {}，所以从头开始", checkpoint));
  }
  TrainingState state = resumes ? read_checkpoint(checkpoint, plan) : TrainingState(plan);
  if (parent && !resumes) state.network.inherit(*parent);
  NetworkTrainer trainer(std::move(state), read_threads(arguments));
  if (!train(trainer, samples, checkpoint, console)) {
    console.note(
        {"Stopped. Add --resume to go on from the last whole epoch.", "已停止。加上 --resume 可从上一轮继续。"});
    return ExitStatus::interrupted;
  }
  refuse_on(replace_file(*output, trainer.state().network.quantised().serialise()));
  std::filesystem::remove(checkpoint);
  console.print(loss_plot(trainer.state().losses, console));
  warn_of_poor_training(trainer.state(), parent, console);
  return status;
}

}  // namespace

Command train_network_command() {
  return {
      "train network",
      "PATH...",
      {"Train a network on games", "用棋谱训练神经网络"},
      "chuhe train network run7.games --output new.net",
      {{"output", "FILE", {"where to save the network", "保存网络的文件"}},
       {"width", "N", {"hidden units: 64 (default), 128, 192 or 256", "隐藏单元数：64（默认）、128、192 或 256"}},
       {"epochs", "N", {"passes over the positions (default 16)", "遍历全部局面的轮数（默认 16）"}},
       {"from",
        "FILE",
        {"start from this network, or builtin, not from random weights; --width may widen it",
         "从这个网络（或 builtin）而不是随机权重开始；可以用 --width 加宽"}},
       {"imitations",
        "N",
        {"first learn the hand-written value of N neighbours of each position",
         "先学习每个局面的 N 个相邻局面的手写评估值"}},
       {"result-share",
        "PERCENT",
        {"how much a game's result counts beside its scores (default 30)", "对局结果相对于评分所占的比重（默认 30）"}},
       {"resume", "", {"go on from FILE.checkpoint, which each epoch saves", "从每轮保存的 FILE.checkpoint 继续"}},
       flag::force(),
       flag::seed(),
       flag::threads()},
      run_train_network};
}

}  // namespace chuhe
