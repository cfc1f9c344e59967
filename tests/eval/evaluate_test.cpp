#include "eval/evaluate.hpp"

#include "core/legal_moves.hpp"
#include "eval/evaluator.hpp"
#include "eval/material.hpp"
#include "eval/win_model.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(Evaluate, IsBlindToLeftAndRightAndToColour) {
  for (const Position& position : random_positions(6, 2000)) {
    const Board& board = position.board();
    ASSERT_EQ(evaluate(board), evaluate(board.mirrored())) << to_fen(position);
    ASSERT_EQ(evaluate(board), evaluate(board.colours_swapped())) << to_fen(position);
  }
}

TEST(Evaluate, RememberingSkeletonsChangesNothing) {
  const auto evaluator = std::make_unique<Evaluator>();
  for (const Position& position : random_positions(7, 400)) {
    for (const Move move : legal_moves(position.board())) {
      const Board board = position.board().after(move);
      ASSERT_EQ((*evaluator)(board), evaluate(board)) << to_fen(position) << to_iccs(move);
    }
  }
}

TEST(Evaluate, APawnAndAnElephantThatChangePlacesMakeAnotherSkeleton) {
  const auto evaluator = std::make_unique<Evaluator>();
  for (const char* fen : {"4k3r/9/9/9/9/2B3P2/9/8B/9/RNNK5 b", "4k3r/9/9/9/9/2P3B2/9/8B/9/RNNK5 b"}) {
    EXPECT_EQ((*evaluator)(position_of(fen).board()), evaluate(position_of(fen).board())) << fen;
  }
}

TEST(Evaluate, RanksThePiecesAsPlayersDo) {
  const Score without_chariot = evaluate(board_of("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"));
  const Score without_horse = evaluate(board_of("r1bakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"));
  const Score without_advisor = evaluate(board_of("rnb1kabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"));
  EXPECT_GT(without_chariot, without_horse);
  EXPECT_GT(without_horse, without_advisor);
  EXPECT_GT(without_advisor, evaluate(Position::start().board()));
}

TEST(Evaluate, KnowsDrawnMaterial) {
  EXPECT_LT(evaluate(board_of("2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w")), Score(100));  // against all four guards
  EXPECT_GT(evaluate(board_of("3ak4/4a4/4b4/9/9/9/9/9/9/R2K5 w")), Score(400));   // against three
  EXPECT_EQ(evaluate(board_of("4k4/9/9/9/9/9/9/9/9/C2K5 w")), Score::draw());     // a cannon with no screen
}

TEST(Explain, AddsUpToTheEvaluation) {
  for (const Position& position : random_positions(8, 300)) {
    const Explanation explanation = explain(position.board());
    int sum = explanation.drawn_material;
    for (const Term term : kTerms) sum += explanation.terms[term][Side::red] - explanation.terms[term][Side::black];
    ASSERT_EQ(sum, explanation.total.value());
    // Each term is rounded on its own.
    ASSERT_NEAR(sum, evaluate(position.board()).flipped_for(position.side_to_move()).value(), 2 * kTerms.size());
  }
}

TEST(Explain, CreditsAHollowCannonToItsSide) {
  const auto shapes = [](const std::string& fen) {
    return explain(board_of(fen)).terms[Term::cannon_shapes][Side::red];
  };
  EXPECT_GT(shapes("rnbakabnr/9/1c5c1/p1p3p1p/4C4/9/P1P1P1P1P/1C7/9/RNBAKABNR b"),
            shapes("rnbakabnr/9/1c5c1/p1p3p1p/5C3/9/P1P1P1P1P/1C7/9/RNBAKABNR b") + 30);
}

TEST(WinModel, GivesOddsAgainstADrawAndCertaintyToMates) {
  const Board start = Position::start().board();
  const WinModel model{{0, std::log(3)}};
  EXPECT_THAT(model.odds(Score(100), start, Side::red).in_parts(100), ElementsAre(60, 20, 20));
  EXPECT_EQ(model.odds(Score::mated_in(4), start, Side::red).loss, 1);
  EXPECT_DOUBLE_EQ(expected_points(Score::draw()), 50);
}

TEST(WinModel, KnowsTheMaterial) {
  const auto odds = [](int score, const std::string& fen) {
    return engine_win_model().odds(Score(score), board_of(fen), Side::red);
  };
  const std::string lone_chariot = "2bakab2/9/9/9/9/9/9/9/9/R2K5 w";
  EXPECT_GT(odds(180, "startpos").win, 0.5);
  EXPECT_GT(odds(180, lone_chariot).draw, 0.5);
  EXPECT_EQ(odds(0, lone_chariot).loss, 0);
  EXPECT_EQ(odds(50, "4k4/9/9/9/9/9/9/9/9/3K1C3 w").draw, 1);
  EXPECT_EQ(outlook_of(odds(0, lone_chariot)), Outlook::drawn);
  EXPECT_EQ(outlook_of(odds(0, "startpos")), Outlook::level);
  EXPECT_EQ(outlook_of(odds(-120, "startpos")), Outlook::black_better);
  EXPECT_EQ(outlook_of(odds(600, "startpos")), Outlook::red_wins);
}

TEST(WinModel, DoubtsALeadThatHasStalled) {
  const Board board = board_of("4ck3/9/3a1a3/9/9/9/9/R8/9/3K5 w");
  const auto chance = [&](double stall) { return engine_win_model().odds(Score(400), board, Side::red, stall).win; };
  EXPECT_LT(chance(1), chance(0) - 0.1);
}

TEST(WinModel, AHigherScoreIsNeverWorse) {
  for (const Position& position : random_positions(33, 100)) {
    Odds before{0, 0, 1};
    for (const int score : {-15'000, -500, -50, 0, 50, 500, 15'000}) {
      const Odds odds = engine_win_model().odds(Score(score), position.board(), Side::red);
      ASSERT_TRUE(odds.win >= before.win && odds.loss <= before.loss) << to_fen(position) << ' ' << score;
      before = odds;
    }
  }
}

}  // namespace chuhe
