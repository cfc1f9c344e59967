// Tables, JSON and lists with an item in each row.

#include "records/collection.hpp"
#include "records/text/json_lines.hpp"
#include "support/packing.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

const std::string kChariotPair = "4k4/1R7/7R1/9/9/9/9/9/9/3K5";
const std::string kBlackMates = "5k3/9/9/9/9/9/1r7/7r1/9/4K4";

auto is_whole_with(const std::string& outline) {
  return AllOf(ResultOf(outline_of, outline), Property(&Record::status, Record::Status::read));
}
const auto kCannonAndPawnGames = ElementsAre(is_whole_with("1h2e2 2h9g7 3h0g2"), is_whole_with("1c3c4 2g6g5"));

std::string title_of(const Record& record) { return std::string(record.tags.title()); }
Side side_to_move_in(const Record& record) { return record.game.position().side_to_move(); }

}  // namespace

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long text takes several lines
TEST(Rows, EveryLayoutGivesTheSameGamesAndPlayers) {
  for (const char* text :
       {"red,black,result,moves\nAnn,Bo,1-0,h2e2 h9g7 h0g2\nCai,Dan,0-1,c3c4 g6g5\n",
        "Club games;;;\r\n\r\nMOVES;Red Player;Black Player;Winner\r\n;;;\r\n\"h3e3,h10g8,h1g3\";Ann;Bo;red\r\n"
        "c4c5 g7g6;Cai;Dan;Dan",
        "红方\t黑方\t结果\t着法\nAnn\tBo\t红胜\t1. 炮二平五 马8进7 2. 马二进三\nCai\tDan\t黑胜\t兵七进一 卒7进1",
        "red,black,result,moves\nAnn,Bo,1-0,h2e2,h9g7,h0g2\nCai,Dan,0-1,\"['c3c4', 'g6g5']\"",
        "| red | result | move1 | move2 | move3 |\n|--|--|--|--|--|\n| Ann | 1-0 | C2.5 | H8+7 | H2+3 |\n"
        "| Cai | 0-1 | P7+1 | P7+1 | |",
        "id,pgn\n1,\"[Red \"\"Ann\"\"]\n\n1. h2e2 h9g7 2. h0g2 1-0\"\n2,\"[Red \"\"Cai\"\"]\n1. c3c4 g6g5 0-1\"",
        "game,turn,side,move,red,result\n7,1,red,C2.5,Ann,1-0\n7,2,red,H2+3,Ann,1-0\n8,1,red,P7+1,Cai,0-1\n"
        "7,1,black,h8+7,Ann,1-0\n8,1,black,p7+1,Cai,0-1",
        R"([{"red": "Ann", "result": "1-0", "moves": "h2e2 h9g7 h0g2"},)"
        R"( {"Red": "Cai", "winner": "black", "moves": ["c3c4", "g6g5"]}])",
        "# my games\n{\"red\":\"Ann\",\"result\":\"1-0\",\"moves\":[\"C2.5\",\"H8+7\",\"H2+3\"]}\n\n"
        "{\"tags\":{\"Red\":\"Cai\",\"Result\":\"0-1\"},\"moves\":[\"c3c4\",\"g6g5\"]}",
        R"({"count": 2, "data": {"games": [
{"players": {"red": "Ann"}, "result": "1-0", "moves": [{"from": "h2", "to": "e2"}, {"move": "h9g7"}, "h0g2"]},
{"red": {"name": "Cai"}, "result": "0-1", "moves": "c3c4 g6g5"}]}})"}) {
    for (const std::size_t piece : {3, 4096}) {
      const auto games = records_of(text, piece);
      ASSERT_THAT(games, kCannonAndPawnGames) << text;
      EXPECT_EQ(fmt::format("{} {} {} {}", games[0].player(Side::red), games[0].result, games[1].player(Side::red),
                            games[1].result),
                "Ann 1-0 Cai 0-1")
          << text;
    }
  }
}

