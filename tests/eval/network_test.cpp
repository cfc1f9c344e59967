#include <random>

#include "core/legal_moves.hpp"
#include "eval/network/kernels.hpp"
#include "eval/network/network_evaluator.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(Network, CarriedForwardEqualsMadeAfresh) {
  std::mt19937_64 random(21);
  NetworkEvaluator evaluator(Network::builtin());
  Game game;
  for (int step = 0; step < 5000; ++step) {
    const MoveList moves = legal_moves(game.position().board());
    if (moves.empty() || (game.plies() > 0 && random() % 5 < 2)) {
      game.undo();
    } else if (random() % 10 == 0 && !game.position().in_check()) {
      game.pass();
    } else {
      game.play(moves[static_cast<int>(random() % moves.size())]);
    }
    if (step % 100 > 70 || random() % 2 == 0) continue;  // it must also catch up over plies that it was not asked about
    ASSERT_EQ(evaluator(game), evaluate(Network::builtin(), game.position().board())) << to_fen(game.position());
  }
}

TEST(Network, TheVectorKernelEqualsItsPortableTwin) {
  std::mt19937_64 random(22);
  std::vector<std::int16_t> view(Network::kMaxWidth, 255);
  std::vector<std::int16_t> weights(Network::kMaxWidth, -127);
  EXPECT_EQ(squared_sum(256, view.data(), weights.data()), -255 * 255 * 127 * 256);
  for (int round = 0; round < 200; ++round) {
    for (std::int16_t& value : view) value = static_cast<std::int16_t>(random() % 600 - 200);
    for (std::int16_t& weight : weights) weight = static_cast<std::int16_t>(random() % 255 - 127);
    const int width = Network::kWidthStep * (1 + round % 4);
    ASSERT_EQ(squared_sum(width, view.data(), weights.data()),
              portable::squared_sum(width, view.data(), weights.data()));
  }
}

TEST(Network, IsBlindToColourAndKnowsWhatAChariotIsWorth) {
  for (const Position& position : random_positions(23, 200)) {
    ASSERT_EQ(evaluate(Network::builtin(), position.board()),
              evaluate(Network::builtin(), position.board().colours_swapped()));
  }
  EXPECT_GT(evaluate(Network::builtin(), board_of("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w")),
            Score(300));
}

TEST(Network, AFileReadsBackTheSameAndABadOneSaysWhy) {
  const std::string bytes = Network::builtin().serialise();
  EXPECT_EQ(Network::parse(bytes)->serialise(), bytes);
  const auto error_with = [&](std::size_t at, char byte) {
    return Network::parse(std::string(bytes).replace(at, 1, 1, byte)).error().english;
  };
  EXPECT_THAT(error_with(0, 'X'), HasSubstr("not a chuhe network"));
  EXPECT_THAT(error_with(8, 2), HasSubstr("version 2"));
  EXPECT_THAT(error_with(12, 65), HasSubstr("width of 65"));
  EXPECT_THAT(error_with(999, static_cast<char>(~bytes[999])), HasSubstr("damaged"));
  EXPECT_THAT(Network::parse(bytes.substr(0, 5000)).error().english, HasSubstr("5000 bytes"));
}

}  // namespace chuhe
