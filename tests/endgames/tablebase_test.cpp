#include <random>

#include "core/rules/judge.hpp"
#include "core/text/words.hpp"
#include "endgames/build.hpp"
#include "endgames/move_limit.hpp"
#include "engines/builtin_engine.hpp"
#include "search/solve/solver.hpp"
#include "study/review/review.hpp"
#include "study/tablebase_words.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

class Tables : public Test {
 protected:
  const Tablebases& build(const std::string& name) {
    const std::array wanted{*Endgame::parse(name)};
    const auto needed = tables_to_build(wanted, scratch_.path(""));
    for (const Endgame& endgame : *needed) EXPECT_TRUE(build_table(endgame, scratch_.path(""), 2, {}));
    return tables_.emplace(scratch_.path(""));
  }
  // Legal positions of an ending, spread over its table.
  static std::vector<Position> some_positions(const std::string& name, std::uint32_t step) {
    const EndgameIndex index(*Endgame::parse(name));
    std::vector<Position> positions;
    for (std::uint32_t at = 0; at < index.size(); at += step) {
      const auto board = index.board_at(at);
      if (const auto position = board ? Position::from(setup_of(*board, Position::start())) : Phrase{}) {
        positions.push_back(*position);
      }
    }
    return positions;
  }

  Scratch scratch_;
  std::optional<Tablebases> tables_;
};

}  // namespace

TEST(Endgame, IsNamedInEitherLanguageAndEitherOrder) {
  for (const char* text : {"KRvKAABB", "r vs aabb", "KAABBvKR", "车对士象全", "單車對仕相全", "车对双士双象"}) {
    EXPECT_EQ(Endgame::parse(text)->name(), "KRvKAABB") << text;
  }
  EXPECT_EQ(Endgame::parse("马兵对单缺象")->chinese_name(), "马兵对双士象");
  for (const char* text : {"KRKA", "RRRvA", "QvA", "兵对双", "双对士"}) EXPECT_FALSE(Endgame::parse(text)) << text;
  EXPECT_EQ(Endgame::parse("俥傌包对士")->name(), "KRNCvKA");
  EXPECT_THAT(Endgame::parse("RvAABB")->with_all_below(), SizeIs(9));
}

TEST(EndgameIndex, NumbersEachBoardOnceWhicheverWayItIsTurned) {
  for (const char* name : {"PPvAB", "RAvNB"}) {
    const EndgameIndex index(*Endgame::parse(name));
    for (std::uint32_t at = 0; at < index.size(); at += 1999) {
      const auto board = index.board_at(at);
      if (!board) continue;
      ASSERT_EQ(index.index_of(*board), at);
      ASSERT_EQ(index.index_of(board->colours_swapped(), true), at);
      ASSERT_EQ(index.index_of(board->mirrored()), index.index_of_mirror_image(*board).value_or(at));
    }
  }
}

TEST_F(Tables, AgreeWithTheSolverAndWithTheTextbook) {
  const Tablebases& tables = build("NvA");
  EXPECT_TRUE(tables.probe(board_of("3k5/4a4/9/9/9/9/9/2N6/9/4K4 w"))->is_win());
  EXPECT_EQ(build("NvB").probe(board_of("5k3/9/4b4/9/9/9/9/2N6/9/4K4 b")), TableValue::draw());
  int mates = 0;
  for (const Position& position : some_positions("NvA", 17)) {
    const TableValue value = *tables_->probe(position.board());
    const int moves = value.is_win() && value.distance() <= 7 ? (value.distance() + 1) / 2 : 0;
    ASSERT_EQ(solve({.game = Game(position), .limits = {.mate = 4}}).mate, moves) << to_fen(position);
    mates += moves > 0 ? 1 : 0;
  }
  EXPECT_GT(mates, 5);
}

TEST_F(Tables, AWinByPerpetualCheckHoldsUnderTheRealRulesAgainstAnyDefence) {
  const Tablebases& tables = build("RvN");
  std::mt19937_64 random(41);
  int wins_by_rule = 0;
  for (const Position& position : some_positions("RvN", 211)) {
    const TableValue value = *tables.probe(position.board());
    if (!value.is_decided() || value.is_mate()) continue;
    const Side winner = value.is_win() ? position.side_to_move() : opponent(position.side_to_move());
    Game game(position);
    while (!judge(game, {.move_limit = 0})) {
      const auto moves = *tables.rate_moves(game.position().board());
      const bool strays = game.position().side_to_move() != winner && random() % 8 == 0;
      game.play(moves[strays ? random() % moves.size() : 0].move);
    }
    ASSERT_EQ(judge(game, {.move_limit = 0})->winner, winner) << to_fen(position);
    wins_by_rule += judge(game, {.move_limit = 0})->termination == Termination::perpetual_check ? 1 : 0;
  }
  EXPECT_GT(wins_by_rule, 0);
}

