#include "train/comparisons.hpp"

#include "support/positions.hpp"
#include "train/network_trainer.hpp"

namespace chuhe {

namespace {

// These tests use the modest network, since it never changes.
std::vector<MoveComparison> comparisons_of(const std::vector<std::string>& games, int threads = 1) {
  ChosenMoves moves;
  for (const std::string& game : games) moves.add(game_of(game));
  TbbExecutor executor(threads);
  return *moves.compare(Network::modest(), executor, [](double) { return true; });
}

}  // namespace

TEST(Comparisons, PutTheChosenMoveFirstAndLeaveOutBlunders) {
  const std::vector<MoveComparison> comparisons = comparisons_of({"startpos moves c3c4"});
  ASSERT_EQ(comparisons.size(), 1U);
  EXPECT_TRUE(comparisons[0].outcomes[0].unpacked() == board_of("startpos moves c3c4"));
  EXPECT_THAT(comparisons[0].outcomes.size(), AllOf(Gt(10U), Le(44U)));
  // The chariot goes where the other takes it.
  EXPECT_THAT(comparisons_of({"r3k4/4a4/9/9/9/9/9/9/4A4/1R2K4 w moves b0a0"}), IsEmpty());
}

TEST(Comparisons, CountAMoveThatIsOftenPlayedLessAndLess) {
  EXPECT_EQ(comparisons_of(std::vector<std::string>(15, "startpos moves c3c4"), 2).size(), 4U);
}

TEST(Comparisons, TeachANetworkToPreferTheChosenMove) {
  const std::vector<MoveComparison> comparisons = comparisons_of({"startpos moves a3a4"});
  const auto better_rivals = [&](const FloatNetwork& network) {
    const auto value = [&](const PackedBoard& outcome) {
      const Board board = outcome.unpacked();
      return network.evaluate(board) * (board.side_to_move() == Side::red ? 1.0F : -1.0F);
    };
    const std::vector<PackedBoard>& outcomes = comparisons[0].outcomes;
    return std::ranges::count_if(outcomes, [&](const PackedBoard& rival) { return value(rival) > value(outcomes[0]); });
  };
  TrainingState state({.shape = Network::modest().shape, .epochs = 40});
  state.network.inherit(FloatNetwork(Network::modest()));
  ASSERT_GT(better_rivals(state.network), 3);
  NetworkTrainer trainer(std::move(state), 1, comparisons);
  const SampleList samples(40, NetworkSample(Position::start().board(), 0.55F));
  while (!trainer.state().is_finished()) trainer.run_epoch(samples, {});
  EXPECT_EQ(better_rivals(trainer.state().network), 0);
}

}  // namespace chuhe
