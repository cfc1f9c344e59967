#include "search/root_split.hpp"

#include <map>
#include <random>

#include "core/legal_moves.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// What a search that stops at the edge of its window would say of a move worth `value`.
Line answer_to(const RootTask& task, Score value) {
  return {{task.move}, std::clamp(value, task.window.alpha, task.window.beta), task.window.bound_of(value)};
}

}  // namespace

TEST(RootSplit, LeadersGoToDifferentThreadsAndASpareThreadJoins) {
  const MoveList moves = legal_moves(Position::start().board());
  RootSplit split({moves.begin(), moves.end()}, 2);
  const RootTask first = split.claim();
  const RootTask second = split.claim();
  const RootTask joined = split.claim();
  EXPECT_NE(first.move, second.move);
  ASSERT_EQ(joined.move, first.move);
  split.release(joined, 10, answer_to(joined, Score(5)));
  EXPECT_FALSE(split.is_wanted(first));
  EXPECT_TRUE(split.is_wanted(second));
}

TEST(RootSplit, FindsTheBestMovesInWhateverOrderThreadsFinish) {
  const MoveList moves = legal_moves(Position::start().board());
  std::mt19937_64 random(14);
  for (int round = 0; round < 40; ++round) {
    const int lines = 1 + round % 5;
    RootSplit split({moves.begin(), moves.end()}, lines);
    std::vector<RootTask> running;
    for (int depth = 1; depth <= 6; ++depth, split.deepen()) {
      std::map<int, Score> values;
      std::vector<Score> expected;
      for (const Move move : moves) {
        expected.push_back(values[move.bits()] = Score(static_cast<int>(random() % 600) - 300));
      }
      std::sort(expected.rbegin(), expected.rend());
      while (!split.is_depth_finished()) {
        while (running.size() <= static_cast<std::size_t>(round % 4)) running.push_back(split.claim());
        std::swap(running[random() % running.size()], running.back());
        split.release(running.back(), 1, answer_to(running.back(), values[running.back().move.bits()]));
        running.pop_back();
      }
      for (int rank = 0; const Line& line : split.best_lines()) {
        ASSERT_EQ(line.score, expected[rank++]);
        ASSERT_TRUE(line.score == values[line.moves[0].bits()] && line.depth == depth);
      }
    }
  }
}

}  // namespace chuhe
