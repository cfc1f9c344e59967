#include <filesystem>

#include "cli/commands/train/training_input.hpp"
#include "cli/output/destination.hpp"
#include "cli/output/display_text.hpp"
#include "cli/output/loss_plot.hpp"
#include "cli/output/progress_bar.hpp"
#include "core/bytes.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "platform/byte_source.hpp"
#include "platform/interrupt.hpp"
#include "platform/output_file.hpp"
#include "train/network_trainer.hpp"

namespace chuhe {
namespace {

constexpr Choice<int> kBucketCounts[]{{"1", 1}, {"4", NetworkShape::kInputBuckets}};
constexpr Choice<RateSchedule::Curve> kRateCurves[]{{"cosine", RateSchedule::Curve::cosine},
                                                    {"linear", RateSchedule::Curve::linear}};

TrainingState read_checkpoint(const std::string& path, const TrainingPlan& plan) {
  auto state = TrainingState::parse(or_refuse(read_whole_file(path, kMoreThanAnyCheckpoint)));
  if (state && state->continues(plan)) return std::move(*state);
  const Phrase changed{"it was made with other games or other settings", "它所用的棋谱或设置与这次不同"};
  throw Refusal{phrase("cannot resume from {}: {}; delete it to start afresh", "无法从 {} 继续：{}；删除它即可从头开始",
                       path, state ? changed : state.error())};
}

std::optional<FloatNetwork> read_parent(const Arguments& arguments) {
  const auto path = arguments.text("from");
  if (!path) return std::nullopt;
  return or_refuse(read_float_network(*path));
}

NetworkShape read_shape(const Arguments& arguments, const std::optional<FloatNetwork>& parent) {
  const NetworkShape least = parent ? parent->shape() : NetworkShape{};
  const NetworkShape shape{
      .width = arguments.number("width", NetworkShape::kWidthStep, NetworkShape::kMaxWidth).value_or(least.width),
      .input_buckets = arguments.choice("buckets", kBucketCounts).value_or(least.input_buckets),
      .sees_activity = least.sees_activity || arguments.has("activity")};
  if (!shape.is_valid()) {
    throw Refusal{phrase("--width should be a multiple of {}, not {}", "--width 应为 {} 的倍数，而不是 {}",
                         NetworkShape::kWidthStep, shape.width)};
  }
  const auto refuse_fewer = [](std::string_view flag, int given, int inherited) {
    if (given >= inherited) return;
    throw Refusal{phrase("--{} {} is less than the {} of the network in --from", "--{} {} 小于 --from 所指网络的 {}",
                         flag, given, inherited)};
  };
  refuse_fewer("width", shape.width, least.width);
  refuse_fewer("buckets", shape.input_buckets, least.input_buckets);
  return shape;
}

RateSchedule read_rates(const Arguments& arguments) {
  const auto rate = [&arguments](std::string_view flag, float usual) {
    const auto text = arguments.text(flag);
    const auto value = text ? parse_number<float>(*text) : usual;
    if (value && *value >= 0 && *value <= 1) return *value;
    throw Refusal{phrase("--{} should be a number from 0 to 1, such as 0.001, not \"{}\"",
                         "--{} 应为 0 到 1 之间的数，例如 0.001，而不是“{}”", flag, excerpt(*text))};
  };
  const RateSchedule usual;
  return {arguments.choice("schedule", kRateCurves).value_or(usual.curve), rate("rate", usual.first),
          rate("last-rate", usual.last)};
}

TargetMix read_target_mix(const Arguments& arguments) {
  const auto share = [&arguments](std::string_view flag, float usual) {
    const auto percent = arguments.number(flag, 0, 100);
    return percent ? static_cast<float>(*percent) / 100 : usual;
  };
  const TargetMix usual;
  return {.result_share = share("result-share", usual.result_share),
          .look_ahead = share("look-ahead", usual.look_ahead)};
}

Network scaled(Network network, int percent) {
  network.score_unit = network.score_unit * percent / 100;
  for (std::int16_t& bias : network.output_biases) bias = static_cast<std::int16_t>(bias * percent / 100);
  return network;
}

// Empty if it was interrupted.
std::optional<std::vector<MoveComparison>> compare_moves(const ChosenMoves& moves, const Network& network, int threads,
                                                         Console& console) {
  const Signals& signals = catch_interrupt();
  ProgressBar progress(console);
  TbbExecutor executor(threads);
  return moves.compare(network, executor, [&](double share) {
    progress.update(share);
    return !signals.stop;
  });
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

void warn_of_poor_training(const TrainingState& state, const std::string& parent_name, Console& console) {
  constexpr float kNoise = 1.02F;
  const auto best = std::ranges::min_element(state.losses, {}, &EpochLoss::held_out);
  if (state.losses.back().held_out > best->held_out * kNoise) {
    console.complain(phrase("the held-out loss has risen since epoch {}; use more games, or fewer --epochs",
                            "留出集损失从第 {} 轮起在上升；请增加棋局，或减少 --epochs",
                            best - state.losses.begin() + 1));
  }
  if (parent_name == state.network.quantised().name()) {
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
  const std::optional<FloatNetwork> parent = read_parent(arguments);
  const std::string parent_name = parent ? parent->quantised().name() : "";
  TrainingPlan plan{.shape = read_shape(arguments, parent),
                    .epochs = arguments.number("epochs", 1, 10'000).value_or(16),
                    .seed = read_seed(arguments),
                    .rates = read_rates(arguments)};
  const int scale = arguments.number("scale", 50, 200).value_or(100);

  NetworkSamples samples(arguments.number("imitations", 0, 100).value_or(0), read_target_mix(arguments));
  ExitStatus status =
      read_training_input(arguments.operands(), console, [&samples](const TrainingGame& game) { samples.add(game); });
  if (samples.played.empty()) throw nothing_to_learn_from();
  if (samples.held_out.empty()) {
    console.complain({"there are too few games to hold any out, so the held-out loss is not measured",
                      "棋局太少，无法留出一部分，所以没有测量留出集损失"});
  }
  console.note(phrase("{} positions, and {} held out", "{} 个局面，另留出 {} 个", with_commas(samples.played.size()),
                      with_commas(samples.held_out.size())));

  std::vector<MoveComparison> comparisons;
  if (const auto path = arguments.text("moves")) {
    ChosenMoves moves;
    status = std::max(
        status, read_training_input({*path}, console, [&moves](const TrainingGame& game) { moves.add(game.game); }));
    auto compared =
        compare_moves(moves, parent ? parent->quantised() : Network::builtin(), read_threads(arguments), console);
    if (!compared) return ExitStatus::interrupted;
    if (compared->empty()) throw Refusal{phrase("{} holds no move to learn from", "{} 里没有可供学习的着法", *path)};
    comparisons = std::move(*compared);
    console.note(
        phrase("{} moves to compare with their rivals", "{} 步着法将与其他着法比较", with_commas(comparisons.size())));
  }
  plan.samples_fingerprint = fnv1a(parent_name, samples.fingerprint() + static_cast<std::uint32_t>(comparisons.size()));

  const bool resumes = arguments.has("resume") && std::filesystem::exists(checkpoint);
  if (arguments.has("resume") && !resumes) {
    console.note(phrase("There is no {}, so this starts afresh", "没有 {}，所以从头开始", checkpoint));
  }
  TrainingState state = resumes ? read_checkpoint(checkpoint, plan) : TrainingState(plan);
  if (parent && !resumes) state.network.inherit(*parent);
  NetworkTrainer trainer(std::move(state), read_threads(arguments), std::move(comparisons));
  if (!train(trainer, samples, checkpoint, console)) {
    console.note(
        {"Stopped. Add --resume to go on from the last whole epoch.", "已停止。加上 --resume 可从上一轮继续。"});
    return ExitStatus::interrupted;
  }
  refuse_on(replace_file(*output + ".floats", trainer.state().serialise()));
  refuse_on(replace_file(*output, scaled(trainer.state().network.quantised(), scale).serialise()));
  std::filesystem::remove(checkpoint);
  console.print(loss_plot(trainer.state().losses, console));
  warn_of_poor_training(trainer.state(), parent_name, console);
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
       {"width",
        "N",
        {"hidden units: a multiple of 64 (the default) up to 1024", "隐藏单元数：64（默认）的倍数，至多 1024"}},
       {"buckets",
        "N",
        {"sets of weights for the pieces: 1 (default) or 4", "棋子权重的组数：1（默认）或 4"},
        choices_of(kBucketCounts)},
       {"activity",
        "",
        {"add the inputs for mobility, threats and attacks on the general", "加入机动性、威胁和攻王方面的输入"}},
       {"moves",
        "FILE",
        {"also learn to prefer the moves played in these games of strong players",
         "同时学习偏好这些高手对局中所走的着法"}},
       {"rate", "NUMBER", {"the learning rate at the start (default 0.003)", "开始时的学习率（默认 0.003）"}},
       {"last-rate", "NUMBER", {"the learning rate at the end (default 0)", "结束时的学习率（默认 0）"}},
       {"schedule",
        "CURVE",
        {"how the rate falls: cosine (default) or linear", "学习率下降的方式：cosine（默认）或 linear"},
        choices_of(kRateCurves)},
       {"epochs", "N", {"passes over the positions (default 16)", "遍历全部局面的轮数（默认 16）"}},
       {"from",
        "FILE",
        {"start from this network, its FILE.floats, or builtin, not from random weights; --width may widen it",
         "从这个网络（或它的 FILE.floats，或 builtin）而不是随机权重开始；可以用 --width 加宽"}},
       {"imitations",
        "N",
        {"first learn the hand-written value of N neighbours of each position",
         "先学习每个局面的 N 个相邻局面的手写评估值"}},
       {"result-share",
        "PERCENT",
        {"how much a game's result counts beside its scores (default 3)", "对局结果相对于评分所占的比重（默认 3）"}},
       {"look-ahead",
        "PERCENT",
        {"how much each later score of the game counts, beside the one before it (default 70)",
         "棋局中每个后续评分相对于前一个评分的比重（默认 70）"}},
       {"scale",
        "PERCENT",
        {"multiply the finished network's scores by this (default 100)",
         "把训练好的网络的评分乘以这个比例（默认 100）"}},
       {"resume", "", {"go on from FILE.checkpoint, which each epoch saves", "从每轮保存的 FILE.checkpoint 继续"}},
       flag::force(),
       flag::seed(),
       flag::threads()},
      run_train_network};
}

}  // namespace chuhe
