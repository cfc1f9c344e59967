#include <random>

#include "core/legal_moves.hpp"
#include "eval/evaluate.hpp"
#include "eval/weights.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "train/rescore.hpp"
#include "train/selfplay.hpp"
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

TEST(WinModelFit, RecoversTheModelThatMadeTheResults) {
  const WinModel truth{260, 120, 60, 100};
  std::mt19937_64 random(20);
  WinModelFit fit;
  for (int game = 0; game < 40'000; ++game) {
    const Score score(16 * static_cast<int>(random() % 61) - 480);
    const int phase = 16 * (game % 2);
    const Odds odds = truth.odds(score, phase);
    fit.add(score, phase, std::discrete_distribution<int>{odds.loss, odds.draw, odds.win}(random));
  }
  EXPECT_THAT(fit.win_model(),
              FieldsAre(DoubleNear(260, 8), DoubleNear(120, 8), DoubleNear(60, 5), DoubleNear(100, 5)));
}

}  // namespace chuhe
