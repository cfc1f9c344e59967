#include "train/network_trainer.hpp"

#include "eval/network/network_evaluator.hpp"
#include "support/positions.hpp"
#include "train/expected_score.hpp"
#include "train/sampling.hpp"

namespace chuhe {

namespace {

std::vector<NetworkSample> valued_by_chariots(const std::vector<Position>& positions) {
  std::vector<NetworkSample> samples;
  for (const Position& position : positions) {
    const Board& board = position.board();
    const int lead = board.count(board.side_to_move(), PieceType::chariot) -
                     board.count(opponent(board.side_to_move()), PieceType::chariot);
    samples.emplace_back(board, expected_score(200.0F * lead));
  }
  return samples;
}

}  // namespace

TEST(FloatNetwork, ItsGradientIsTheSlopeOfItsError) {
  FloatNetwork network(128, 1);
  const NetworkSample sample(board_of("startpos moves h2e2 h9g7 e2e6"), 0.9F);
  AlignedVector<float> gradient(network.parameters().size());
  network.add_gradient(sample, false, gradient);
  const auto error_at = [&](float& parameter, float value) {
    const float kept = std::exchange(parameter, value);
    const double error = std::pow(expected_score(network.evaluate(sample)) - sample.target, 2);
    parameter = kept;
    return error;
  };
  int slopes = 0;
  for (std::size_t index = 0; index < gradient.size(); index += index + 1200 < gradient.size() ? 73 : 1) {
    float& parameter = network.parameters()[index];
    const double measured = (error_at(parameter, parameter + 0.004F) - error_at(parameter, parameter - 0.004F)) / 0.008;
    ASSERT_NEAR(gradient[index], measured, 2e-4) << index;
    slopes += std::abs(measured) > 2e-3 ? 1 : 0;
  }
  EXPECT_GT(slopes, 100);
}

TEST(FloatNetwork, LearnsFromAMirroredSampleAsFromTheMirroredBoard) {
  const FloatNetwork network(64, 1);
  const Board board = board_of("startpos moves h2e2 h9g7 e2e6");
  AlignedVector<float> by_flag(network.parameters().size());
  AlignedVector<float> by_board(by_flag);
  network.add_gradient({board, 0.9F}, true, by_flag);
  network.add_gradient({board.mirrored(), 0.9F}, false, by_board);
  EXPECT_THAT(by_flag, Contains(Ne(0)));
  for (std::size_t index = 0; index < by_flag.size(); ++index) ASSERT_NEAR(by_flag[index], by_board[index], 1e-5);
}

TEST(NetworkSamples, KeepAGameOnOneSideOfTheSplitWithEachMoversResult) {
  NetworkSamples samples(0, 1);
  samples.add({game_of("3k5/9/9/p8/9/9/8P/9/9/4K4 w moves i3i4 a6a5"), {Score(0), Score(0)}, 2});
  EXPECT_NE(samples.played.empty(), samples.held_out.empty());
  EXPECT_THAT(samples.played.empty() ? samples.held_out : samples.played,
              ElementsAre(Field(&NetworkSample::target, 1), Field(&NetworkSample::target, 0)));
}

TEST(NetworkSamples, LeaveOutTheOpeningChecksCapturesAndMates) {
  const auto is_learnt = [](const std::string& game, Score score = {}) {
    return is_worth_learning({game_of(game), {score}}, 0);
  };
  EXPECT_TRUE(is_learnt("3k5/9/9/p8/9/9/9/9/9/1R2K4 w moves b0b1"));
  EXPECT_FALSE(is_learnt("3k5/9/9/p8/9/9/9/9/9/1R2K4 w moves b0b1", Score::mate_in(9)));
  EXPECT_FALSE(is_learnt("3k5/9/9/1n7/9/9/9/9/9/1R2K4 w moves b0b1"));
  EXPECT_FALSE(is_learnt("3k5/9/9/4r4/9/9/9/9/9/1R2K4 w moves e0f0"));
  EXPECT_FALSE(is_learnt("startpos moves a3a4"));
}

TEST(FloatNetwork, AWiderOneStartsWithItsParentsValues) {
  FloatNetwork wider(Network::kMaxWidth, 1);
  wider.inherit(Network::builtin());
  for (const Position& position : random_positions(25, 100)) {
    ASSERT_NEAR(wider.evaluate({position.board(), 0}), evaluate(Network::builtin(), position.board()).value(), 2);
  }
}

TEST(NetworkTrainer, LearnsToCountChariotsAndSurvivesQuantising) {
  const std::vector<Position> positions = random_positions(24, 300);
  const std::vector<NetworkSample> samples = valued_by_chariots(positions);
  NetworkTrainer trainer(TrainingState({.width = 128, .epochs = 30}), 2);
  const double before = trainer.loss_over(samples);
  while (!trainer.state().is_finished()) trainer.run_epoch(samples, samples);
  EXPECT_LT(trainer.state().losses.back().held_out, before / 3);

  const FloatNetwork& network = trainer.state().network;
  const Network whole = network.quantised();
  for (const Position& position : positions) {
    ASSERT_NEAR(evaluate(whole, position.board()).value(), network.evaluate({position.board(), 0}), 20);
  }
}

TEST(NetworkTrainer, ACheckpointEndsAsAnUnbrokenRunDoes) {
  const std::vector<NetworkSample> samples = valued_by_chariots(random_positions(26, 100));
  NetworkTrainer unbroken(TrainingState({.epochs = 3, .seed = 1ULL << 40U}), 1);
  unbroken.run_epoch(samples, {});
  std::string bytes = unbroken.state().serialise();
  NetworkTrainer resumed(*TrainingState::parse(bytes), 1);
  for (NetworkTrainer* trainer : {&unbroken, &resumed}) {
    while (!trainer->state().is_finished()) trainer->run_epoch(samples, {});
  }
  EXPECT_TRUE(resumed.state().serialise() == unbroken.state().serialise());
  bytes[5000] ^= 1;
  EXPECT_THAT(TrainingState::parse(bytes).error().english, HasSubstr("damaged"));
}

}  // namespace chuhe
