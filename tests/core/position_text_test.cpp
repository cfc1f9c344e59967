#include "core/position_text.hpp"

#include "core/diagram.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(PositionText, EveryWayOfWritingTheStartIsTheStart) {
  const std::string board = kStartFen.substr(0, kStartFen.find(' '));
  for (const std::string& text : std::vector<std::string>{
           "startpos", board, board + " r", board + " W 0 1", board + "[] w - - 0 0",
           "position fen " + kStartFen + " moves", "[FEN \"" + kStartFen + "\"]", "“" + kStartFen + "”",
           "\xEF\xBB\xBF  " + board + "　ｗ　－　－　０　１", board + "_w_-_-_0_1", board + "%20w",
           kStartFen + " ; 第001局", "https://example.org/board?fen=" + board + "+w&lang=zh",
           "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w"}) {
    EXPECT_EQ(to_fen(position_of(text)), kStartFen) << text;
  }
}

TEST(PositionText, MovesMayFollowInAnyNotation) {
  for (const char* moves : {"h2e2 h9g7", "H2-E2, H9-G7", "C2.5 H8+7", "1. 炮二平五 马８进７", "炮二平五馬8進7",
                            "炮二平五，马8进7。", "h2e2 h9g7 1-0", "炮二平五；马8进7；",
                            "h2e2; 1... h9g7 ; a remark on h0g2", "h2e2 h9g7 ; h0g2", "h2e2 h9g7; h0g2 is best"}) {
    EXPECT_EQ(to_fen(position_of(std::string("startpos moves ") + moves)),
              "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2");
  }
}

TEST(PositionText, AWebAddressMayCarryMoves) {
  EXPECT_THAT(names_of(game_of("https://example.org/?fen=startpos&lang=zh&moves=h2e2+h9g7#top").moves()),
              ElementsAre("h2e2", "h9g7"));
}

TEST(PositionText, ARefusalNamesTheCauseAndThePlace) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "empty"},
           {"rnbakabnr/9/9 w", "3 ranks"},
           {"3k5/9/9/9/9/9/9/9/8/4K4 w", "rank 1"},
           {"3k5/9/9/9/9/9/9/9/9/4K3X w", "'X'"},
           {"3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"},
           {"9/9/9/9/9/9/9/9/9/4K4 w", "Black has no general"},
           {"3k5/9/9/9/9/9/9/9/RRR6/4K4 w", "3 chariots"},
           {"3k5/9/9/9/9/9/9/9/9/2K6 w", "c0"},
           {"3k5/9/9/9/4B4/9/9/9/9/4K4 w", "Red's elephant cannot stand on e5"},
           {"3k5/9/9/9/9/9/1P7/9/9/4K4 w", "b3"},
           {"3k5/9/9/9/9/P8/P8/9/9/4K4 w", "a3"},
           {"4k4/9/9/9/9/9/9/9/9/4K4 w", "face"},
           {"3k5/9/9/9/9/9/9/9/3R5/4K4 w", "in check"},
           {"4K4/9/9/9/9/9/9/9/9/3k5 w", "upside down"},
           {"3k5/9/9/9/9/9/9/9/9/4K4 w - - -5 1", "negative"},
           {"startpos moves b2h2", "Red's cannon is already on h2"},
           {"startpos moves h2e2 h2e2", "move 2 of the list"}}) {
    const auto game = parse_position(text);
    ASSERT_FALSE(game) << text;
    EXPECT_THAT(game.error().english, HasSubstr(cause));
    EXPECT_NE(game.error().chinese, game.error().english);
  }
}

TEST(Fen, WhatIsWrittenReadsBackTheSame) {
  for (const Position& position : random_positions(4, 500)) {
    ASSERT_TRUE(parse_fen(to_fen(position))->board() == position.board());
  }
}

TEST(Diagram, TellsTheSidesApartWithoutColour) {
  const Board board = Position::start().board();
  EXPECT_THAT(draw_board(board), HasSubstr(" 0  R   N   B   A   K   A   B   N   R\n"));
  EXPECT_THAT(draw_board(board, {.script = Script::simplified}),
              AllOf(HasSubstr(" 9 [车][马][象]"), HasSubstr(" 0  车  马  相 ")));
}

}  // namespace chuhe