TEST_F(Tables, ServeTheSearchTheReviewAndTheMoveLimit) {
  const Tablebases& tables = build("NvA");
  const Game game = game_of("3k5/4a4/9/9/9/9/9/2N6/9/4K4 w");
  const Analysis analysis = Searcher(1).search({.game = game, .limits = {.depth = 1}, .tablebases = &tables});
  Game played = game;
  for (const Move move : analysis.lines.at(0).moves) played.play(move);
  EXPECT_EQ(judge(played).value().winner, Side::red);
  EXPECT_EQ(analysis.lines[0].score, Score::mate_in(played.plies()));
  // One capture away from the table.
  const Analysis nearly = Searcher(1).search(
      {.game = game_of("3k5/4a4/9/9/9/3p5/9/2N6/9/4K4 w"), .limits = {.depth = 2}, .tablebases = &tables});
  EXPECT_TRUE(nearly.lines[0].score.is_mate());
  EXPECT_GT(nearly.tablebase_hits, 0U);
  EXPECT_EQ(MoveLimitJudge(tables, {}).status_of(game.position()), MoveLimitStatus::in_time);
  EXPECT_EQ(MoveLimitJudge(tables, {.move_limit = 4}).status_of(game.position()), MoveLimitStatus::too_slow);

  BuiltinEngine engine(1);
  const auto review = review_game(
      engine,
      {.game = game_of("3k5/4a4/9/4N4/9/9/9/9/9/5K3 w moves e6d8"), .limits = {.depth = 3}, .tablebases = &tables}, {});
  EXPECT_EQ(review->plies[0].critique.value().cause.theory, Cause::Theory::throws_away_win);
}

TEST_F(Tables, KnowTheTextbooksChariotEndings) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "it takes minutes under the sanitizers";
#endif
  const Tablebases& tables = build("RvAABB");
  EXPECT_EQ(tables.probe(board_of("2bak4/4a4/4b4/9/9/9/9/9/R8/4K4 w")), TableValue::draw());
  EXPECT_TRUE(tables.probe(board_of("2b1k4/4a4/4b4/9/9/9/9/9/R8/4K4 b"))->is_loss());
  EXPECT_TRUE(tables.probe(board_of("3ak4/4a4/4b4/9/9/9/9/9/R8/4K4 b"))->is_loss());
}

TEST_F(Tables, NeverOutvoteARepetitionOrTheMoveLimit) {
  const Tablebases& tables = build("NvA");
  const auto best_in = [&tables](const std::string& text) {
    return Searcher(1).search({.game = game_of(text), .limits = {.depth = 6}, .tablebases = &tables}).lines.at(0);
  };
  const std::string shuffled = "3k5/4a4/9/9/9/9/9/2N6/9/4K4 w moves c2d4 e8f9 d4c2 f9e8 c2d4 e8f9";
  EXPECT_THAT(best_in(shuffled + " d4c2"), FieldsAre(Contains(move_of("f9e8")), Score::draw(), _, _, _));
  EXPECT_NE(best_in(shuffled + " d4e2 f9e8").moves[0], move_of("e2d4"));
  // Near the limit, the walk through the table must agree with the solver, which knows the real rules.
  int too_slow = 0;
  for (const Position& position : some_positions("NvA", 29)) {
    const Position late = position_of(replaced(to_fen(position), "0 1", "113 90"));
    if (const TableValue value = *tables.probe(late.board()); !value.is_win() || value.distance() > 15) continue;
    const MoveLimitStatus status = MoveLimitJudge(tables, {}).status_of(late);
    ASSERT_EQ(status == MoveLimitStatus::in_time, solve({.game = Game(late), .limits = {.mate = 12}}).mate > 0)
        << to_fen(late);
    too_slow += status == MoveLimitStatus::too_slow ? 1 : 0;
  }
  EXPECT_GT(too_slow, 0);
}

TEST_F(Tables, Version1StillOpensAndADamagedFileIsRefusedByNameAndRebuilt) {
  std::string bytes = read_file(kSourceDir + "/tests/fixtures/version-1.ctb");
  scratch_.write("KRvK.ctb", bytes);
  const Board board = board_of("4k4/9/9/9/9/9/9/9/R8/3K5 w");
  EXPECT_EQ(Tablebases(scratch_.path("")).probe(board), TableValue::win(3));
  scratch_.write("KNvK.ctb", bytes);
  bytes[40] ^= 1;
  scratch_.write("KRvK.ctb", bytes);
  const Tablebases damaged(scratch_.path(""));
  EXPECT_EQ(damaged.probe(board), std::nullopt);
  EXPECT_THAT(damaged.faults().at(0).english, HasSubstr("KRvK.ctb: it is damaged"));
  EXPECT_THAT(damaged.fault_of(*Endgame::parse("KNvK"))->english, HasSubstr("another ending"));
  EXPECT_EQ(build("KRvK").probe(board), TableValue::win(3));
}

}  // namespace chuhe
