// Games among sentences, and the notations and headings of books and other countries.

#include "core/notation/move_list.hpp"
#include "core/text/words.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

std::string line_in(const std::string& text) {
  const auto records = records_of(text);
  EXPECT_THAT(records, ElementsAre(Property(&Record::status, Record::Status::read))) << text;
  std::string line;
  for (const std::string& move : moves_in(records.at(0))) line += (line.empty() ? "" : " ") + move;
  return line;
}

}  // namespace

TEST(Notations, VietnameseIsToldFromWxf) {
  EXPECT_EQ(line_in("1. P2-5 M8.7 2. M2.3 X9-8 3. B7.1 P8-9 4. T7.9 P9/1 5. S4.5"),
            "h2e2 h9g7 h0g2 i9h9 c3c4 h7i7 c0a2 i7i8 f0e1");
  EXPECT_EQ(line_in("1.C7.1 V3.5 2.P2.2 S4.5 3.P8-2 Tg5-4 4.Ps/1 c1.1 5.Pt-5"),
            "c3c4 c9e7 h2h4 d9e8 b2h2 e9d9 h2h1 a6a5 h4e4");
  EXPECT_EQ(line_in("1. P2-5 P8-5"), "h2e2 h7e7");
  EXPECT_EQ(line_in("1. C2.5 C8.5"), "h2e2 h7e7");
  EXPECT_THAT(error_in(records_of("1. C2=5 H8+7 2. M2.3").at(0)), HasSubstr("M2.3, is not a move"));
  EXPECT_THAT(names_of(play_moves(Game(), "P2-5 M8.7")->moves()), ElementsAre("h2e2", "h9g7"));
}

TEST(Notations, FrontAndRearMayBeLetters) {
  for (const std::string ending : {"rC-1 H2+3 fC=5", "Cr-1 H2+3 Cf=5"}) {
    EXPECT_EQ(line_in("C2+2 H8+7 C8=2 R9+1 " + ending), "h2h4 h9g7 b2h2 i9i8 h2h1 b9c7 h4e4");
  }
}

TEST(Prose, ASentencesMovesAreNotPlayed) {
  for (const std::string remark :
       {"Red P7+1 is the usual move now.", "P7+1 is the usual move now.", "红方兵七进一也是常见的走法。",
        "兵七进一 卒7进1 也很常见", "变着：车一平二 马2进3"}) {
    EXPECT_EQ(line_in("1. C2=5 H8+7\n2. H2+3 R9=8\n" + remark), "h2e2 h9g7 h0g2 i9h9");
  }
  EXPECT_EQ(line_in("1. 炮二平五\n马8进7 黑方应以屏风马\n2. 马二进三"), "h2e2 h9g7 h0g2");
}

TEST(Prose, MovesThatLookLikeAGameAreNeverDroppedInSilence) {
  for (const char* text : {"It went h2e2 h9g7 h0g2 i9h9 and was drawn.\n1. c3c4", "A: h2e2 h9g7\nh0g2\nB: h9h8 a0a9"}) {
    const auto records = records_of(text);
    EXPECT_THAT(records, Contains(Property(&Record::status, Ne(Record::Status::read)))) << text;
  }
}

TEST(Prose, BlackStartsFromTheUsualPositionOnlyIfTheTextSaysSo) {
  EXPECT_EQ(records_of("h9g7 h2e2 b9c7").at(0).status(), Record::Status::refused);
  for (const std::string start :
       {"1... ", "1. ... ", "黑先\n", "[FEN \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR b\"]\n"}) {
    EXPECT_EQ(line_in(start + "h9g7 h2e2"), "h9g7 h2e2");
  }
}

TEST(Prose, AMagazinesHeadingGivesThePlayersResultAndDate) {
  const auto games = records_of(
      "東城 陳大文(先勝)西城 林小華\n(2002年3月17日弈於東城)\n1、炮二平五 馬2進3\n\n"
      "第2局 北京 王　明 （先负） 李小红\n炮二平五\n\n赵一先和钱二\n1. 兵七进一");
  ASSERT_THAT(games, SizeIs(3));
  EXPECT_THAT(games[0].tags.all(),
              IsSupersetOf({Pair("Red", "陳大文"), Pair("RedTeam", "東城"), Pair("Black", "林小華"),
                            Pair("Date", "2002-03-17"), Pair("Site", "東城")}));
  EXPECT_EQ(games[1].player(Side::red), "王明");
  EXPECT_EQ(games[2].player(Side::black), "钱二");
  EXPECT_EQ(games[0].result + ' ' + games[1].result + ' ' + games[2].result, "1-0 0-1 1/2-1/2");
}

TEST(Prose, AFileThatIsNoCollectionGetsOneMessage) {
  const auto notes =
      records_of("Notes\n\nOne ending:\n" + kStartFen + "\nBring a board.\nSee docs/a/b/c.md\nTea is at 7.");
  EXPECT_THAT(notes, ElementsAre(AllOf(ResultOf(error_in, ""), Field(&Record::warnings, SizeIs(1)))));
  for (const std::string& text :
       {std::string(R"({"version": "12.4.1", "files": ["a/b/c/d/e"], "position": "absolute"})"),
        std::string("Rules\n1. Arrive early.\n2. Shake hands.\n\n1. Again { and again"),
        replaced(std::string(50, '\n'), "\n", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n")}) {
    EXPECT_THAT(records_of(text), ElementsAre(Property(&Record::status, Record::Status::refused))) << text;
  }
}

TEST(Prose, ASetUpPositionWithNamesButNoMovesIsAPosition) {
  EXPECT_EQ(records_of("[Red \"a\"]\n[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n*").at(0).kind, Record::Kind::position);
  EXPECT_EQ(records_of("[Red \"a\"]\n[FEN \"" + kStartFen + "\"]\n*").at(0).kind, Record::Kind::game);
}

}  // namespace chuhe
