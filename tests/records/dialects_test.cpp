// The text formats other than plain PGN and lists of FENs.

#include "core/text/words.hpp"
#include "records/date.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

Record only_record(const std::string& text) {
  const auto records = records_of(text);
  EXPECT_THAT(records, SizeIs(1)) << text;
  return records.at(0);
}

}  // namespace

TEST(Variations, AreTheSameTreeInEveryTextFormat) {
  for (const char* text :
       {"[Red \"甲\"]\n{start} 1. h2e2! h9g7 {good} (1... b9c7 2. h0g2 (2. b0c2)) 2. h0g2 1-0",
        "Title\n[dhtmlxq]\r\n[DhtmlXQ_move_1_3_2]1927[/DhtmlXQ_move_1_3_2][DhtmlXQ_red]甲[/DhtmlXQ_time]\r\n"
        "[DhtmlXQ_movelist]77477062\r\n7967[/DhtmlXQ_movelist][DhtmlXQ_move_0_2_1]10227967[/DhtmlXQ_move_0_2_1]\r\n"
        "[DhtmlXQ_comment0]start[/DhtmlXQ_comment0][DhtmlXQ_comment1]![/DhtmlXQ_comment1]"
        "[DhtmlXQ_comment2]go\\u006fd[/DhtmlXQ_comment2][DhtmlXQ_result]红胜[/DhtmlXQ_result][/DhtmlXQ]advert",
        R"(<?xml version="1.0"?><ChineseChessRecord><Head><Red>甲</Red><RecordResult>1</RecordResult></Head><MoveList>
           <Move value="00-00">start</Move><Move value="77-47">!</Move><Move value="70-62" branch="1">good</Move>
           <Move value="79-67" end="1"/><Move value="10-22"/><Move value="79-67" end="1" branch="1"/>
           <Move value="19-27" end="1"/></MoveList></ChineseChessRecord>)",
        R"(<n red="甲" win="1-0" c="start" m="startpos"><n m="h2e2" c="!"><n m="b9c7"><n m="h0g2"/><n m="b0c2"/></n>
           <n m="h9g7" c="good" default="true"><n m="h0g2"/></n></n></n>)",
        R"({"format_version":1,"tags":{"Red":"甲"},"result":"1-0","moves":["h2e2","h9g7","h0g2"],"marks":{"1":"!"},)"
        R"("comments":{"0":"start","2":"good"},"variations":[{"parent":0,"ply":2,"moves":["b9c7","h0g2"]},)"
        R"({"parent":1,"ply":3,"moves":["b0c2"]}]})"}) {
    const Record record = only_record(text);
    EXPECT_EQ(outline_of(record), "{start} 1h2e2! 2h9g7{good} 3h0g2 2b9c7 3h0g2 3b0c2") << text;
    EXPECT_EQ(record.player(Side::red), "甲") << text;
    EXPECT_EQ(record.result, "1-0") << text;
    EXPECT_EQ(record.status(), Record::Status::read) << text;
  }
}

TEST(Variations, AnIllegalMoveCostsOnlyWhatFollowsIt) {
  const Record in_variation = only_record("[Red \"a\"]\n1. h2e2 (1. b2e2 a9a4 2. h0g2) (1. c3c4) h9g7");
  EXPECT_EQ(outline_of(in_variation), "1h2e2 2h9g7 1b2e2 1c3c4");
  EXPECT_EQ(in_variation.status(), Record::Status::partly_read);
  EXPECT_THAT(in_variation.warnings.at(0).cause.english,
              StartsWith("in a variation, Black's move 1, a9a4, is illegal"));
  EXPECT_EQ(outline_of(only_record("[Red \"a\"]\n1. h2e2 a9a4 (1... h9g7) 2. h0g2")), "1h2e2 1h2e2 2h9g7");
}

TEST(Dialects, GoodUtf8IsUtf8WhateverItSays) {
  for (const std::string name : {"王\uFFFD\uFFFD", "\uE816\uE817", "\uFFFD", "Müller", "Lê An"}) {
    EXPECT_EQ(only_record("[Red \"" + name + "\"]\n1. h2e2").player(Side::red), name);
  }
}

TEST(Dialects, DatesMayBeInChineseNumerals) {
  EXPECT_EQ(parse_date("二〇二四年三月十五日")->to_text(), "2024-03-15");
  EXPECT_EQ(parse_date("2024年三月廿五日 第三轮")->to_text(), "2024-03-25");
  EXPECT_EQ(parse_date("一九八零年十月二十日")->to_text(), "1980-10-20");
  EXPECT_EQ(parse_date("二○○一年十二月三十一日")->to_text(), "2001-12-31");
}

