#include <random>

#include "core/legal_moves.hpp"
#include "core/sealed_format.hpp"
#include "eval/network/kernels.hpp"
#include "eval/network/network_evaluator.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {

namespace {

// Of any width, with weights over their whole range, so that units are clipped at both ends.
Network random_network(int width) {
  std::mt19937_64 random(width);
  const auto layer = [&random](int size, int largest) {
    AlignedVector<std::int16_t> weights(size);
    for (std::int16_t& weight : weights) weight = static_cast<std::int16_t>(random() % (2 * largest + 1) - largest);
    return weights;
  };
  return {width, layer(kPlacementCount * width, 60), layer(width, 200),
          layer(2 * Network::kOutputs * width, Network::kLargestOutputWeight), layer(Network::kOutputs, 50)};
}

void expect_carried_forward_to_equal_made_afresh(const Network& network, InstructionSet instructions) {
  std::mt19937_64 random(21);
  NetworkEvaluator evaluator(network, instructions);
  Game game;
  for (int step = 0; step < 2000; ++step) {
    const MoveList moves = legal_moves(game.position().board());
    if (moves.empty() || (game.plies() > 0 && random() % 5 < 2)) {
      game.undo();
    } else if (random() % 10 == 0 && !game.position().in_check()) {
      game.pass();
    } else {
      game.play(moves[static_cast<int>(random() % moves.size())]);
    }
    if (step % 100 > 70 || random() % 2 == 0) continue;  // it must also catch up over plies that it was not asked about
    ASSERT_EQ(evaluator(game), evaluate(network, game.position().board())) << to_fen(game.position());
  }
}

}  // namespace

TEST(Network, CarriedForwardByEveryKernelEqualsMadeAfreshByTheScalarOne) {
  for (const InstructionSet instructions : usable_instruction_sets()) {
    for (const int width : {64, 128, 192, 256}) {
      SCOPED_TRACE(fmt::format("{} at width {}", name_of(instructions), width));
      expect_carried_forward_to_equal_made_afresh(random_network(width), instructions);
    }
  }
}

TEST(Network, TheLargestSumFits) {
  const std::vector<std::int16_t> view(Network::kMaxWidth, 300);
  const std::vector<std::int16_t> weights(Network::kMaxWidth, -127);
  EXPECT_EQ(ScalarKernel::squared_sum(256, view.data(), weights.data()), std::int64_t{-255} * 255 * 127 * 256);
}

TEST(Network, IsBlindToColourAndKnowsWhatAChariotIsWorth) {
  for (const Position& position : random_positions(23, 200)) {
    ASSERT_EQ(evaluate(Network::builtin(), position.board()),
              evaluate(Network::builtin(), position.board().colours_swapped()));
  }
  EXPECT_GT(evaluate(Network::builtin(), board_of("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w")),
            Score(300));
}

// The file was put together from the documented layout. One hidden unit is fully on, with a weight of one, which is
// worth 320; the output's bias adds 37.
TEST(Network, Version1StillOpens) {
  const auto network = Network::parse(read_file(kSourceDir + "/tests/fixtures/version-1.net"));
  EXPECT_EQ(evaluate(*network, Position::start().board()), Score(357));
}

TEST(Network, AFileReadsBackTheSameAndABadOneSaysWhy) {
  const std::string bytes = Network::builtin().serialise();
  EXPECT_EQ(Network::parse(bytes)->serialise(), bytes);
  const auto error_with = [&](std::size_t at, char byte) {
    return Network::parse(std::string(bytes).replace(at, 1, 1, byte)).error().english;
  };
  EXPECT_THAT(error_with(0, 'X'), HasSubstr("not a chuhe network"));
  EXPECT_THAT(error_with(8, 2), HasSubstr("version 2"));
  EXPECT_THAT(Network::parse(sealed(bytes.substr(0, 12) + std::string("A\0\0\0", 4))).error().english,
              HasSubstr("width of 65"));
  EXPECT_THAT(error_with(999, static_cast<char>(~bytes[999])), HasSubstr("damaged"));
  EXPECT_THAT(Network::parse(bytes.substr(0, 5000)).error().english, HasSubstr("cut short"));
}

}  // namespace chuhe
