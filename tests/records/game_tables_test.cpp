// Players, results and dates, in the tables that clubs, coaches and programs keep.

#include "support/record_checks.hpp"

namespace chuhe {
namespace {

// "Ann-Bo 1-0 h2e2 h9g7" for each game, with a note on any that was not read whole.
std::vector<std::string> pairings_in(const std::string& text) {
  std::vector<std::string> lines;
  for (const Record& game : records_of(text)) {
    lines.push_back(fmt::format("{}-{} {}", game.player(Side::red), game.player(Side::black), game.result));
    for (const std::string& move : moves_in(game)) lines.back() += ' ' + move;
    if (game.status() != Record::Status::read) lines.back() += " (not whole) " + error_in(game);
  }
  return lines;
}

std::string warnings_about(const std::string& text) {
  std::string warnings;
  for (const Record& game : records_of(text)) {
    for (const Problem& warning : game.warnings) {
      warnings += fmt::format("{}: {}\n", warning.line, warning.cause.english);
    }
  }
  return warnings;
}

std::string results_of_cells(const std::vector<std::string>& cells) {
  std::string text = "red,black,result,moves\n";
  for (const std::string& cell : cells) text += "Ann,Bo," + cell + ",h2e2 h9g7\n";
  std::string results;
  for (const Record& game : records_of(text)) results += (results.empty() ? "" : " ") + game.result;
  return results;
}

const auto kAnnWinsAndCaiLoses = ElementsAre("Ann-Bo 1-0 h2e2 h9g7 h0g2", "Cai-Dan 0-1 c3c4 g6g5");

}  // namespace

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long text takes several lines
TEST(GameTables, MovesMayBeSpreadOverColumnsAndCommasMayBeWide) {
  for (const char* text :
       {"红方，黑方，结果，棋谱\nAnn，Bo，红胜，炮二平五 马8进7 马二进三\nCai,Dan，黑胜，兵七进一，卒7进1",
        "红方；结果；黑方；棋谱\nAnn；胜；Bo；h2e2 h9g7 h0g2\nCai；负；Dan；c3c4 g6g5",
        "red,black,result,1,2,3\nAnn,Bo,1-0,h2e2,h9g7,h0g2\nCai,Dan,0-1,c3c4,g6g5,",
        "先手,后手,结果,第一步,第二步,第3步\nAnn,Bo,先胜,h2e2,h9g7,h0g2\nCai,Dan,后胜,c3c4,g6g5,",
        "红方,黑方,结果,开局,续着\nAnn,Bo,1-0,炮二平五,马8进7 马二进三\nCai,Dan,0-1,兵七进一 卒7进1,",
        "红方,黑方,结果,开局,着法\nAnn,Bo,1-0,炮二平五,炮二平五 马8进7 马二进三\nCai,Dan,0-1,兵七进一,兵七进一 卒7进1",
        "red,black,result,opening,moves\nAnn,Bo,1-0,h2e2 h9g7,h0g2\nCai,Dan,0-1,c3c4,g6g5",
        "Ann 先胜 Bo：h2e2 h9g7 h0g2\nCai 先负 Dan：c3c4 g6g5"}) {
    EXPECT_THAT(pairings_in(text), kAnnWinsAndCaiLoses) << text;
    EXPECT_EQ(warnings_about(text), "") << text;
  }
  EXPECT_THAT(pairings_in("id,1,2,3\n7,h2e2,h9g7,h0g2\n8,c3c4,g6g5,"),
              ElementsAre("- * h2e2 h9g7 h0g2", "- * c3c4 g6g5"));
  EXPECT_THAT(pairings_in("开局，很常见\n炮二平五，马8进7\n马二进三，车9平8"), ElementsAre("- * h2e2 h9g7 h0g2 i9h9"));
}

TEST(GameTables, APlayersLogGivesResultsFromThatPlayersSide) {
  for (const char* text :
       {"学生,对手,执棋,结果,棋谱\nAnn,Bo,红,胜,h2e2 h9g7 h0g2\nDan,Cai,黑,胜,c3c4 g6g5",
        "name,opponent,color,result,moves\nBo,Ann,black,L,h2e2 h9g7 h0g2\nDan,Cai,b,W,c3c4 g6g5",
        "姓名,对手,先后手,结果,棋谱\nBo,Ann,后手,-1,h2e2 h9g7 h0g2\nDan,Cai,后手,1,c3c4 g6g5",
        "student,red,black,result,moves\nBo,Ann,Bo,lost,h2e2 h9g7 h0g2\nDan,Cai,Dan,won,c3c4 g6g5"}) {
    EXPECT_THAT(pairings_in(text), kAnnWinsAndCaiLoses) << text;
  }
  const std::string no_side = "学生,对手,结果,棋谱\nAnn,Bo,胜,h2e2 h9g7";
  EXPECT_THAT(pairings_in(no_side), ElementsAre("- * h2e2 h9g7"));
  EXPECT_THAT(warnings_about(no_side),
              AllOf(HasSubstr("2: the row does not say who had Red"), HasSubstr("which side won")));
  EXPECT_EQ(records_of("fen,result\n5k3/9/9/9/9/9/1r7/7r1/9/4K4 b,win").at(0).result, "*");
}

TEST(GameTables, ANumberIsAResultOnlyIfTheOthersShowItsScale) {
  EXPECT_EQ(results_of_cells({"0", "+1", "-1.0"}), "1/2-1/2 1-0 0-1");
  EXPECT_EQ(results_of_cells({"0", "1", "0.5", "7"}), "0-1 1-0 1/2-1/2 *");
  EXPECT_EQ(results_of_cells({"0", "1", "2"}), "* * *");
  EXPECT_THAT(warnings_about("result,moves\n1,h2e2 h9g7\n0,c3c4 g6g5"),
              MatchesRegex("2: the result 1 has several[^\n]*\n"));
  EXPECT_THAT(warnings_about("result,moves\nJan-00,h2e2 h9g7"), HasSubstr("\"Jan-00\" does not say"));
  EXPECT_THAT(pairings_in("{\"result\":0,\"moves\":\"h2e2\"}\n{\"result\":-1,\"moves\":\"c3c4\"}"),
              ElementsAre("- 1/2-1/2 h2e2", "- 0-1 c3c4"));
}

TEST(GameTables, WithNoHeaderThePlayersAreGuessedAloud) {
  for (const char* text :
       {"Ann,Bo,1-0,2024-03-15,h2e2 h9g7 h0g2\nCai,Dan,0-1,2024-03-16,c3c4 g6g5",
        "1,Cup,2024/3/15,Ann,Bo,红胜,h2e2 h9g7 h0g2\n2,Cup,2024/3/16,Cai,Dan,黑胜,c3c4 g6g5",
        R"([["20240315","Ann","1-0","Bo","h2e2 h9g7 h0g2"],["20240316","Cai","0-1","Dan","c3c4 g6g5"]])"}) {
    EXPECT_THAT(pairings_in(text), kAnnWinsAndCaiLoses) << text;
    EXPECT_THAT(warnings_about(text), MatchesRegex("1: there is no header[^\n]*\n")) << text;
    EXPECT_THAT(records_of(text).at(0).tags.find("Date"), Optional(StartsWith("2024"))) << text;
  }
}

TEST(GameTables, WithNoHeaderAWinIsRedsUnlessASideIsGiven) {
  EXPECT_THAT(pairings_in("Ann,Bo,胜,h2e2 h9g7 h0g2\nCai,Dan,负,c3c4 g6g5"), kAnnWinsAndCaiLoses);
  const std::string log = "Ann,Bo,红,胜,h2e2 h9g7 h0g2\nAnn,Dan,黑,负,c3c4 g6g5";
  EXPECT_THAT(pairings_in(log), ElementsAre("- * h2e2 h9g7 h0g2", "- * c3c4 g6g5"));
  EXPECT_THAT(warnings_about(log), HasSubstr("which side won"));
}

TEST(GameTables, AListOfMovesBesideThePlayersIsTheirGame) {
  EXPECT_THAT(pairings_in(R"({"red": "Ann", "history": [{"ply": 1, "move": "h2e2"}, {"ply": 2, "move": "h9g7"}]})"),
              ElementsAre("Ann- * h2e2 h9g7"));
  EXPECT_THAT(pairings_in(R"({"players": ["red", "black"], "games": [["a", "h2e2 h9g7"]]})"),
              ElementsAre("- * h2e2 h9g7"));
}

TEST(GameTables, AJsonColumnThatCannotBeHeldIsReported) {
  std::string column = R"("first": "h2e2 h9g7")";
  for (int row = 0; row <= kMaxGamePlies; ++row) column += fmt::format(R"(, "{}": null)", row);
  EXPECT_THAT(pairings_in(R"({"red": {"first": "Ann"}, "moves": {)" + column + "}}"),
              ElementsAre(HasSubstr("lack the other columns"), "- * h2e2 h9g7"));
}

TEST(GameTables, JsonMayBeLaidOutAsATable) {
  for (
      const char* text :
      {R"({"columns": ["red", "black", "result", "moves"], "index": [0, 1],
            "data": [["Ann", "Bo", "1-0", "h2e2 h9g7 h0g2"], ["Cai", "Dan", "0-1", ["c3c4", "g6g5"]]]})",
       R"([["red", "black", "result", "moves"], ["Ann", "Bo", 1, "h2e2 h9g7 h0g2"], ["Cai", "Dan", -1, "c3c4 g6g5"]])",
       R"({"red": ["Ann", "Cai"], "black": ["Bo", "Dan"], "result": [1, -1], "moves": ["h2e2 h9g7 h0g2", "c3c4 g6g5"]})",
       R"({"red": {"0": "Ann", "1": "Cai"}, "black": {"0": "Bo", "1": "Dan"}, "result": {"0": "1-0", "1": "0-1"},
            "moves": {"0": "h2e2 h9g7 h0g2", "1": "c3c4 g6g5"}})",
       R"([{"game": 1, "ply": 1, "move": "h2e2", "red": "Ann", "black": "Bo", "result": "1-0"},
            {"game": 2, "ply": 1, "move": "c3c4", "red": "Cai", "black": "Dan", "result": "0-1"},
            {"game": 1, "ply": 3, "move": "h0g2"}, {"ply": 2, "game": 1, "move": "h9g7"},
            {"game": 2, "ply": 2, "move": "g6g5"}])"}) {
    EXPECT_THAT(pairings_in(text), kAnnWinsAndCaiLoses) << text;
  }
  for (const char* one : {R"({"moves": ["h2e2", "h9g7", "c3c4", "g6g5"], "times": [1, 2, 3, 4]})",
                          R"({"move": ["h2e2", "h9g7", "g6g5", "c3c4"], "ply": [1, 2, 4, 3]})",
                          R"({"moves": ["h2e2 h9g7", "c3c4 g6g5"]})"}) {
    EXPECT_THAT(pairings_in(one), ElementsAre("- * h2e2 h9g7 c3c4 g6g5")) << one;
  }
  const auto positions = records_of(R"({"fen": ["5k3/9/9/9/9/9/1r7/7r1/9/4K4"], "side": ["black"]})");
  EXPECT_EQ(positions.at(0).game.position().side_to_move(), Side::black);
}

