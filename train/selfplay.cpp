#include "train/selfplay.hpp"

#include <mutex>

#include "engines/builtin_engine.hpp"
#include "play/match/engine_game.hpp"
#include "train/starts.hpp"

namespace chuhe {
namespace {

// A game that is as good as decided teaches little, so it ends sooner than in a match.
constexpr Adjudication kEarlyAdjudication{.winning_score = 550,
                                          .winning_plies = 4,
                                          .drawn_score = 15,
                                          .drawn_plies = 12,
                                          .first_drawn_ply = 30,
                                          .longest_shuffle = 54};

Adjudication adjudication_for(const Position& start, std::size_t number) {
  Adjudication terms = kEarlyAdjudication;
  if (is_played_out(start, number)) {
    terms.winning_score = Score::kLargestEstimate;
    terms.longest_shuffle.reset();
  }
  return terms;
}

TrainingGame to_training_game(EngineGame played) {
  TrainingGame game{std::move(played.game), {}, half_points_of(played.winner, Side::red)};
  for (const EngineGame::Thought& thought : played.thoughts) game.scores.push_back(*thought.score);
  return game;
}

}  // namespace

void run_selfplay(const Selfplay& selfplay, const Signals& signals) {
  constexpr int kHashMegabytes = 1;
  constexpr int kLongestOverrun = 20;  // times the soft limit
  const Limits limits{.nodes = kLongestOverrun * selfplay.nodes, .soft_nodes = selfplay.nodes};
  std::mutex mutex;
  std::vector<std::optional<BuiltinEngine>> engines(selfplay.threads);
  TbbExecutor(selfplay.threads).share_out(selfplay.games, [&](int thread, std::size_t number) {
    if (!engines[thread]) engines[thread].emplace(kHashMegabytes);
    Engine& engine = *engines[thread];
    engine.new_game();
    const auto value_of = [&](const Position& position) {
      return engine.analyse({.game = Game(position), .limits = limits, .network = selfplay.network}, {})
          ->lines[0]
          .score;
    };
    const Position start = random_start(selfplay.openings, scramble(selfplay.seed) ^ number, value_of);
    const Seat seat{engine, {.limits = limits}};
    const GameConditions conditions{.network = selfplay.network, .adjudication = adjudication_for(start, number)};
    auto played = play_game(Game(start), seat, seat, conditions, signals);
    const std::lock_guard lock(mutex);
    if (played) selfplay.on_game(to_training_game(std::move(*played)));
    return played.has_value();
  });
}

}  // namespace chuhe