TEST(Dialects, GiveTheSameGame) {
  // NOLINTBEGIN(bugprone-suspicious-missing-comma): a long text takes several lines
  for (const char* text :
       {"1. Che2 Hg7 2. Hg2 Rh9", "[Variant \"Xiangqi\"]\n1. Che3 Ng8 2. Ng3 Rih10 *", "7747706279678070\n",
        "1. 炮 二 平 五  马 8 进 7\n2. 马二 进三  车 9平 8", "1. 炮二平五 马8\r\n进7 2. 马\n二进三 车9平 \n8\n",
        "1 4 0 32 1 2 1 2 4 0 1 0 0 32 0 9 1 7 2 0 2 0 0 32 1 0 1 2 2 0 3 0 0 32 0 9 0 9 1 0 4 0",
        "FORMAT WXF\nRED a ; 1500 ;;\n/* C8.5 */\nstart{\n 1. C2.5 h8+7 !!2. H2+3 r9.8 }end\n",
        "布局：D36 中炮进三兵对车９平８\n红    方：甲  耗时：2分\n1.炮二平五 (马8进7)\n2.马二进三（好）车9平8 (不如 "
        "车9进1)\n"
        "棋谱由 http://example.com/ 生成",
        "第3课：炮二平五的变化\n1. 炮二平五 马8进7（如改走炮8平5，则马二进三）\n这里红方也可以走兵七进一。\n"
        "2. 马二进三 车9平8\n加微信 a1b2 领取棋谱",
        "Lesson 3: the C2.5 opening\n1. C2.5 H8+7; 2. H2+3 R9.8;", "红 炮二平五 黑 马8进7\n红方：马二进三\n黑车9平8",
        "着法：炮二平五 马8进7 马二进三 车9平8", "FEN ：startpos\nh2e2 h9g7 h0g2 i9h9"}) {
    const Record record = only_record(text);
    EXPECT_THAT(moves_in(record), ElementsAre("h2e2", "h9g7", "h0g2", "i9h9")) << text;
    EXPECT_EQ(record.status(), Record::Status::read) << text << error_in(record);
  }
  // NOLINTEND(bugprone-suspicious-missing-comma)
}

TEST(PastedText, ABreakInTheNumberingIsReported) {
  for (const char* broken :
       {"1. h2e2 h9g7 3. c3c4", "1. h2e2 h9g7 2. h0g2 i9h9 2. c3c4", "1. 炮二平五 马8进7 2. 马二进三 3. 兵七进一"}) {
    EXPECT_THAT(only_record(broken).warnings.at(0).cause.english, HasSubstr("numbering goes from")) << broken;
  }
  for (const char* sound :
       {"12. h2e2 {a} 12... h9g7 13. c3c4", "1. h2e2 2. h9g7 3. c3c4", "1. h2e2 h9g7 c3c4 g6g5 3. b0c2"}) {
    EXPECT_THAT(only_record(sound).warnings, IsEmpty()) << sound;
  }
}

TEST(PastedText, SeveralGamesAreNeverMergedOrDropped) {
  for (const std::string& text :
       {std::string("第一局\n炮二平五 马8进7\n\n第二局\n兵七进一 卒3进1"),
        std::string("甲,乙,\"1. 炮二平五 马8进7\"\n丙,丁,\"1. 兵七进一 卒7进1\""),
        replaced(std::string(300, '\n'), "\n", "prose\n") + "[Red \"a\"]\n1. a0a9\n[Red \"b\"]\n1. h2e2"}) {
    EXPECT_THAT(records_of(text), SizeIs(2)) << text;
  }
  EXPECT_THAT(records_of("xx/yy w,1,5\nzz,2,6\n" + kStartFen + ",3,7"), SizeIs(3));
  EXPECT_THAT(records_of("id,fen\n#1," + kStartFen + "\n#2," + kStartFen), SizeIs(2));
}

TEST(Algebraic, ABarePawnMoveIsTheStepForwardAndARankIsNoFile) {
  const std::string start = "[FEN \"3k5/9/9/4P4/5P3/2B6/9/9/9/2B1K4 w\"]\n1. ";
  EXPECT_THAT(moves_in(only_record(start + "f6 Kd8 2. E0a2")), ElementsAre("f5f6", "d9d8", "c0a2"));
  EXPECT_THAT(moves_in(only_record(start + "ef6")), ElementsAre("e6f6"));
  EXPECT_THAT(only_record(start + "Ea2").warnings.at(0).cause.english, HasSubstr("fits two pieces"));
}

