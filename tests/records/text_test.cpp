#include "support/record_checks.hpp"

namespace chuhe {
namespace {

const auto kUsualOpening = ElementsAre("h2e2", "h9g7", "h0g2", "i9h9");
const std::string kTraditionalGame =
    "[Red \"許功包\"]\n[Result \"1-0\"]\n\n1. 炮二平五 馬８進７\n2. 馬二進三 車９平８\n";

}  // namespace

TEST(Encodings, AreDetectedHoweverTheBytesArrive) {
  for (const char* name : {"UTF-8", "GBK", "Big5", "UTF-16"}) {
    for (const std::size_t piece : {1, 4096}) {
      const auto records = records_of(encoded(kTraditionalGame, name), piece);
      ASSERT_THAT(records, SizeIs(1)) << name;
      EXPECT_THAT(moves_in(records[0]), kUsualOpening) << name;
      EXPECT_EQ(records[0].player(Side::red), "許功包") << name;  // in Big5, its second bytes are \ and ]
    }
  }
}

TEST(Encodings, FullWidthPunctuationAloneIsStillUtf8) {
  EXPECT_EQ(error_in(records_of("“" + kStartFen + "”").at(0)), "");
}

TEST(Encodings, AreDetectedAfterALongRunOfAscii) {
  const auto records =
      records_of("[Event \"a\"]\n{" + std::string(200'000, '\n') + "} h2e2\n\n" + encoded(kTraditionalGame, "Big5"));
  ASSERT_THAT(records, SizeIs(2));
  EXPECT_THAT(moves_in(records[1]), kUsualOpening);
}

TEST(Pgn, EveryWayOfWritingAGameGivesTheSameMoves) {
  for (const char* text :
       {"1. h2e2 h9g7 2. h0g2 i9h9 *", "[Format \"ICCS\"]\r1. H2-E2 H9-G7\r2. H0-G2 I9-H9\r",
        "1. h3e3 h10g8 2. h1g3 i10h10", "1.C2.5 h8+7 2.H2+3 r9=8 1-0",
        "\xEF\xBB\xBF[Event \"x\"]\r\n1.炮二平五马8进72.马二进三车9平8\r\n\x1A",
        "1. h2e2! {not (b2e2) ;\n[A \"b\"]\n} h9g7 $1 (1... b9c7 (h7e7) 2. h0g2) 2. h0g2 ; i0i1 {\n2... i9h9",
        "[Event \"x\"] [Red \"y\"] 1. h2e2 h9g7 2. h0g2 i9h9",
        "My games (2019)\n\n[Event \"x\"]\n１．　Ｃ２＝５　Ｈ８＋７\n2. 马二进三 车9平8 红胜\n=====\n广告 车一进一"}) {
    const auto records = records_of(text);
    ASSERT_THAT(records, SizeIs(1)) << text;
    EXPECT_EQ(error_in(records[0]), "") << text;
    EXPECT_THAT(moves_in(records[0]), kUsualOpening) << text;
  }
}

TEST(Pgn, KeepsTagsAsWrittenAndReadsResultsInWords) {
  const auto records =
      records_of("[Event \"the \"Five Rams\" cup\"]\n[Site \"two\nlines\"]\n[Result \"黑胜\"]\n1. h2e2\n");
  EXPECT_THAT(records.at(0).tags.all(),
              ElementsAre(Pair("Event", "the \"Five Rams\" cup"), Pair("Site", "two lines"), Pair("Result", "黑胜")));
  EXPECT_EQ(records[0].result, "0-1");
}

TEST(Pgn, GamesNeedNeitherResultsNorTagsNorMoves) {
  EXPECT_THAT(
      records_of("[Red \"a\"]\n1. h2e2\n[Red \"b\"]\n[Red \"c\"]\n1. c3c4 1-0\n1. g3g4 c6c5 2. b0c2\n\n1. h0g2\n"),
      SizeIs(5));
}

TEST(Pgn, ABadGameNamesItsLineMoveAndCauseAndSpoilsNoOther) {
  const auto records = records_of(
      "[Red \"a\"]\n1. h2e2 h9g7\n2. b0d1 a6a5\n"
      "[Red \"b\"]\n1. 炮二平十\n"
      "[Red \"c\"]\n1. h2e2 {never closed\n"
      "[Red \"d\"]\n[FEN \"9/9 w\"]\n"
      "[Red \"e\"]\n1. h2e2 (1. b2e2\n"
      "[Red \"f\"]\n1. h2e2 {fine} h9g7\n");
  ASSERT_THAT(records, SizeIs(6));
  EXPECT_EQ(error_in(records[0]),
            "games.pgn, line 3, game 1: Red's move 2, b0d1, is illegal: the horse's leg is blocked on c0");
  EXPECT_THAT(moves_in(records[0]), SizeIs(2));
  EXPECT_THAT(error_in(records[1]), HasSubstr("line 5, game 2: Red's move 1, 炮二平十, is not a move"));
  EXPECT_THAT(error_in(records[2]), HasSubstr("line 7, game 3: the comment"));
  EXPECT_THAT(error_in(records[3]), HasSubstr("line 9, game 4: in the FEN tag"));
  EXPECT_THAT(error_in(records[4]), HasSubstr("line 11, game 5: the variation"));
  EXPECT_EQ(error_in(records[5]), "");
}

TEST(Pgn, AGuessIsTestedAgainstTheRestOfTheGameAndReported) {
  const Record tandem = records_of("[FEN \"4k4/9/9/2R6/9/9/2R6/9/9/3K5 w\"]\n1. 车七平二 将5进1 2. 车七退六").at(0);
  EXPECT_THAT(moves_in(tandem), ElementsAre("c3h3", "e9e8", "c6c0"));
  EXPECT_THAT(tandem.warnings, SizeIs(1));
  const Record turned = records_of("[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n1. d9d8 a1a2").at(0);
  EXPECT_EQ(turned.game.start().side_to_move(), Side::black);
  EXPECT_THAT(turned.warnings, SizeIs(1));
}

TEST(Pgn, NothingIsDroppedOrGuessedInSilence) {
  EXPECT_THAT(moves_in(records_of("1. 炮二平五 马8进7 和 2. 马二进三 车9平8 1-0").at(0)), kUsualOpening);
  for (const char* two_games : {"h2e2 h9g7 1-0\n\nb2e2 b9c7 0-1", "1. h2e2 h9g7\n\n1. c3c4 g6g5",
                                "[Event \"a\"] h2e2 1-0 [Event \"b\"] b2e2 0-1"}) {
    EXPECT_THAT(records_of(two_games), AllOf(SizeIs(2), Each(ResultOf(moves_in, Not(IsEmpty()))))) << two_games;
  }
  for (const char* doubtful :
       {"1. h2e2 * h9g7", "[Result \"1-0\"]\n1. h2e2 0-1", "1. a4a5", "1. h2e2 {open\n[Event \"b\"]\n1. c3c4 }"}) {
    EXPECT_THAT(records_of(doubtful).at(0).warnings, SizeIs(1)) << doubtful;
  }
}

TEST(Pgn, PastedTextMayStartWithAFen) {
  const auto records = records_of("3k5/9/9/9/9/9/9/9/R8/4K4 w\n车九平六\n");
  EXPECT_THAT(records, ElementsAre(ResultOf(moves_in, ElementsAre("a1d1"))));
}

TEST(Pgn, AStrayZeroOrAnEndlessWordSpoilsNothing) {
  std::string word;
  while (word.size() < 100'000) word += "2.";
  EXPECT_THAT(moves_in(records_of("1. h2e2 h9g7" + std::string(1, '\0') + "\n" + word + " h0g2 i9h9").at(0)),
              kUsualOpening);
}

TEST(FenList, ALineMayHaveALabel) {
  const auto records = records_of("My positions\n(2) " + kStartFen + "\n开局：" + kStartFen + " 中炮\n" + kStartFen +
                                  ",opening\n" + kStartFen + " 炮二平五");
  ASSERT_THAT(records, SizeIs(4));
  EXPECT_THAT(records[0].warnings, SizeIs(1));
  EXPECT_EQ(error_in(records[0]) + error_in(records[1]) + error_in(records[2]), "");
  EXPECT_THAT(error_in(records[3]), HasSubstr("moves must follow"));
}

TEST(Pgn, TheSampleGamesGiveTheirKnownMoves) {
  const std::string folder = kSharedDir + "corpus/games/";
  SKIP_WITHOUT(folder);
  const auto rows = read_tsv(folder + "sample-200.iccs.tsv");
  for (const char* name : {"sample-200.pgn", "sample-200.utf8.pgn"}) {
    const auto records = records_of(read_file(folder + name));
    ASSERT_THAT(records, SizeIs(200));
    for (std::size_t index = 0; index < records.size(); ++index) {
      ASSERT_EQ(error_in(records[index]), "");
      ASSERT_EQ(moves_in(records[index]), names_of(game_of("startpos moves " + rows[index].at("moves_iccs")).moves()));
      ASSERT_EQ(records[index].result, rows[index].at("result"));
    }
  }
}

TEST(FenList, PassesOverTitlesRemarksAndNumbersButNotBadLines) {
  const auto records = records_of("残局练习\n\n# mine\n1. " + kStartFen + " # first\r\n\n\"" + kStartFen +
                                  "\"\nrnbakabnr/9/1c5c1/p1p w\nstartpos moves h2e2");
  ASSERT_THAT(records, AllOf(SizeIs(4), Each(Field(&Record::kind, Record::Kind::position))));
  EXPECT_EQ(error_in(records[0]) + error_in(records[1]), "");
  EXPECT_THAT(error_in(records[2]), StartsWith("games.pgn, line 7: "));
  EXPECT_EQ(records[3].game.position().side_to_move(), Side::black);
}

TEST(Reading, RefusesWhatIsEmptyBinaryOrPastALimit) {
  EXPECT_THAT(error_in(records_of("\n\n").at(0)), HasSubstr("empty"));
  EXPECT_THAT(error_in(records_of(std::string("\x89PNG\0\0\0abc", 10)).at(0)), HasSubstr("neither text nor"));
  EXPECT_THAT(error_in(records_of(kStartFen + "\n" + std::string(17 << 20, 'x')).at(1)),
              HasSubstr("line 2: the line is longer"));
  std::string endless;
  for (int loop = 0; loop < 2600; ++loop) endless += "h0g2 h9g7 g2h0 g7h9\n";
  EXPECT_THAT(error_in(records_of(endless).at(0)), HasSubstr("longer than 10000 plies"));
}

}  // namespace chuhe
