// chuhe-gpu: plays and trains on an NVIDIA GPU. docs/training.md says how to build and use it.

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <cxxopts.hpp>
#include <filesystem>

#include "core/refusal.hpp"
#include "core/stopwatch.hpp"
#include "play/match/openings.hpp"
#include "train/checkpoint.hpp"
#include "train/gpu/learner.hpp"
#include "train/training_files.hpp"

namespace chuhe::gpu {
namespace {

namespace fs = std::filesystem;

// Numbered files, so that their names give their order.
class GameFolder {
 public:
  explicit GameFolder(const fs::path& path) : path_(path) {
    fs::create_directories(path);
    for (const auto& entry : fs::directory_iterator(path)) {
      if (entry.path().extension() == ".games") files_.push_back(entry.path().string());
    }
    std::ranges::sort(files_);
  }

  std::vector<Samples> read() const {
    std::vector<Samples> parts(files_.size());
    tbb::parallel_for(std::size_t{0}, files_.size(), [&](std::size_t index) {
      NetworkSamples samples(0, {});
      or_refuse(read_training_file(files_[index], [&samples](const TrainingGame& game) { samples.add(game); }));
      parts[index].add(samples);
    });
    return parts;
  }

  void add(const std::string& bytes) {
    constexpr std::size_t kFileSize = 8'000'000;
    if (!file_ || written_ > kFileSize) {
      files_.push_back((path_ / fmt::format("{:06}.games", files_.size())).string());
      file_.emplace(or_refuse(open_for_training_games(files_.back())));
      written_ = 0;
    }
    refuse_on(file_->write(bytes));
    written_ += bytes.size();
  }

 private:
  fs::path path_;
  std::vector<std::string> files_;
  std::optional<OutputFile> file_;
  std::size_t written_ = 0;
};

FloatNetwork first_network(const cxxopts::ParseResult& flags) {
  const NetworkShape shape{flags["width"].as<int>()};
  if (!shape.is_valid()) throw std::runtime_error("--width should be a multiple of 64, up to 1024");
  FloatNetwork network(shape, flags["seed"].as<std::uint64_t>());
  if (flags.count("from") == 0) return network;
  const auto path = flags["from"].as<std::string>();
  const FloatNetwork parent = or_refuse(read_float_network(path));
  if (parent.shape() != NetworkShape{std::min(parent.shape().width, shape.width)}) {
    throw std::runtime_error(
        path + " should be deep and mirrored, with no buckets or activity inputs, and no wider than --width");
  }
  network.inherit(parent);
  return network;
}

std::vector<Game> read_openings(const cxxopts::ParseResult& flags) {
  constexpr int kPlies = 80;
  constexpr std::size_t kMostGames = 30'000;
  if (flags.count("openings") == 0) return {};
  Collection collection = or_refuse(Collection::open({flags["openings"].as<std::string>()}));
  return sample_openings(collection, kPlies, kMostGames, 1, [](const Record& record) {
    fmt::print(stderr, "chuhe-gpu: {}\n", describe(record, *record.error).english);
  });
}

void run(const cxxopts::ParseResult& flags) {
  const Stopwatch stopwatch;
  GameFolder folder(flags["games"].as<std::string>());
  Learner learner(first_network(flags),
                  {.rate = flags["rate"].as<float>(), .window = flags["window"].as<int>() / 100.0});
  for (const Samples& samples : folder.read()) learner.add(samples);

  const auto save_and_report = [&](const std::string& more) {
    const auto output = flags["output"].as<std::string>();
    TrainingState state({learner.network().shape()});
    state.network = learner.network();
    refuse_on(replace_file(output + ".floats", state.serialise()));
    refuse_on(replace_file(output, state.network.quantised().serialise()));
    const double loss = learner.recent_loss();
    fmt::print("{:.0f} s: {} samples, loss {:.6f}, held out {:.6f}{}\n", stopwatch.elapsed().count(),
               learner.sample_count(), loss, learner.held_out_loss(), more);
    std::fflush(stdout);
  };

  if (const double seconds = flags["seconds"].as<double>(); seconds > 0) {
    if (learner.network().shape().width != PackedNetwork::kWidth) {
      throw std::runtime_error(fmt::format("only a network of width {} can play", PackedNetwork::kWidth));
    }
    constexpr double kSecondsPerReport = 20;
    constexpr int kNodesPerRound = 400'000'000;
    const std::vector<Game> openings = read_openings(flags);
    const int nodes = std::max(flags["nodes"].as<int>(), 1);
    Players::Results total{};
    std::size_t games = 0;
    double next_report = 0;
    const auto after_round = [&](const Players::Results& round) {
      games += round.games.size();
      total.moves += round.moves;
      total.nodes += round.nodes;
      const double now = stopwatch.elapsed().count();
      if (now >= std::min(next_report, seconds)) {
        next_report = now + kSecondsPerReport;
        save_and_report(fmt::format("; played {} games, {} positions, {} nodes", games, total.moves, total.nodes));
      }
      return now < seconds;
    };
    learner.play({openings, flags["seed"].as<std::uint64_t>(), nodes, 1 + kNodesPerRound / std::max(nodes, 400),
                  flags["reuse"].as<double>(), [&folder](const std::string& bytes) { folder.add(bytes); },
                  after_round});
  }
  if (learner.sample_count() == 0) throw std::runtime_error("there are no games to learn from");
  if (const double epochs = flags["epochs"].as<double>(); epochs > 0) {
    learner.anneal(epochs, [&] { save_and_report(""); });
  }
}

}  // namespace
}  // namespace chuhe::gpu

int main(int count, char** words) try {
  using cxxopts::value;
  cxxopts::Options options("chuhe-gpu", "Plays for --seconds while it learns, then trains for --epochs.");
  auto add = options.add_options();
  add("games", "the folder of games to learn from, and to add to", value<std::string>());
  add("output", "where to save the network, and FILE.floats", value<std::string>());
  add("from", "start from this network or its FILE.floats", value<std::string>());
  add("width", "hidden units", value<int>()->default_value("512"));
  add("seconds", "how long to play", value<double>()->default_value("0"));
  add("nodes", "the soft limit for each move", value<int>()->default_value("1000"));
  add("openings", "games to start from", value<std::string>());
  add("reuse", "how often each new position is learnt from while playing", value<double>()->default_value("30"));
  add("epochs", "passes at the end, while the rate falls to 0", value<double>()->default_value("0"));
  add("rate", "the learning rate", value<float>()->default_value("0.001"));
  add("window", "the newest percentage of the positions is learnt from", value<int>()->default_value("60"));
  add("seed", "for the first weights and the starts", value<std::uint64_t>()->default_value("1"));
  const auto flags = options.parse(count, words);
  if (flags.count("games") == 0 || flags.count("output") == 0) {
    fmt::print(stderr, "{}", options.help());
    return 2;
  }
  chuhe::gpu::run(flags);
} catch (const std::exception& error) {
  fmt::print(stderr, "chuhe-gpu: {}\n", error.what());
  return 2;
}
