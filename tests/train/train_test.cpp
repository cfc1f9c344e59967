#include <random>
#include <set>

#include "core/rules/judge.hpp"
#include "eval/evaluate.hpp"
#include "eval/weights.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "train/rescore.hpp"
#include "train/selfplay.hpp"
#include "train/starts.hpp"
#include "train/tuner.hpp"
#include "train/win_model_fit.hpp"

namespace chuhe {
namespace {

std::vector<std::string> selfplay_frames(int games, int threads) {
  std::vector<std::string> frames;
  run_selfplay({games, 100, 5, threads, {}, [&frames](const TrainingGame& game) { frames.push_back(serialise(game)); }},
               {});
  return frames;
}

}  // namespace

TEST(TrainingGames, Version1StillOpens) {
  std::vector<TrainingGame> games;
  EXPECT_EQ(*read_training_games(*source_of(read_file(kSourceDir + "/tests/fixtures/version-1.games")),
                                 [&](const auto& game) { games.push_back(game); }),
            0U);
  ASSERT_THAT(games, SizeIs(1));
  EXPECT_THAT(names_of(games[0].game.moves()), ElementsAre("h2e2", "h9g7"));
  EXPECT_THAT(games[0].scores, ElementsAre(Score(30), Score(-25)));
  EXPECT_EQ(games[0].red_half_points, 2);
}

TEST(TrainingGames, AKilledRunSpoilsOnlyTheGameThatItWasWriting) {
  const auto frames = selfplay_frames(3, 1);
  std::vector<std::string> read;
  const auto skipped = read_training_games(*source_of(frames[0] + frames[1].substr(0, 50) + frames[2], 7),
                                           [&](const auto& game) { read.push_back(serialise(game)); });
  EXPECT_THAT(read, ElementsAre(frames[0], frames[2]));
  EXPECT_EQ(*skipped, 50U);
}

TEST(Selfplay, TheSeedFixesTheGamesAtAnyThreadCount) {
  EXPECT_THAT(selfplay_frames(6, 3), UnorderedElementsAreArray(selfplay_frames(6, 1)));
}

TEST(Rescorer, ScoresEachMoveForItsMover) {
  std::vector<TrainingGame> games{{game_of("1nbakabnr/9/9/p1p1p1p1p/9/9/P1P1P1P1P/9/9/RNBAKABNR w moves a3a4 a6a5")}};
  Rescorer(&Network::builtin(), 300, 2).rescore(games);
  EXPECT_THAT(games[0].scores, ElementsAre(Gt(Score(300)), Lt(Score(-300))));
}

TEST(Tuner, ModelsTheEvaluationThatItFits) {
  Tuner tuner(kWeights);
  for (const Position& position : random_positions(19, 500)) {
    ASSERT_NEAR(tuner.evaluate(position.board()),
                evaluate(position.board()).flipped_for(position.side_to_move()).value(), 2)
        << to_fen(position);
  }
}

TEST(Tuner, LearnsFromNothingThatAChariotIsWorthHaving) {
  Tuner tuner(std::array<Weight, kWeightCount>{});
  const Game start = game_of("1nbakabnr/9/9/p1p1p1p1p/9/9/P1P1P1P1P/9/9/RNBAKABNR w");
  for (const Move move : legal_moves(start.position().board())) {
    for (const char* reply : {"a6a5", "c6c5", "e6e5", "g6g5", "i6i5"}) {
      TrainingGame won{start, {Score(900), Score(-900)}, 2};
      won.game.play(move);
      won.game.play(move_of(reply));
      tuner.add(won);
    }
  }
  const double before = tuner.held_out_loss();
  for (int epoch = 0; epoch < 50; ++epoch) tuner.run_epoch(epoch / 50.0);
  EXPECT_LT(tuner.held_out_loss(), before / 2);
  EXPECT_GT(tuner.weights()[kFirstWeight[Feature::material] + 3].opening(), 0);
}

TEST(Starts, AreOpenVariedAndOftenEndings) {
  const auto chariots_ahead = [](const Position& position) {
    return Score(300 * (position.board().count(Side::red, PieceType::chariot) -
                        position.board().count(Side::black, PieceType::chariot)));
  };
  std::set<Key> seen;
  int endings = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Position start = random_start({}, seed, chariots_ahead);
    const bool is_ending = start.board().attacking_pieces(Side::red).count() <= 4;
    ASSERT_FALSE(judge(Game(start))) << to_fen(start);
    ASSERT_TRUE(is_ending || chariots_ahead(start) == Score(0)) << to_fen(start);
    endings += is_ending ? 1 : 0;
    seen.insert(start.key());
  }
  EXPECT_THAT(seen, SizeIs(200));
  EXPECT_THAT(endings, AllOf(Gt(30), Lt(80)));
}

TEST(WinModelFit, RecoversTheModelThatMadeTheResults) {
  const WinModel truth{{-0.5, 0.6, 1.2, 0.5, 0.9, -1, -0.7, 0, 0.3, 0.1, 0, 0, 0, 0, -0.2, -1, -0.8}};
  const std::vector<Position> positions = random_positions(20, 200);
  std::mt19937_64 random(20);
  WinModelFit fit;
  for (int game = 0; game < 20'000; ++game) {
    const Score score(static_cast<int>(random() % 801) - 400);
    const Board& board = positions[game % positions.size()].board();
    const auto stall = static_cast<double>(random() % 2);
    const Odds odds = truth.odds(score, board, board.side_to_move(), stall);
    fit.add(score, board, std::discrete_distribution<int>{odds.loss, odds.draw, odds.win}(random), stall);
  }
  const WinModel model = fit.win_model();
  double error = 0;
  for (const Position& position : positions) {
    error += std::abs(model.odds(Score(150), position.board(), Side::red).win -
                      truth.odds(Score(150), position.board(), Side::red).win);
  }
  EXPECT_LT(error / 200, 0.02);
  EXPECT_NEAR(model.weights.back(), -0.8, 0.15);
}

TEST(WinModelFit, RecoversTheSpreadOfExpectedPoints) {
  WinModelFit fit;
  // Three points in four are odds of 3, which a spread of 182 gives to a score of 200.
  for (const int half_points : {2, 1}) fit.add(Score(200), Position::start().board(), half_points);
  EXPECT_NEAR(fit.points_spread(), 200 / std::log(3), 0.2);
}

}  // namespace chuhe
