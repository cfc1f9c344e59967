#include "search/quick_mate.hpp"

#include "core/rules/judge.hpp"
#include "engines/skill.hpp"
#include "search/searcher.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// Red gives its pawn away to draw the general up, and mates from behind.
constexpr const char* kMateBySacrifice = "3a1k3/9/4P4/p5p1p/9/7R1/P1P1r1P1c/4C4/3K5/9 w";

std::vector<std::pair<std::string, Score>> summary_of(const std::vector<Line>& lines) {
  std::vector<std::pair<std::string, Score>> summary;
  for (const Line& line : lines) summary.emplace_back(to_iccs(line.moves.front()), line.score);
  return summary;
}

}  // namespace

TEST(QuickMate, IsAnnouncedFromTheFirstDepthWithALineThatMates) {
  Game game = game_of(kMateBySacrifice);
  std::optional<Line> first;
  Searcher(4, 1).search({.game = game, .limits = {.nodes = 20'000}}, {}, [&](const Analysis& so_far) {
    if (!first) first = so_far.lines.front();
  });
  ASSERT_EQ(first->depth, 1);
  EXPECT_EQ(first->score, Score::mate_in(5));
  const Side attacker = game.position().side_to_move();
  for (const Move move : first->moves) game.play(move);
  EXPECT_EQ(judge(game, {}), (Verdict{Termination::checkmate, attacker}));
}

TEST(QuickMate, BeginsWithOneOfTheCandidates) {
  // One chariot mates at once, and the other drives the general up the palace first.
  const SearchRequest request{.game = game_of("4k4/R8/1R7/9/9/9/9/9/9/3K5 w"),
                              .limits = {.depth = 20, .nodes = 80'000}};
  EXPECT_EQ(find_quick_mate(request, std::array{move_of("a8a9"), move_of("b7b9")}, {}).value().score,
            Score::mate_in(1));
  const Line longer = find_quick_mate(request, std::array{move_of("a8a9")}, {}).value();
  EXPECT_EQ(longer.moves.front(), move_of("a8a9"));
  EXPECT_EQ(longer.score, Score::mate_in(5));
  EXPECT_FALSE(find_quick_mate(request, std::array{move_of("b7b6")}, {}));
}

TEST(QuickMate, IsNotForAGameOnAClockOrAWeakLevel) {
  SearchRequest request{.game = game_of(kMateBySacrifice)};
  const std::array moves{move_of("h4h9")};
  EXPECT_TRUE(find_quick_mate(request, moves, {}));
  EXPECT_FALSE(find_quick_mate(Skill(19).weakened(request), moves, {}));
  request.limits.clocks.emplace();
  EXPECT_FALSE(find_quick_mate(request, moves, {}));
}

TEST(QuickMate, EndsASearchForAMateOfThatLength) {
  const Analysis analysis = Searcher(4, 1).search({.game = game_of(kMateBySacrifice), .limits = {.mate = 3}});
  EXPECT_EQ(analysis.lines.front().score, Score::mate_in(5));
  EXPECT_EQ(analysis.depth(), 1);
}

TEST(QuickMate, IsFoundBehindACrushingScoreThoughAMoveIsQuiet) {
  // The chariot waits a move, and mates on the back rank whichever way the general steps.
  SearchRequest request{.game = game_of("4k4/R8/1R7/9/9/9/9/9/9/3K5 w"), .limits = {.nodes = 20'000}};
  const auto behind = [&](int score) { return find_mate_behind(request, {{move_of("b7b6")}, Score(score)}, {}); };
  EXPECT_EQ(behind(2000).value().moves.front(), move_of("b7b6"));
  EXPECT_EQ(behind(2000).value().score, Score::mate_in(3));
  request.limits.time = Milliseconds(10'000);
  EXPECT_FALSE(behind(2000));
}

TEST(QuickMate, IsFoundBehindAModestScoreOnlyAfterACheckOrAThreatOfMate) {
  const auto behind = [](const char* fen, const char* move, int score) {
    return find_mate_behind({.game = game_of(fen), .limits = {.nodes = 400'000}}, {{move_of(move)}, Score(score)}, {});
  };
  const char* two_chariots = "4k4/R8/1R7/9/9/9/9/9/9/3K5 w";
  EXPECT_EQ(behind(two_chariots, "b7b6", 50).value().score, Score::mate_in(3));
  EXPECT_TRUE(behind(two_chariots, "a8a9", 50));
  // The general's step gives no check and threatens none that mates.
  const char* lone_pawn = "5k3/9/4P4/9/9/9/9/9/9/3K5 w";
  EXPECT_TRUE(behind(lone_pawn, "d0e0", 2000));
  EXPECT_FALSE(behind(lone_pawn, "d0e0", 50));
}

TEST(QuickMate, ReachesTheListenerWhenTheSearchHasMissedIt) {
  // Red's third move, which takes the advisor on e8, gives no check.
  Game game = game_of("2bakab2/9/9/7R1/9/9/2R6/9/8N/3K5 w");
  Line last;
  Score before_last;
  const Analysis analysis = Searcher(4, 1).search(
      {.game = game, .limits = {.depth = 7}, .network = &Network::modest()}, {},
      [&](const Analysis& so_far) { before_last = std::exchange(last, so_far.lines.front()).score; });
  EXPECT_EQ(analysis.lines.front().moves, last.moves);
  EXPECT_TRUE(before_last.is_estimate());
  EXPECT_EQ(last.score, Score::mate_in(7));
  for (const Move move : last.moves) game.play(move);
  EXPECT_EQ(judge(game, {}), (Verdict{Termination::checkmate, Side::red}));
}

TEST(QuickMate, TakesItsPlaceAmongTheLines) {
  using testing::Pair;
  const auto after_adding = [](const char* move, int plies) {
    std::vector<Line> lines{
        {{move_of("a0a1")}, Score::mate_in(3)}, {{move_of("b0c2")}, Score(50)}, {{move_of("h2e2")}, Score(10)}};
    add_mate(lines, {{move_of(move)}, Score::mate_in(plies)});
    return summary_of(lines);
  };
  EXPECT_THAT(after_adding("i0i1", 1),
              ElementsAre(Pair("i0i1", Score::mate_in(1)), Pair("a0a1", Score::mate_in(3)), Pair("b0c2", Score(50))));
  EXPECT_THAT(after_adding("b0c2", 5),
              ElementsAre(Pair("a0a1", Score::mate_in(3)), Pair("b0c2", Score::mate_in(5)), Pair("h2e2", Score(10))));
  EXPECT_THAT(after_adding("a0a1", 5),
              ElementsAre(Pair("a0a1", Score::mate_in(3)), Pair("b0c2", Score(50)), Pair("h2e2", Score(10))));
}

}  // namespace chuhe