TEST(GameTables, AScoreSheetsHeadingsNameItsGames) {
  for (const char* text : {"Ann 先胜 Bo,,\n回合,红方,黑方\n1,h2e2,h9g7\n2,h0g2,\nCai,先负,Dan\n1,c3c4,g6g5",
                           "红方：Ann,黑方：Bo,\n回合,红方,黑方\n1,h2e2,h9g7\n2,h0g2,\n红胜,,\n红方：Cai,黑方：Dan,\n"
                           "回合,红方,黑方\n1,c3c4,g6g5\n结果：黑胜,,",
                           "轮次,3,\n红方,Ann,\n黑方：,Bo,\n结果,红胜,\n回合,红方,黑方\n1,h2e2,h9g7\n2,h0g2,\n"
                           "红方,Cai,\n黑方,Dan,\n结果,黑胜,\n1,c3c4,g6g5",
                           "Ann 先胜 Bo\n红方着法\t黑方着法\nh2e2\th9g7\nh0g2\t\nCai 先负 Dan\nc3c4\tg6g5"}) {
    EXPECT_THAT(pairings_in(text), kAnnWinsAndCaiLoses) << text;
  }
  for (const std::string above : {"sep=,", "```csv", "# exported today"}) {
    EXPECT_THAT(records_of(above + "\nply,move\n1,h2e2\n2,h9g7").at(0).tags.all(), IsEmpty()) << above;
  }
  EXPECT_THAT(pairings_in("game,ply,move\n１,1,h2e2\n1,2,h9g7"), ElementsAre("- * h2e2 h9g7"));
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(GameTables, ADateMayBeAProgramsNumber) {
  for (const std::string number : {"45366", "45366.75", "1710460800", "1710460800000"}) {
    EXPECT_EQ(records_of("date,moves\n" + number + ",h2e2 h9g7").at(0).tags.find("Date"), "2024-03-15") << number;
  }
  for (const std::string date : {"2024", "2024.03", "202403", "20240315", "202403151030"}) {
    EXPECT_EQ(records_of("date,moves\n" + date + ",h2e2 h9g7").at(0).tags.find("Date"), date);
  }
}

TEST(Paragraphs, ABlankLinePartsUnnumberedGames) {
  for (const char* text :
       {"h2e2 h9g7\nh0g2 i9h9\n\nc3c4 g6g5\nb0c2 b9c7", "h2e2 h9g7 h0g2\ni9h9\n\n\nc3c4 g6g5 b0c2 b9c7",
        "炮二平五\n马8进7\n马二进三\n车9平8\n\n兵七进一\n卒7进1\n马八进七\n马2进3"}) {
    EXPECT_THAT(pairings_in(text), ElementsAre("- * h2e2 h9g7 h0g2 i9h9", "- * c3c4 g6g5 b0c2 b9c7")) << text;
    EXPECT_THAT(warnings_about(text), HasSubstr("read as another game")) << text;
  }
  EXPECT_THAT(pairings_in("h2e2 h9g7\n\nc3c4 g6g5"), ElementsAre("- * h2e2 h9g7", "- * c3c4 g6g5"));
  const std::string cannot_be_one = "h2e2\nh9g7\nh0g2\n\nh2e2\nh7e7";
  EXPECT_THAT(pairings_in(cannot_be_one), ElementsAre("- * h2e2 h9g7 h0g2", "- * h2e2 h7e7"));
  EXPECT_EQ(warnings_about(cannot_be_one), "");
}

TEST(Paragraphs, OneGameMayHaveBlankLinesInIt) {
  for (const char* text : {"h2e2 h9g7\n\nc3c4 g6g5\n\nh0g2 i9h9", "1. h2e2 h9g7\n\n2. c3c4 g6g5\n3. h0g2 i9h9",
                           "h2e2 h9g7\nc3c4 g6g5\n\nh0g2 i9h9", "h2e2\n\nh9g7\n\nc3c4\n\ng6g5\n\nh0g2\n\ni9h9"}) {
    EXPECT_THAT(pairings_in(text), ElementsAre("- * h2e2 h9g7 c3c4 g6g5 h0g2 i9h9")) << text;
  }
}

TEST(WxfHeadings, MayBePartedByAnyBlank) {
  EXPECT_THAT(pairings_in("FORMAT WXF\nRED\u00A0Ann ;;;\nBLACK\u3000\u3000Bo\nSTART{\n1. C2.5 h8+7\n}END"),
              ElementsAre("Ann-Bo * h2e2 h9g7"));
}

}  // namespace chuhe
