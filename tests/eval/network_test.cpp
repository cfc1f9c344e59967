#include <random>

#include "core/legal_moves.hpp"
#include "engines/network_file.hpp"
#include "eval/network/network_evaluator.hpp"
#include "platform/checksummed_format.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {

namespace {

// Of any shape, with weights over their whole range, so that units are clipped at both ends.
Network random_network(const NetworkShape& shape) {
  std::mt19937_64 random(shape.width);
  const auto fill = [&random](AlignedVector<std::int16_t>& numbers, int largest) {
    for (std::int16_t& number : numbers) number = static_cast<std::int16_t>(random() % (2 * largest + 1) - largest);
  };
  Network network(shape);
  fill(network.hidden_weights, 60);
  fill(network.hidden_biases, 200);
  fill(network.output_weights, Network::kLargestOutputWeight);
  fill(network.output_biases, 50);
  fill(network.activity_weights, 40);
  return network;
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
    for (const NetworkShape shape :
         {NetworkShape{64, 1, false}, {64}, {192, 4}, {1024}, {64, 1, true, true}, {128, 1, true, true}}) {
      SCOPED_TRACE(fmt::format("{} at width {}", name_of(instructions), shape.width));
      expect_carried_forward_to_equal_made_afresh(random_network(shape), instructions);
    }
  }
}

// All 2,048 units are fully on, each with a weight of -127/64, and an output of one is worth 2.
TEST(Network, TheLargestSumFits) {
  Network network = random_network({NetworkShape::kMaxWidth});
  network.score_unit = 2;
  std::ranges::fill(network.hidden_weights, 0);
  std::ranges::fill(network.hidden_biases, 300);
  std::ranges::fill(network.output_weights, -127);
  std::ranges::fill(network.output_biases, 0);
  for (const InstructionSet instructions : usable_instruction_sets()) {
    EXPECT_EQ(NetworkEvaluator(network, instructions)(Game()), Score(-2048 * 127 / 64 * 2));
  }
}

TEST(Network, WithMirroredInputsAnyWeightsAreBlindToColourAndWing) {
  const Network network = random_network({128, 4, true, true});
  for (const Position& position : random_positions(22, 300)) {
    const Score value = evaluate(network, position.board());
    ASSERT_EQ(evaluate(network, position.board().mirrored()), value) << to_fen(position);
    ASSERT_EQ(evaluate(network, position.board().colours_swapped()), value) << to_fen(position);
  }
}

TEST(Network, APositionMetAgainGetsItsOwnValue) {
  NetworkEvaluator evaluator(Network::builtin());
  const std::vector<Position> positions = random_positions(23, 1000);
  for (int pass = 0; pass < 2; ++pass) {
    for (const Position& position : positions) {
      ASSERT_EQ(evaluator(Game(position)), evaluate(Network::builtin(), position.board())) << to_fen(position);
    }
  }
}

TEST(Network, KnowsWhatAChariotIsWorth) {
  EXPECT_GT(evaluate(Network::builtin(), board_of("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w")),
            Score(300));
}

// The file was put together from the documented layout. One hidden unit is fully on, with a weight of one, which is
// worth 320; the output's bias adds 37.
TEST(Network, Version1StillOpens) {
  const auto network = Network::parse(read_file(kSourceDir + "/tests/fixtures/version-1.net"));
  EXPECT_EQ(evaluate(*network, Position::start().board()), Score(357));
}

TEST(Network, TheWidestFileLoadsAndItsNameFollowsEveryWeight) {
  Network network = random_network({NetworkShape::kMaxWidth, NetworkShape::kInputBuckets});
  const Scratch scratch;
  EXPECT_EQ(read_network_file(scratch.write("wide.net", network.serialise()))->name(), network.name());
  const std::string before = network.name();
  ++network.output_biases.back();
  EXPECT_NE(network.name(), before);
}

TEST(Network, TheTrainersOwnFilePointsToTheNetwork) {
  const Scratch scratch;
  EXPECT_THAT(read_network_file(scratch.write("new.net.floats", "CHUHECKP")).error().english, EndsWith("is new.net"));
}

// The program does not verify them when it starts.
TEST(Network, TheFilesInsideTheProgramAreWhole) {
  EXPECT_EQ(read_network_file(kSourceDir + "/eval/network/builtin.net")->name(), Network::builtin().name());
  EXPECT_EQ(read_network_file(kSourceDir + "/eval/network/modest.net")->name(), Network::modest().name());
}

TEST(Network, AFileReadsBackTheSameAndABadOneSaysWhy) {
  const std::string bytes = Network::builtin().serialise();
  EXPECT_EQ(Network::parse(bytes)->serialise(), bytes);
  const auto error_with = [&](std::size_t at, char byte) {
    return Network::parse(std::string(bytes).replace(at, 1, 1, byte)).error().english;
  };
  EXPECT_THAT(error_with(0, 'X'), HasSubstr("not a chuhe network"));
  EXPECT_THAT(error_with(8, 3), HasSubstr("version 3"));
  EXPECT_THAT(Network::parse(with_checksum(bytes.substr(0, 12) + std::string("A\0\0\0", 4))).error().english,
              HasSubstr("width of 65"));
  EXPECT_THAT(error_with(999, static_cast<char>(~bytes[999])), HasSubstr("damaged"));
  EXPECT_THAT(Network::parse(bytes.substr(0, 5000)).error().english, HasSubstr("cut short"));
}

}  // namespace chuhe
