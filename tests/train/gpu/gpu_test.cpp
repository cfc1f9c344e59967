#include <random>

#include "core/rules/judge.hpp"
#include "eval/network/network_evaluator.hpp"
#include "support/positions.hpp"
#include "train/gpu/learner.hpp"
#include "train/gpu/warp_search.hpp"

namespace chuhe::gpu {
namespace {

int packed_move(Move move) {
  const auto point = [](Square square) { return 16 * (square.rank() + kBorder) + square.file() + kBorder; };
  return move_of(point(move.from()), point(move.to()));
}

// Its weights are large enough for every unit to matter.
FloatNetwork lively_network(int width) {
  FloatNetwork network({width}, 1);
  std::mt19937_64 random(2);
  for (float& parameter : network.parameters()) parameter += std::uniform_real_distribution(-0.08F, 0.08F)(random);
  return network;
}

WarpSearch::Result think_after(const Game& game, int nodes) {
  static const auto kNetwork = packed(FloatNetwork({PackedNetwork::kWidth}, 1).quantised());
  const auto memory = std::make_unique<WarpSearch::Memory>();
  WarpSearch::Result result{};
  for_each_warp<WarpSearch::Shared>(1, [&](int, WarpSearch::Shared& shared) {
    WarpSearch search(tables(), *kNetwork, shared, *memory, 1);
    search.set_up(packed(game.start().board()));
    for (const Move move : game.moves()) search.play(packed_move(move));
    result = search.think(nodes);
  });
  return result;
}

}  // namespace

TEST(WarpBoard, HasTheLegalMovesOfTheRealOne) {
  for (const Position& position : random_positions(31, 300)) {
    std::array<int, kMaxEntries> entries{};
    std::vector<Move> found;
    const auto history = std::make_unique<History>();
    for_each_warp<WarpBoard::Shared>(1, [&](int, WarpBoard::Shared& shared) {
      WarpBoard board(tables(), shared);
      board.set_up(packed(position.board()));
      const int count = list_moves(board, *history, {.checkers = board.checkers()}, true, entries.data());
      while (const Entry entry = take_best(entries.data(), count, false)) {
        const int victim = board.play(entry.move());
        if ((board.checkers() & lanes_of(board.side())) == 0 && lane() == 0) {
          found.push_back(unpacked_move(entry.move()));
        }
        board.undo(entry.move(), victim);
      }
    });
    const MoveList legal = legal_moves(position.board());
    ASSERT_THAT(found, testing::UnorderedElementsAreArray(legal.begin(), legal.end())) << to_fen(position);
  }
}

TEST(WarpEvaluator, GivesTheValuesOfTheRealOne) {
  const Network network = lively_network(PackedNetwork::kWidth).quantised();
  const auto on_gpu = packed(network);
  const std::vector<Position> positions = random_positions(32, 200);
  WarpEvaluator::Spare spare{};
  std::vector<int> values;
  for_each_warp<WarpSearch::Shared>(1, [&](int, WarpSearch::Shared& shared) {
    WarpBoard board(tables(), shared.board);
    WarpEvaluator evaluator(*on_gpu, shared.evaluator, spare);
    for (const Position& position : positions) {
      board.set_up(packed(position.board()));
      if (const int value = evaluator(board); lane() == 0) values.push_back(value);
    }
  });
  for (std::size_t index = 0; index < positions.size(); ++index) {
    ASSERT_EQ(values[index], evaluate(network, positions[index].board()).value()) << to_fen(positions[index]);
  }
  EXPECT_GT(std::ranges::max(values) - std::ranges::min(values), 100);
}

TEST(WarpSearch, FindsAMateAndKnowsOne) {
  const std::string fen = "4k4/9/9/9/9/9/9/R8/1R7/3K5 w";
  EXPECT_EQ(think_after(game_of(fen), 3000).score, Score::mate_in(3).value());
  const WarpSearch::Result mated = think_after(game_of("4k4/R8/9/9/9/9/9/9/1R7/3K5 w moves b1b9"), 10);
  EXPECT_EQ(mated.move, 0);
  EXPECT_EQ(mated.score, Score::mated_in(0).value());
}

TEST(WarpSearch, JudgesLoops) {
  const auto score_after = [](const std::string& game) { return think_after(game_of(game), 10).score; };
  EXPECT_EQ(score_after("4k4/9/9/9/9/9/9/9/R8/3K5 w moves a1a2 e9f9 a2a1 f9e9"), 0);
  EXPECT_EQ(score_after("4k4/9/9/9/9/9/9/9/5R3/3K5 w moves f1e1 e9f9 e1f1 f9e9"), -kRuleWin);   // checks
  EXPECT_EQ(score_after("4k4/9/9/1c7/9/9/9/9/R8/3K5 w moves a1b1 b6a6 b1a1 a6b6"), -kRuleWin);  // chases
  EXPECT_EQ(score_after("4k4/9/9/c8/9/9/9/9/R8/3K5 b moves a6b6 a1b1 b6a6 b1a1"), kRuleWin);
  EXPECT_EQ(score_after("4k4/9/9/1c6r/9/9/9/9/R8/3K5 w moves a1b1 b6a6 b1a1 a6b6"), 0);  // a defended cannon
}

TEST(GpuTrainer, FindsTheGradientOfThePlainOne) {
  constexpr int kBatchSize = 16;
  FloatNetwork network = lively_network(128);
  for (const Position& position : random_positions(33, 6)) {
    const NetworkSample sample(position.board(), 0.9F);
    Trainer trainer(tables(), trainer_setup(128, kBatchSize, 1), layer_weights(network));
    trainer.add(std::array{packed(sample)});
    trainer.take({.window = 1});
    AlignedVector<float> expected(network.parameters().size());
    const float loss = network.add_gradient(position.board(), sample.target(), expected);
    EXPECT_NEAR(trainer.recent_loss(), loss, 1e-5);
    FloatNetwork found = network;
    set_weights(found, trainer.gradient());
    for (std::size_t index = 0; index < network.head().layers().back().bias_of(kOutputs); ++index) {
      ASSERT_NEAR(found.parameters()[index] / kBatchSize, expected[index], 1e-5) << index;
    }
  }
}

TEST(Learner, PlaysWholeGamesAcrossRoundsAndLearnsFromThem) {
  Learner learner(FloatNetwork({PackedNetwork::kWidth}, 1),
                  {.batch_size = 16, .most_samples = 100, .rate = 0.003F, .window = 1});
  std::string bytes;
  int rounds = 0;
  learner.play(
      {{}, 1, 5, 100, 1, [&](const std::string& more) { bytes += more; }, [&](const auto&) { return ++rounds < 5; }});
  int games = 0;
  const auto skipped = read_training_games(*memory_source(bytes), [&](const TrainingGame& game) {
    ++games;
    const auto verdict = judge(game.game);
    if (verdict && verdict->winner) {
      EXPECT_EQ(game.half_points_of(*verdict->winner), 2);
    }
  });
  EXPECT_EQ(*skipped, 0U);
  EXPECT_GE(games, 3);

  std::vector<double> losses;
  learner.anneal(20, [&] { losses.push_back(learner.recent_loss()); });
  EXPECT_LT(losses.back(), losses.front() / 2);
}

}  // namespace chuhe::gpu
