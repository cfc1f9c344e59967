#include "search/perft/perft.hpp"

#include "core/legal_moves.hpp"
#include "core/text/words.hpp"
#include "search/perft/suite.hpp"
#include "search/perft/two_plies.hpp"
#include "support/files.hpp"
#include "support/naive_rules.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

Perft perft_with(Perft::Options options, int threads = 1) { return {options, std::make_unique<TbbExecutor>(threads)}; }

// Returns how many positions the file has.
int expect_counts_of_suite(const std::string& path) {
  const std::string text = read_file(path);
  Perft perft = perft_with({16}, 2);
  int positions = 0;
  for (const std::string_view line : split_words(text, "\n")) {
    if (!holds_perft_case(line)) continue;
    const auto test = parse_perft_case(line);
    if (!test) throw std::runtime_error(test.error().english);
    for (const auto& [depth, nodes] : test->expected) {
      EXPECT_EQ(perft.count(test->position.board(), depth)->total.nodes, nodes) << line;
    }
    ++positions;
  }
  return positions;
}

}  // namespace

TEST(Perft, GivesThePublishedCountsHoweverItIsRun) {
  for (const auto& [hash, threads] : {std::pair{0, 1}, {0, 3}, {1, 1}, {1, 3}}) {
    Perft perft = perft_with({hash}, threads);
    for (int depth = 0; const std::uint64_t nodes : {1, 44, 1920, 79666, 3290240}) {
      EXPECT_EQ(perft.count(Position::start().board(), depth++)->total.nodes, nodes);
    }
    EXPECT_EQ(perft.count(board_of("3k5/9/4c4/9/4p4/9/4R4/9/9/4K4 w"), 4)->total.nodes, 13171U);
    EXPECT_EQ(perft.count(board_of("3k5/9/4n4/9/4r4/9/4C4/9/9/4K4 w"), 4)->total.nodes, 21784U);
    EXPECT_EQ(perft.count(board_of("5k3/9/9/9/9/9/9/1N1n5/2n6/4K4 w"), 4)->total.nodes, 2442U);
    EXPECT_EQ(perft.count(board_of("3k5/9/9/9/4c4/9/9/3n5/4A4/4K4 w"), 4)->total.nodes, 4190U);
  }
}

TEST(Perft, AFullTableStillCountsRightly) {
  EXPECT_EQ(perft_with({1}, 2).count(Position::start().board(), 5)->total.nodes, 133312995U);
}

TEST(Perft, PredictingRepliesEqualsMakingEachMove) {
  for (const Position& position : random_positions(9, 10'000)) {
    std::uint64_t plain = 0;
    for (const Move move : legal_moves(position.board())) plain += count_legal_moves(position.board().after(move));
    ASSERT_EQ(count_two_plies(position.board()), plain) << to_fen(position);
  }
}

TEST(Perft, StatsAgreeWithTheNaiveRules) {
  std::uint64_t mates = 0;
  for (const Position& position : random_positions(10, 40)) {
    const naive::Grid grid(position.board());
    PerftCounts expected;
    for (const Move first : naive::legal_moves(grid)) {
      for (const Move second : naive::legal_moves(grid.after(first))) {
        const naive::Grid end = grid.after(first).after(second);
        const bool checks = naive::is_in_check(end, end.to_move);
        expected.add({1, grid.after(first).pieces[second.to()] ? 1U : 0U, checks ? 1U : 0U,
                      checks && naive::legal_moves(end).empty() ? 1U : 0U});
      }
    }
    ASSERT_EQ(perft_with({.with_stats = true}).count(position.board(), 2)->total, expected) << to_fen(position);
    mates += expected.mates;
  }
  EXPECT_GT(mates, 0U);
}

TEST(Perft, SaysWhenACountDoesNotFitOrWasStopped) {
  EXPECT_EQ(perft_with({16}).count(board_of("3k5/9/9/9/9/9/9/9/9/R3K4 w"), 32)->total.nodes, kCountOverflow);
  EXPECT_FALSE(perft_with({}).count(Position::start().board(), 9, Signals{true}));
}

TEST(PerftSuite, ReadsDepthsAndCountsAndNamesABadOne) {
  const auto test = parse_perft_case("startpos ;D1 44; d2 1,920 ; # usual");
  ASSERT_TRUE(test);
  EXPECT_THAT(test->expected, ElementsAre(FieldsAre(1, 44), FieldsAre(2, 1920)));
  EXPECT_THAT(parse_perft_case("startpos ;D1 many").error().english, HasSubstr("\"D1 many\""));
  EXPECT_FALSE(holds_perft_case("  # a remark"));
}

TEST(PerftSuite, TheHardPositionsAreCountedRightly) {
  EXPECT_EQ(expect_counts_of_suite(kSourceDir + "/tests/fixtures/hard-positions.epd"), 15);
}

TEST(PerftSuite, EveryCountIsRight) {
  const std::string path = kSharedDir + "suites/perft.epd";
  SKIP_WITHOUT(path);
  EXPECT_EQ(expect_counts_of_suite(path), 397);
}

}  // namespace chuhe