TEST(PastedText, HeadingsAreTagsAndPartGames) {
  const auto records = records_of("红方：甲 黑方：乙\n炮二平五\n结果：红胜\n\n红方: 丙\n兵七进一\n");
  ASSERT_THAT(records, SizeIs(2));
  EXPECT_THAT(records[0].tags.all(), ElementsAre(Pair("Red", "甲"), Pair("Black", "乙"), Pair("Result", "红胜")));
  EXPECT_EQ(records[1].player(Side::red), "丙");
  EXPECT_THAT(records_of(kStartFen + ", h2e2 h9g7, 1-0\n" + kStartFen + ", c3c4, 0-1"),
              ElementsAre(Field(&Record::result, "1-0"), Field(&Record::result, "0-1")));
}

TEST(Csv, KeepsItsOtherColumnsHoweverItIsSaved) {
  for (const std::string& text : {"id,fen,note\n7," + kStartFen + ",\"a, \"\"b\"\"\"\n",
                                  "My table\n\nid\t局面\tnote\r\n\t\t\r\n7\t" + kStartFen + "\ta, \"b\"",
                                  "\xEF\xBB\xBFid;board;note\n7;\"" + kStartFen + "\";a, \"b\"\n;;\n"}) {
    const Record record = only_record(text);
    EXPECT_EQ(to_fen(record.game.position()) + error_in(record), kStartFen);
    EXPECT_THAT(record.tags.all(), ElementsAre(Pair("id", "7"), Pair("note", "a, \"b\""))) << text;
  }
  const auto rows = records_of("id,FEN\n1,oops\n2," + kStartFen + "\n3,\n");
  EXPECT_THAT(rows, ElementsAre(ResultOf(error_in, HasSubstr("line 2")), ResultOf(error_in, ""),
                                ResultOf(error_in, HasSubstr("column 2 should hold a FEN"))));
}

TEST(Epd, OperationsAreTags) {
  EXPECT_THAT(only_record(kStartFen.substr(0, kStartFen.size() - 4) + " bm h2e2; id \"first\";").tags.all(),
              ElementsAre(Pair("bm", "h2e2"), Pair("id", "first")));
}

TEST(DamagedText, KeepsItsLegalPartAndSaysWhy) {
  for (const auto& [text, words] :
       {std::pair{"[DhtmlXQ_movelist]774770[/DhtmlXQ_movelist]", "70, is not a move"},
        {"[DhtmlXQ_movelist]7747", "never closed"},
        {"<n m=\"startpos\"><n m=\"h2e2\">\n<n m=h9g7>", "line 2, game 1: the XML is damaged"},
        {R"({"moves":["h2e2","zz"]})", "zz, is not a move"}}) {
    const Record record = only_record(text);
    EXPECT_THAT(moves_in(record), ElementsAre("h2e2")) << text;
    EXPECT_THAT(error_in(record), HasSubstr(words));
  }
  EXPECT_THAT(error_in(only_record(R"({"format_version":2,"moves":[]})")), HasSubstr("format version 2"));
  EXPECT_THAT(error_in(only_record("Dear parents,\nthe club meets on Friday.")), HasSubstr("no game or position"));
}

TEST(Dialects, TextIsNotTakenForABinaryFileByWhatItSays) {
  EXPECT_THAT(moves_in(only_record("{\5Moves} 1. h2e2")), ElementsAre("h2e2"));
}

TEST(Dialects, XmlMayBeWrappedAnywhereAndJoinedAnyhow) {
  const std::string first = "<n m=\"startpos\">\n<n m=\"h2e2\" c=\"a fairly long first line of comment\nend\"/>\n</n>";
  const std::string second = R"(<n m="startpos"><n m="c3c4"/></n>)";
  for (const std::string between : {"", "\n", "\n\n text \n"}) {
    const auto games = records_of(first + between + second + between + first);
    ASSERT_THAT(games, SizeIs(3));
    EXPECT_EQ(outline_of(games[0]), "1h2e2{a fairly long first line of comment end}");
    EXPECT_EQ(outline_of(games[1]), "1c3c4");
    EXPECT_EQ(error_in(games[2]), "");
  }
  EXPECT_THAT(error_in(only_record(second.substr(0, 29))), HasSubstr("cut short"));
}

TEST(Dialects, EitherKindOfCommentMayQuoteATag) {
  EXPECT_THAT(moves_in(only_record("1. h2e2 /* see\n[Event \"y\"]\n*/ h9g7")), ElementsAre("h2e2", "h9g7"));
}

TEST(Dialects, AVariationThatIsTooLongLeavesTheGameWhole) {
  std::string text = "[Red \"a\"]\n1. h2e2 (";
  for (int round = 0; round < 2600; ++round) text += "h0g2 h9g7 g2h0 g7h9\n";
  const Record record = only_record(text + ") h9g7");
  EXPECT_EQ(error_in(record), "");
  EXPECT_THAT(record.warnings.at(0).cause.english, HasSubstr("past ply 10000"));
}

}  // namespace chuhe