TEST(Rows, AGameOnEachLineKeepsItsTitle) {
  for (const char* text :
       {"中炮:h2e2,h9g7,h0g2\n对兵:c3c4,g6g5", "My lines\n\n中炮 炮二平五 马8进7 马二进三\n对兵：P7+1 P7+1",
        "中炮,h2e2,h9g7,h0g2\n对兵,c3c4,g6g5", "中炮\nh2e2 h9g7\nh0g2\n\n对兵\nc3c4\ng6g5",
        R"({"中炮": ["h2e2", "h9g7", "h0g2"], "对兵": "c3c4 g6g5"})"}) {
    const auto games = records_of(text);
    ASSERT_THAT(games, kCannonAndPawnGames) << text;
    EXPECT_THAT(games, ElementsAre(ResultOf(title_of, "中炮"), ResultOf(title_of, "对兵"))) << text;
  }
}

TEST(Rows, LinesAreGamesOnlyIfTheyEachStartOne) {
  EXPECT_THAT(records_of("h2e2 h9g7 h0g2\nc3c4 g6g5"), kCannonAndPawnGames);
  for (const char* wrapped : {"h2e2 h9g7 h0g2 i9h9\ni0h0 b9c7", "h2e2 h9g7\nh0g2 i9h9\ni0h0 b9c7",
                              "回合,红方,黑方\n1,炮二平五,马8进7\n2,马二进三,车9平8\n3,车一平二,马2进3"}) {
    EXPECT_THAT(records_of(wrapped), ElementsAre(is_whole_with("1h2e2 2h9g7 3h0g2 4i9h9 5i0h0 6b9c7"))) << wrapped;
  }
  const auto either = records_of("h2e2 h9g7 h0g2 i9h9\nc3c4 g6g5 b0c2 b9c7");
  ASSERT_THAT(either, SizeIs(2));
  EXPECT_THAT(either[0].warnings.at(0).cause.english, HasSubstr("each line was read as a game"));
}

TEST(Rows, AFaultCostsOnlyItsOwnRowAndIsReported) {
  for (const char* text :
       {"id,moves\n1,h2e2 h9g7 zz h0g2\n2,c3c4 g6g5", "\nh2e2 h9g7 zz h0g2\nc3c4 g6g5\ng0e2 h7d7 h0g2",
        "game,ply,move\na,1,h2e2\na,2,h9g7\na,4,i9h9\nb,1,c3c4\nb,2,g6g5",
        "[\n{\"moves\": [\"h2e2\", \"h9g7\", \"zz\"]}, {\"moves\": \"c3c4 g6g5\"}]"}) {
    const auto games = records_of(text);
    ASSERT_THAT(games, SizeIs(Ge(2U))) << text;
    EXPECT_EQ(outline_of(games[0]), "1h2e2 2h9g7") << text;
    EXPECT_THAT(error_in(games[0]), ContainsRegex("line 2.*zz, is not a move|line 4.*from 2 to 4")) << text;
    EXPECT_THAT(games[1], is_whole_with("1c3c4 2g6g5")) << text;
  }
  EXPECT_THAT(records_of("{\"moves\":\"h2e2\"}\n{\"moves\":[\"c3\n{\"id\":3}\n{\"moves\":\"g3g4\"}"),
              ElementsAre(is_whole_with("1h2e2"), ResultOf(error_in, HasSubstr("line 2: ")),
                          ResultOf(error_in, HasSubstr("neither")), is_whole_with("1g3g4")));
  EXPECT_THAT(error_in(records_of(R"([{"moves": "h2e2"},)").at(1)), HasSubstr("cut short"));
}

