#include "train/network_trainer.hpp"

#include "eval/network/network_evaluator.hpp"
#include "support/positions.hpp"
#include "train/expected_score.hpp"

namespace chuhe {

TEST(FloatNetwork, ItsGradientIsTheSlopeOfItsError) {
  FloatNetwork network(64, 1);
  const NetworkSample sample(board_of("startpos moves h2e2 h9g7 e2e6"), 0.9F);
  std::vector<float> gradient(network.parameters().size());
  network.add_gradient(sample, false, gradient);
  const auto error_at = [&](float& parameter, float value) {
    const float kept = std::exchange(parameter, value);
    const double error = std::pow(expected_score(network.evaluate(sample)) - sample.target, 2);
    parameter = kept;
    return error;
  };
  int slopes = 0;
  for (std::size_t index = 0; index < gradient.size(); index += index + 600 < gradient.size() ? 37 : 1) {
    float& parameter = network.parameters()[index];
    const double measured = (error_at(parameter, parameter + 0.004F) - error_at(parameter, parameter - 0.004F)) / 0.008;
    ASSERT_NEAR(gradient[index], measured, 2e-4) << index;
    slopes += std::abs(measured) > 2e-3 ? 1 : 0;
  }
  EXPECT_GT(slopes, 100);
}

TEST(NetworkTrainer, LearnsToCountChariotsAndSurvivesQuantising) {
  const std::vector<Position> positions = random_positions(24, 300);
  std::vector<NetworkSample> samples;
  for (const Position& position : positions) {
    const Board& board = position.board();
    const int lead = board.count(board.side_to_move(), PieceType::chariot) -
                     board.count(opponent(board.side_to_move()), PieceType::chariot);
    samples.emplace_back(board, expected_score(200.0F * lead));
  }
  NetworkTrainer trainer(128, 1, 2);
  const double before = trainer.loss_over(samples);
  for (int epoch = 0; epoch < 30; ++epoch) trainer.run_epoch(samples, epoch / 30.0);
  EXPECT_LT(trainer.loss_over(samples), before / 3);

  const Network whole = trainer.network().quantised();
  for (const Position& position : positions) {
    ASSERT_NEAR(evaluate(whole, position.board()).value(), trainer.network().evaluate({position.board(), 0}), 20);
  }
}

}  // namespace chuhe
