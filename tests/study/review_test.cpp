#include "core/legal_moves.hpp"
#include "engines/builtin_engine.hpp"
#include "study/batch/batch.hpp"
#include "study/review/looks.hpp"
#include "study/review/review_json.hpp"
#include "study/review/signature.hpp"
#include "support/positions.hpp"
#include "support/scripted_engine.hpp"

namespace chuhe {

TEST(Accuracy, FollowsThePublishedCurve) {
  EXPECT_EQ(move_accuracy(0), 100);
  EXPECT_NEAR(move_accuracy(10), 64.58, 0.01);
  EXPECT_EQ(move_accuracy(100), 0);
}

TEST(Accuracy, OneBlunderIsNotAveragedAway) {
  std::vector<JudgedPly> plies;
  for (int ply = 0; ply < 20; ++ply) plies.push_back({kSides[ply % 2], ply == 18 ? 50.0 : 0.0, 50});
  // Red: nine moves of 100 and one of 9.53, whose plain mean is 90.95 and harmonic mean 51.3.
  EXPECT_EQ(game_accuracy(plies, Side::red), 71.1);
  EXPECT_EQ(game_accuracy(plies, Side::black), 100);
  EXPECT_EQ(game_accuracy(std::span(plies).first(1), Side::black), std::nullopt);
}

TEST(Labels, StartAtFiveTenAndFifteenPoints) {
  for (int drop = 0; drop < 400; ++drop) {
    const double loss = loss_of(Score(0), Score(-drop));
    const auto expected = loss >= 15   ? std::optional(Label::blunder)
                          : loss >= 10 ? Label::mistake
                          : loss >= 5  ? std::optional(Label::inaccuracy)
                                       : std::nullopt;
    ASSERT_EQ(label_of(Score(0), Score(-drop)), expected);
  }
  EXPECT_EQ(label_of(Score(0), Score(-399)), Label::blunder);
}

TEST(Labels, AllowingMateMattersLessInALostGame) {
  EXPECT_EQ(label_of(Score(-280), Score::mated_in(4)), Label::blunder);
  EXPECT_EQ(label_of(Score(-400), Score::mated_in(4)), Label::mistake);
  EXPECT_EQ(label_of(Score(-600), Score::mated_in(4)), Label::inaccuracy);
}

TEST(Labels, AMissedMateMattersLessInAWonGameAndASlowerOneNotAtAll) {
  EXPECT_EQ(label_of(Score::mate_in(3), Score(600)), Label::blunder);
  EXPECT_EQ(label_of(Score::mate_in(3), Score(1500)), Label::inaccuracy);
  EXPECT_EQ(label_of(Score::mate_in(3), Score::mate_in(9)), std::nullopt);
}

// If this fails, the method or the win model has changed: give kReviewSignature the new value.
TEST(Review, HasTheSignatureThatKeysStoredReviews) {
  std::string trace;
  ScriptedEngine engine([&trace](const SearchRequest& request) {
    const int ply = request.game.plies();
    trace += fmt::format("{} {} {};", ply, request.limits.nodes.value_or(0), request.candidates.size());
    const MoveList legal = legal_moves(request.game.position().board());
    const Move first =
        *std::min_element(legal.begin(), legal.end(), [](Move a, Move b) { return to_iccs(a) < to_iccs(b); });
    if (request.candidates.empty()) return ScriptedEngine::answer(first, 20 * ply);
    return ScriptedEngine::answer(request.candidates.front(), 20 * ply - 3 * ply * ply);
  });
  Game game = game_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7h4 h0h3 b9c7 h3h4 h9h4 e2e6 c7e6");
  for (; game.plies() > 0; game.undo()) {
    trace += review_json(*review_game(engine, {.game = game, .limits = {.nodes = 5000}}, {})).dump();
  }
  EXPECT_EQ(fmt::format("{:08x}", fnv1a(trace)), fmt::format("{:08x}", kReviewSignature));
}

TEST(Review, TheLastMoveGetsMoreThanAGlance) {
  ScriptedEngine engine([](const SearchRequest& request) {
    return ScriptedEngine::answer(move_of("h2e2"), request.limits.nodes == 5000U ? 900 : 60);
  });
  const SearchRequest request{.game = game_of("startpos moves h2e2"), .limits = {.nodes = 5000}};
  EXPECT_EQ(review_game(engine, request, {})->plies.at(0).score, Score(60));
}

TEST(Review, GivesEachSearchOfAVeryLongGameOnlyItsRecentHistory) {
  Game game;
  for (int loop = 0; loop < 250; ++loop) {
    for (const char* move : {"h0g2", "h9g7", "g2h0", "g7h9"}) game.play(move_of(move));
  }
  int ply = game.plies();
  ScriptedEngine engine([&](const SearchRequest& request) {
    if (to_fen(request.game.position()) != to_fen(game.position_at(ply))) --ply;
    EXPECT_EQ(to_fen(request.game.position()), to_fen(game.position_at(ply)));
    EXPECT_THAT(request.game.plies(), AllOf(Ge(std::min(ply, Rules{}.move_limit)), Le(300)));
    return ScriptedEngine::answer(game.moves()[ply], 0);
  });
  EXPECT_THAT(review_game(engine, {.game = game, .limits = {.depth = 1}}, {})->plies, SizeIs(1000));
}

TEST(Review, MarksAChariotGivenAwayAndScoresFromRedsSide) {
  BuiltinEngine engine(1);
  const Game game = game_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7i7 a3a4 h9h0 g2h0 i7h7");
  const Game careless = game_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7h4 h0h3 b9c7 h3h4 h9h4");
  const auto review = review_game(engine, {.game = careless, .limits = {.nodes = 300}}, {});
  ASSERT_THAT(review->plies, SizeIs(10));
  const Critique& critique = review->plies[8].critique.value();
  EXPECT_EQ(critique.label, Label::blunder);
  EXPECT_THAT(critique.cause, FieldsAre(Cause::Kind::loses_piece, Piece(Side::red, PieceType::chariot), _));
  EXPECT_EQ(critique.refutation.at(0), move_of("h9h4"));
  EXPECT_EQ(critique.better_line.at(0), review->plies[8].best);
  EXPECT_NE(review->plies[8].best, move_of("h3h4"));
  EXPECT_LT(review->plies[9].score, Score(-100));
  EXPECT_THAT(review->plies[9], FieldsAre(move_of("h9h4"), _, move_of("h9h4"), 0, Eq(std::nullopt), false, _, _));
  EXPECT_LT(review->accuracy[Side::red],
            review_game(engine, {.game = game, .limits = {.nodes = 300}}, {})->accuracy[Side::red]);
}

TEST(Review, CountsAMateFromAfterTheMove) {
  BuiltinEngine engine(1);
  const auto review =
      review_game(engine, {.game = game_of("3k5/9/9/9/9/9/9/9/R8/4K4 b moves d9d8 a1d1"), .limits = {.depth = 5}}, {});
  EXPECT_EQ(review->plies[0].score, Score::mate_in(1));
  EXPECT_EQ(review->plies[1].score, Score::mate_in(0));
}

TEST(Looks, GoFurtherTheMoreAMoveSeemsToLose) {
  const auto most_nodes = [](int best, int played, int hindsight, std::uint64_t nodes, int move_number = 20) {
    Looks looks({.nodes = nodes}, move_number, {.hindsight = Score(hindsight)});
    while (looks.advance({{{}, Score(best)}, {{}, Score(played)}})) {
    }
    return *looks.limits().nodes;
  };
  EXPECT_EQ(most_nodes(900, 900, 900, 100), 100U);
  EXPECT_EQ(most_nodes(0, 0, 0, 100), 400U);
  EXPECT_EQ(most_nodes(0, 0, 0, 50'000), 50'000U);
  EXPECT_EQ(most_nodes(0, -35, -35, 100), 1600U);
  EXPECT_EQ(most_nodes(0, -35, -35, 100, 3), 9600U);
  EXPECT_EQ(most_nodes(0, -900, -900, 100), 9600U);
  // The search of the next position belies the move.
  EXPECT_EQ(most_nodes(0, 0, -100, 100), 1600U);
}

TEST(Review, LooksAgainAtAMoveThatTheNextPositionBelies) {
  std::uint64_t most_for_first_move = 0;
  const Game game = game_of("startpos moves h2e2 h9g7");
  ScriptedEngine engine([&](const SearchRequest& request) {
    const int ply = request.game.plies();
    if (ply == 0) most_for_first_move = std::max(most_for_first_move, *request.limits.nodes);
    return ScriptedEngine::answer(game.moves()[ply], ply == 0 ? 0 : 100);
  });
  EXPECT_TRUE(review_game(engine, {.game = game, .limits = {.nodes = 100}}, {}));
  EXPECT_EQ(most_for_first_move, 1600U);
}

TEST(Review, DoesNotBlameAMoveForAllowingABlowAndSpareTheNextThatMissesIt) {
  const Game game = game_of("startpos moves h2e2 h9g7");
  ScriptedEngine engine([&](const SearchRequest& request) {
    const bool is_first = request.game.plies() == 0;
    if (!request.candidates.empty()) return ScriptedEngine::answer(request.candidates.front(), is_first ? -200 : 0);
    if (is_first) return ScriptedEngine::answer(move_of("c3c4"), 0);
    if (request.game.plies() > 1) return ScriptedEngine::first_legal_move(request, 0);
    // Only a long search sees Black's blow.
    return *request.limits.nodes > 1000 ? ScriptedEngine::answer(move_of("b7e7"), 200)
                                        : ScriptedEngine::answer(move_of("h9g7"), 0);
  });
  const auto review = review_game(engine, {.game = game, .limits = {.nodes = 100}}, {});
  for (const PlyReview& ply : review->plies) {
    ASSERT_TRUE(ply.critique);
    EXPECT_EQ(ply.critique->label, Label::blunder);
  }
}

TEST(Looks, AreBeliedByTheMoveBeforeOnlyWhereAMistakeIsInQuestion) {
  const auto belied = [](int best, int foresight) {
    return is_belied({{{}, Score(best)}, {{}, Score(0)}}, Score(foresight));
  };
  EXPECT_TRUE(belied(0, 100));
  EXPECT_TRUE(belied(200, 20));
  EXPECT_FALSE(belied(0, 25));
  EXPECT_FALSE(belied(200, 300));
}

TEST(Batch, KeepsOrderHoldsFewItemsAndSurvivesAFailingEngine) {
  std::atomic<int> read{0};
  std::vector<int> failed;
  int written = 0;
  const auto fails_for_black = [](const SearchRequest& request) -> Result<Analysis, EngineFault> {
    if (request.game.plies() == 1) return EngineFault{EngineFault::Kind::died, {"died", "died"}};
    return ScriptedEngine::answer(move_of("h2e2"), 0);
  };
  run_batch({.read = [&]() -> std::optional<BatchItem> {
               if (read == 500) return std::nullopt;
               const int index = ++read;
               return BatchItem{{.kind = Record::Kind::position,
                                 .index = index,
                                 .game = game_of(index == 77 ? "startpos moves h2e2" : "startpos")}};
             },
             .write =
                 [&](const BatchItem& item) {
                   EXPECT_EQ(item.record.index, ++written);
                   EXPECT_LT(read - written, 32);
                   if (item.error()) failed.push_back(written);
                 },
             .make_engine = ScriptedEngine::factory(fails_for_black),
             .threads = 3},
            {});
  EXPECT_EQ(written, 500);
  EXPECT_THAT(failed, ElementsAre(77));
}

}  // namespace chuhe