TEST(Rows, AProblemStaysItsPositionAndKeepsItsSolution) {
  for (const std::string& text :
       {"黑先胜|" + kBlackMates + " b|h2h1,e0d0,b3b0",
        "标题,局面,走棋方,答案\n黑先胜," + kBlackMates + ",黑,h2h1 e0d0 b3b0",
        "[\n {\n  \"title\": \"黑先胜\",\n  \"fen\": \"" + kBlackMates +
            "\",\n  \"turn\": \"b\",\n  \"solution\": [\n   \"h2h1\", \"e0d0\", \"b3b0\"\n  ]\n }\n]"}) {
    const Record read = records_of(text).at(0);
    const Json json = record_json(read, Language::english);
    EXPECT_EQ(json["moves"], Json::array({"h2h1", "e0d0", "b3b0"})) << text;
    for (const Record& problem : {read, records_of(to_line(json)).at(0)}) {
      EXPECT_THAT(problem, is_whole_with("1h2h1 2e0d0 3b3b0")) << text;
      EXPECT_EQ(problem.kind, Record::Kind::position);
      EXPECT_EQ(to_fen(problem.game.position()), kBlackMates + " b - - 0 1");
      EXPECT_EQ(title_of(problem), "黑先胜");
    }
  }
  EXPECT_EQ(records_of("fen,solution\n" + kChariotPair + " w,h7h9 a0a1").at(0).status(), Record::Status::partly_read);
}

TEST(Rows, EachSideMayHaveAColumnOfMoves) {
  for (const char* text :
       {"对局,回合,红方着法,黑方着法\n甲,1,炮二平五,马8进7\n甲,2,马二进三,\n乙,1,兵七进一,卒7进1",
        "game,step,Black move,Red move\na,1,H8+7,C2.5\na,2,NaN,H2+3\nb,1,P7+1,P7+1",
        "回合,红方,黑方\n1,炮二平五,马8进7\n2,马二进三,\n\n回合,红方,黑方\n1,兵七进一,卒7进1",
        "局号,回合,红方,黑方\n1,1,炮二平五,马8进7\n1,2,马二进三,1-0\n2,1,兵七进一,卒7进1",
        "id,red_moves,black_moves\n1,h2e2 h0g2,h9g7\n2,c3c4,g6g5",
        R"([{"moves": [{"red_move": "h2e2", "black_move": "h9g7"}, {"red_move": "h0g2"}]}, {"moves": "c3c4 g6g5"}])"}) {
    EXPECT_THAT(records_of(text), kCannonAndPawnGames) << text;
  }
  for (const char* text :
       {"id,red_moves,black_moves\n1,C2.5 H2+3 P7+1,H8+7", "回合,红方,黑方\n1,C2.5,H8+7\n2,H2+3,\n3,P7+1,",
        "回合,红方,黑方\n1,C2.5,H8+7\n2,H2+3,\n3. R1.2 H2+3"}) {
    const Record with_gap = records_of(text).at(0);
    EXPECT_EQ(outline_of(with_gap), "1h2e2 2h9g7 3h0g2") << text;
    EXPECT_EQ(with_gap.status(), Record::Status::partly_read) << text;
  }
  const auto titled = records_of("中炮\n回合\t红方\t黑方\n1\th2e2\th9g7\n2\th0g2\t\n对兵\t\t\n1\tc3c4\tg6g5");
  EXPECT_THAT(titled, kCannonAndPawnGames);
  EXPECT_THAT(titled, ElementsAre(ResultOf(title_of, "中炮"), ResultOf(title_of, "对兵")));
}

TEST(Rows, WhatSpreadsheetsAndPythonAddChangesNothing) {
  for (const char* text :
       {",game,ply,move\n0,1.0,1.0,h2e2\n1,1.0,2.0,h9g7\n2,1.0,3.0,h0g2\n3,2.0,1.0,c3c4\n4,2.0,2.0,g6g5\n5,Total,5,NaN",
        "序号,红方,棋谱\n1,甲,h2e2 h9g7 h0g2\n小计：,1,\nTotal,乙,c3c4 g6g5\n合计,2,2",
        "{\"elo\":NaN,\"moves\":[\"h2e2\",\"h9g7\",\"h0g2\"]}\n{\"a\": [-Infinity], \"moves\": \"c3c4 g6g5\"}"}) {
    const auto games = records_of(text);
    ASSERT_THAT(games, kCannonAndPawnGames) << text;
    EXPECT_FALSE(record_json(games[0], Language::english).contains("comments")) << text;
  }
  EXPECT_EQ(title_of(records_of(R"({"title": "a\": NaN", "elo": NaN, "moves": "h2e2"})").at(0)), "a\": NaN");
}

