#include "train/gpu/learner.hpp"

#include <tbb/parallel_for.h>

#include "eval/network/network_evaluator.hpp"
#include "train/starts.hpp"

namespace chuhe::gpu {
namespace {

std::vector<GameStart> make_starts(const Network& network, std::span<const Game> openings, std::uint64_t seed,
                                   int count) {
  std::vector<GameStart> starts(count);
  tbb::parallel_for(0, count, [&](int index) {
    const auto value_of = [&network](const Position& position) { return evaluate(network, position.board()); };
    const Position start = random_start(openings, scramble(seed) + index, value_of);
    starts[index] = {packed(start.board()), is_played_out(start, index)};
  });
  return starts;
}

struct Digest {
  Samples samples;
  std::string bytes;
};

std::vector<Digest> digest(const std::vector<PlayedGame>& games) {
  constexpr std::size_t kParts = 16;
  std::vector<Digest> parts(kParts);
  tbb::parallel_for(std::size_t{0}, kParts, [&](std::size_t part) {
    NetworkSamples samples(0, {});
    for (std::size_t index = part; index < games.size(); index += kParts) {
      const TrainingGame game = unpacked(games[index]);
      samples.add(game);
      parts[part].bytes += serialise(game);
    }
    parts[part].samples.add(samples);
  });
  return parts;
}

}  // namespace

void Samples::add(const NetworkSamples& samples) {
  for (const NetworkSample& sample : samples.played) learnt.push_back(packed(sample));
  for (const NetworkSample& sample : samples.held_out) held_out.push_back(packed(sample));
}

Learner::Learner(FloatNetwork network, const Settings& settings)
    : settings_(settings),
      network_(std::move(network)),
      trainer_(tables(), trainer_setup(network_.shape().width, settings.batch_size, settings.most_samples),
               layer_weights(network_)) {}

void Learner::add(const Samples& samples) {
  trainer_.add(samples.learnt);
  held_out_.insert(held_out_.end(), samples.held_out.begin(), samples.held_out.end());
}

std::size_t Learner::window() const {
  return std::min(1 + static_cast<std::size_t>(static_cast<double>(sample_count()) * settings_.window),
                  settings_.most_samples);
}

// The newest quarter, so that it follows the games as they improve.
double Learner::held_out_loss() { return trainer_.loss_over(std::span(held_out_).last(held_out_.size() / 4)); }

void Learner::learn(int steps, const std::function<float(int)>& rate_at) {
  constexpr float kWarmUpSteps = 100;
  // A weight that the games do not hold up fades over so many passes through the window.
  constexpr float kEpochsToFade = 3;
  const float steps_per_epoch =
      std::max(static_cast<float>(window()) / static_cast<float>(settings_.batch_size), 100.0F);
  for (int step = 0; step < steps; ++step) {
    const auto taken = static_cast<float>(++steps_);
    const float share = rate_at(step) * std::min(taken / kWarmUpSteps, 1.0F);
    trainer_.take({.window = window(),
                   .rate = settings_.rate * share,
                   .weight_decay = share / (kEpochsToFade * steps_per_epoch),
                   .average_share = std::clamp(20 / taken, 0.001F, 1.0F)});
  }
  set_weights(network_, trainer_.averaged_weights());
}

void Learner::anneal(double epochs, const std::function<void()>& after_part) {
  constexpr int kParts = 10;
  const int steps = 1 + static_cast<int>(epochs * static_cast<double>(window()) / settings_.batch_size / kParts);
  for (int part = 0; part < kParts; ++part) {
    learn(steps,
          [&](int step) { return 1 - static_cast<float>(part * steps + step) / static_cast<float>(kParts * steps); });
    after_part();
  }
}

void Learner::play(const Selfplay& selfplay) {
  // Few samples would be learnt by heart if they were used as often as many can be.
  constexpr double kSamplesPerReuse = 2e6;
  constexpr int kShortGame = 30;
  const int start_count = 1 + selfplay.moves_per_round / kShortGame;
  Players players(tables(), start_count);
  std::uint64_t seed = scramble(selfplay.seed) + sample_count();
  const auto learn_from = [&](const std::vector<Digest>& parts) {
    const std::size_t before = sample_count();
    for (const Digest& part : parts) add(part.samples);
    const double reuse = std::min(static_cast<double>(sample_count()) / kSamplesPerReuse, selfplay.reuse);
    learn(static_cast<int>(reuse * static_cast<double>(sample_count() - before) / settings_.batch_size),
          [](int) { return 1.0F; });
  };
  const auto save = [&](const std::vector<PlayedGame>& games) {
    auto parts = digest(games);
    for (const Digest& part : parts) selfplay.on_games(part.bytes);
    return parts;
  };

  auto starts = make_starts(network_.quantised(), selfplay.openings, seed, start_count);
  Players::Results results{};
  do {
    const Network network = network_.quantised();
    players.begin(*packed(network), {starts, selfplay.soft_nodes, selfplay.moves_per_round});
    // Meanwhile the processor deals with the round before, and the round after.
    const auto parts = save(results.games);
    starts = make_starts(network, selfplay.openings, ++seed, start_count);
    results = players.finish();
    learn_from(parts);
  } while (selfplay.after_round(results));
  learn_from(save(results.games));
}

}  // namespace chuhe::gpu
