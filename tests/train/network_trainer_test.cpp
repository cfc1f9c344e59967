#include "train/network_trainer.hpp"

#include <bit>

#include "eval/network/network_evaluator.hpp"
#include "platform/checksummed_format.hpp"
#include "support/positions.hpp"
#include "train/expected_score.hpp"
#include "train/sampling.hpp"

namespace chuhe {

namespace {

SampleList valued_by_chariots(const std::vector<Position>& positions) {
  SampleList samples;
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
  constexpr float kTarget = 0.9F;
  const Board board = board_of("startpos moves h2e2 h9g7 e2e6 a6a5 e0e1");
  for (const NetworkShape shape : {NetworkShape{128}, {128, 4}, {128, 1, true, true}}) {
    FloatNetwork network(shape, 1);
    AlignedVector<float> gradient(network.parameters().size());
    network.add_gradient(board, kTarget, gradient);
    network.share_gradient(gradient);
    const auto error_at = [&](float& parameter, float value) {
      const float kept = std::exchange(parameter, value);
      network.settle();
      const double expected = expected_score(network.evaluate(board));
      parameter = kept;
      const double cross_entropy = -kTarget * std::log(expected) - (1 - kTarget) * std::log(1 - expected);
      return std::pow(expected - kTarget, 2) + 0.03 * cross_entropy;
    };
    int slopes = 0;
    for (std::size_t index = 0; index < gradient.size(); index += gradient[index] == 0 && index % 7001 != 0 ? 1 : 37) {
      if (gradient[index] == 0 && index % 7001 != 0) continue;
      float& parameter = network.parameters()[index];
      const double here = error_at(parameter, parameter);
      const double above = (error_at(parameter, parameter + 0.002F) - here) / 0.002;
      const double below = (here - error_at(parameter, parameter - 0.002F)) / 0.002;
      // A unit may be clipped on one side.
      const double measured = std::clamp<double>(gradient[index], std::min(above, below), std::max(above, below));
      ASSERT_NEAR(gradient[index], measured, 2e-4) << index;
      slopes += std::abs(measured) > 2e-3 ? 1 : 0;
    }
    EXPECT_GT(slopes, 100);
  }
}

TEST(NetworkSample, UnpacksToTheBoardAndTargetThatWerePacked) {
  for (const Position& position : random_positions(27, 300)) {
    const NetworkSample sample(position.board(), 0.3F);
    ASSERT_TRUE(sample.board() == position.board()) << to_fen(position);
    ASSERT_NEAR(sample.target(), 0.3, 1e-4);
  }
}

// 160 stands for 73.1% of the points. With 40 of 120 plies counted, the search gave five sixths of that.
TEST(NetworkSamples, UndoTheDampingAndLookAheadToTheResult) {
  const auto first_target = [](const std::string& counter, Score score, TargetMix mix) {
    NetworkSamples samples(0, mix);
    samples.add({game_of("3k5/9/9/p8/9/9/8P/9/9/4K4 w - - " + counter + " 30 moves i3i4 a6a5"), {score, Score(0)}, 2});
    return (samples.played.empty() ? samples.held_out : samples.played).back().target();
  };
  EXPECT_NEAR(first_target("40", Score(134), {0, 0}), 0.731, 0.002);
  EXPECT_NEAR(first_target("0", Score(160), {.result_share = 0, .look_ahead = 0.5F}), 0.731 / 2 + 0.5 / 4 + 1.0 / 4,
              0.002);
}

TEST(NetworkSamples, KeepAGameOnOneSideOfTheSplitWithEachMoversResult) {
  NetworkSamples samples(0, {.result_share = 1});
  samples.add({game_of("3k5/9/9/p8/9/9/8P/9/9/4K4 w moves i3i4 a6a5"), {Score(0), Score(0)}, 2});
  EXPECT_NE(samples.played.empty(), samples.held_out.empty());
  EXPECT_THAT(samples.played.empty() ? samples.held_out : samples.played,
              ElementsAre(Property(&NetworkSample::target, testing::FloatNear(0, 0.001F)),
                          Property(&NetworkSample::target, testing::FloatNear(1, 0.001F))));
}

// 640 stands for 98.2% of the points.
TEST(NetworkSamples, TakeAGameThatWasGivenUpForItsLastScore) {
  NetworkSamples samples(0, {.result_share = 1});
  samples.add({game_of("3k5/9/9/p8/9/9/8P/9/9/4K4 w moves i3i4"), {Score(640)}, 2});
  EXPECT_NEAR((samples.played.empty() ? samples.held_out : samples.played).back().target(), 0.982, 0.001);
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
  const FloatNetwork parent({128}, 2);
  FloatNetwork wider({NetworkShape::kMaxWidth, NetworkShape::kInputBuckets, true, true}, 1);
  wider.inherit(parent);
  for (const Position& position : random_positions(25, 100)) {
    ASSERT_NEAR(wider.evaluate(position.board()), parent.evaluate(position.board()), 0.01);
  }
}

TEST(FloatNetwork, AWiderOnesFurtherUnitsStartNearItsParents) {
  const Network& parent = Network::modest();
  NetworkShape shape = parent.shape;
  shape.width *= 2;
  FloatNetwork wider(shape, 1);
  wider.inherit(FloatNetwork(parent));
  const Network grown = wider.quantised();
  int differing = 0;
  for (std::size_t index = 0; index < parent.hidden_weights.size(); ++index) {
    const std::size_t further = index + (index / parent.shape.width + 1) * parent.shape.width;
    ASSERT_NEAR(grown.hidden_weights[further], parent.hidden_weights[index], 14) << index;
    differing += grown.hidden_weights[further] != parent.hidden_weights[index] ? 1 : 0;
  }
  EXPECT_GT(differing, 0);
}

TEST(FloatNetwork, TakesAStoredNetworksWeightsAndGivesThemBack) {
  const Network stored = FloatNetwork({128}, 2).quantised();
  EXPECT_TRUE(FloatNetwork(stored).quantised().serialise() == stored.serialise());
}

TEST(NetworkTrainer, LearnsToCountChariotsAndSurvivesQuantising) {
  const std::vector<Position> positions = random_positions(24, 300);
  const SampleList samples = valued_by_chariots(positions);
  NetworkTrainer trainer(TrainingState({.shape = {128, 4, true, true}, .epochs = 60, .rates = {.first = 0.01F}}), 2);
  const double before = trainer.loss_over(samples);
  while (!trainer.state().is_finished()) trainer.run_epoch(samples, samples);
  EXPECT_LT(trainer.state().losses.back().held_out, before / 3);

  const FloatNetwork& network = trainer.state().network;
  const Network whole = network.quantised();
  for (const Position& position : positions) {
    ASSERT_NEAR(evaluate(whole, position.board()).value(), network.evaluate(position.board()), 12);
  }
}

TEST(NetworkTrainer, ACheckpointEndsAsAnUnbrokenRunDoes) {
  const SampleList samples = valued_by_chariots(random_positions(26, 100));
  NetworkTrainer unbroken(
      TrainingState(
          {.shape = {64, 4}, .epochs = 3, .seed = 1ULL << 40U, .rates = {RateSchedule::Curve::linear, 0.002F, 0.001F}}),
      1);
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

// The bytes follow the documented layout. One hidden unit is fully on, with a weight of one, which is worth 320.
TEST(Checkpoint, Version1StillOpensAndGoesOn) {
  constexpr int kParameters = 701 * 64 + 4;
  std::vector<float> floats(2 + 3 * kParameters);
  floats[0] = 0.25F;
  floats[2 + 692 * 64] = 1;
  floats[2 + (693 + 2 * 3) * 64] = 1;
  floats[2 + kParameters + 5] = 0.5F;
  std::string bytes = "CHUHECKP";
  for (const int number : {1, 64, 3, 7, 0, 12345, 9, 1}) put_number(bytes, number, 4);
  for (const float value : floats) put_number(bytes, std::bit_cast<std::uint32_t>(value), 4);
  put_number(bytes, fnv1a(bytes), 4);

  const auto state = TrainingState::parse(bytes);
  ASSERT_TRUE(state);
  EXPECT_EQ(state->network.evaluate(Position::start().board()), 320);
  EXPECT_EQ(state->momentum[5], 0.5F);
  EXPECT_EQ(state->steps, 9U);
  EXPECT_THAT(state->losses, ElementsAre(Field(&EpochLoss::training, 0.25F)));
  EXPECT_TRUE(state->continues({.epochs = 3, .seed = 7, .samples_fingerprint = 99}));
  EXPECT_FALSE(state->continues({.epochs = 4, .seed = 7, .samples_fingerprint = 99}));
}

TEST(RateSchedule, GoesFromTheFirstRateToTheLast) {
  EXPECT_FLOAT_EQ((RateSchedule{RateSchedule::Curve::linear, 5, 1}.at(0.25)), 4);
  EXPECT_FLOAT_EQ((RateSchedule{RateSchedule::Curve::cosine, 5, 1}.at(1.0 / 3)), 4);
  EXPECT_FLOAT_EQ((RateSchedule{RateSchedule::Curve::cosine, 5, 1}.at(1)), 1);
}

}  // namespace chuhe