TEST(Rows, EveryItemKeepsItsOwnPlayers) {
  for (
      const char* text :
      {"红方,黑方,棋谱\nAnn,Bo,h2e2 h9g7 h0g2\n\n第二轮\n黑方,红方,棋谱\nDan,Cai,c3c4 g6g5",
       "red,ply,move\nAnn,1,h2e2\nAnn,2,h9g7\nAnn,3,h0g2\nmoves,id,red\nc3c4 g6g5,2,Cai",
       R"({"g1": {"red": "Ann", "moves": "h2e2 h9g7 h0g2"}, "g2": {"red": "Cai", "moves": "c3c4 g6g5"}})",
       R"({"best": {"red": "Ann", "moves": "h2e2 h9g7 h0g2"}, "rest": [{"red": "Cai", "moves": "c3c4 g6g5"}]})",
       R"([{"players": {"red": {"name": "Ann"}}, "moves": "h2e2 h9g7 h0g2"}, {"red": "Cai", "moves": "c3c4 g6g5"}])"}) {
    const auto games = records_of(text);
    ASSERT_THAT(games, kCannonAndPawnGames) << text;
    EXPECT_EQ(games[0].player(Side::red), "Ann") << text;
    EXPECT_EQ(games[1].player(Side::red), "Cai") << text;
  }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(Rows, ShortGamesAreNotJoined) {
  const auto column = records_of("moves\nh2e2 h9g7\nc3c4 g6g5");
  ASSERT_THAT(column, ElementsAre(is_whole_with("1h2e2 2h9g7"), is_whole_with("1c3c4 2g6g5")));
  EXPECT_THAT(column[0].warnings.at(0).cause.english, HasSubstr("each line was read as a game"));
  for (const char* one : {"moves\n1. h2e2 h9g7\n2. c3c4 g6g5", "着法：\nh2e2 h9g7\nc3c4 g6g5",
                          "name,move\nAnn,h2e2\nBo,h9g7\nAnn,c3c4\nBo,g6g5"}) {
    EXPECT_THAT(records_of(one), ElementsAre(ResultOf(moves_in, ElementsAre("h2e2", "h9g7", "c3c4", "g6g5")))) << one;
  }
  EXPECT_THAT(records_of("开局名称,着法\n中炮,炮二平五\n仙人指路,兵七进一"),
              ElementsAre(is_whole_with("1h2e2"), is_whole_with("1c3c4")));
  EXPECT_THAT(records_of("title,move\nA,h2e2\nA,h9g7\n,h0g2\nB,c3c4\nB,g6g5"), kCannonAndPawnGames);
}

TEST(Rows, AStrayQuoteSwallowsNoOtherRow) {
  EXPECT_THAT(records_of("note,moves\n\"oh,g0e2\nok,h2e2 h9g7 h0g2\n\"x\",c3c4 g6g5"),
              ElementsAre(Property(&Record::status, Record::Status::refused), is_whole_with("1h2e2 2h9g7 3h0g2"),
                          is_whole_with("1c3c4 2g6g5")));
}

TEST(Rows, ATableBesideAnotherIsReported) {
  for (const std::string& text :
       {fmt::format("题号,局面,题号,局面\n1,{} w,2,{} b", kChariotPair, kBlackMates),
        std::string("回合,红方,黑方,回合,红方,黑方\n1,h2e2,h9g7,3,i0h0,b9c7\n2,h0g2,i9h9,,,")}) {
    const Record first = records_of(text).at(0);
    EXPECT_EQ(first.status(), Record::Status::partly_read) << text;
    EXPECT_THAT(first.warnings.at(0).cause.english, HasSubstr("is a second")) << text;
  }
}

TEST(Rows, MovesBesideAPositionAreAGameFromIt) {
  const Record game = records_of("fen,moves\n" + kChariotPair + " w,h7h9").at(0);
  EXPECT_EQ(game.kind, Record::Kind::game);
  EXPECT_THAT(moves_in(game), ElementsAre("h7h9"));
  EXPECT_THAT(moves_in(records_of("final_fen,moves\n" + kChariotPair + " w,h2e2").at(0)), ElementsAre("h2e2"));
  EXPECT_THAT(records_of("fen,moves,best\n" + kChariotPair + " w,1,h7h9").at(0).tags.all(),
              ElementsAre(Pair("moves", "1"), Pair("best", "h7h9")));
}

TEST(Rows, TheSideToMoveMayHaveAColumn) {
  const auto rows =
      records_of(fmt::format("fen,side\n{0},Black\n{1},red\n{1} w,black\n{1},2", kBlackMates, kChariotPair));
  ASSERT_THAT(rows, SizeIs(4));
  EXPECT_THAT(std::span(rows).first(3),
              ElementsAre(ResultOf(side_to_move_in, Side::black), ResultOf(side_to_move_in, Side::red),
                          Field(&Record::warnings, SizeIs(1))));
  EXPECT_THAT(error_in(rows[3]), HasSubstr("write red or black"));
}

TEST(Rows, JsonMayHoldItsPositionsAnyhow) {
  for (const char* shape : {R"(["{0}", "{1}"])", R"({{"a": "{0}", "b": "{1}"}})", R"([[1, "{0}"], [2, "{1}"]])",
                            R"({{"set": [{{"start": "{0}"}}, {{"fen": "{1}", "themes": ["mate"]}}]}})"}) {
    EXPECT_THAT(records_of(fmt::format(fmt::runtime(shape), kBlackMates + " b", kChariotPair + " w")),
                ElementsAre(ResultOf(side_to_move_in, Side::black), is_whole_with("")))
        << shape;
  }
}

TEST(Rows, AJsonArrayIsReadBeforeItHasAllArrived) {
  struct EndlessArray final : ByteSource {
    Result<std::string> read() override { return std::string(std::exchange(start, "")) + R"({"moves": "h2e2"},)"; }
    const char* start = "[";
  };
  RecordReader reader("endless", std::make_unique<EndlessArray>());
  for (int count = 0; count < 200; ++count) ASSERT_THAT(reader.next().value(), is_whole_with("1h2e2"));
}

TEST(Rows, AWorkbookGivesItsFirstSheet) {
  const std::string sheet =
      R"(<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c><c r="D2" t="str"><v>red</v></c></row>)"
      R"(<row r="5"><c r="A5" s="1"><v>45366</v></c><c r="C5" t="inlineStr"><is><t>h2e2,h9g7</t></is></c>)"
      R"(<c r="D5" t="str"><v>"A" &amp; B</v></c></row>)";
  Collection collection("a", workbook(sheet, "<si><t>日期</t></si><si><r><t>mo</t></r><r><t>ves</t></r></si>"));
  const Record game = collection.next().value();
  EXPECT_THAT(game, is_whole_with("1h2e2 2h9g7"));
  EXPECT_EQ(game.line, 5);
  EXPECT_THAT(game.tags.all(), ElementsAre(Pair("Date", "2024-03-15"), Pair("Red", "\"A\" & B")));
  EXPECT_FALSE(collection.next());
  EXPECT_THAT(error_in(*Collection("a", workbook("<row>", "")).next()), HasSubstr("workbook is damaged"));
}

TEST(OwnJson, OpensAfterAnotherToolHasRewrittenIt) {
  for (const std::string version : {"\"1\"", "1.0", "0"}) {
    const Record game = records_of(R"({"format_version":)" + version +
                                   R"(,"tags":{"Event":null,"Round":3},"error":null,"moves":["h2e2"]})")
                            .at(0);
    EXPECT_THAT(game, is_whole_with("1h2e2")) << version;
    EXPECT_THAT(game.tags.all(), ElementsAre(Pair("Round", "3")));
  }
  EXPECT_THAT(error_in(records_of(R"({"format_version":"one","moves":[]})").at(0)), HasSubstr("must be a number"));
}

}  // namespace chuhe
