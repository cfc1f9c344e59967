#include <set>

#include "core/legal_moves.hpp"
#include "eval/evaluate.hpp"
#include "support/files.hpp"
#include "support/gui.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

const std::string kMateInOne = "position fen 3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1\n";
const auto kAnyMove = ContainsRegex("^bestmove [a-i][0-9]+[a-i][0-9]+");

}  // namespace

TEST(Uci, ShakesHandsWithOptionsThatGuisCanParse) {
  const auto replies = replies_to("\xEF\xBB\xBFuci\r\n\t isready  \nquit");
  EXPECT_THAT(replies.front(), StartsWith("id name chuhe"));
  EXPECT_THAT(
      replies,
      IsSupersetOf(
          {"option name Hash type spin default 16 min 1 max 1048576", "option name Ponder type check default false",
           "option name Repetition Rule type combo default AsianRule var AsianRule var AllowChase var ChineseRule",
           "uciok"}));
  EXPECT_THAT(replies, Each(AllOf(Not(EndsWith("default")), Not(HasSubstr("UCI_Variant")))));
  EXPECT_EQ(replies.back(), "readyok");
}

TEST(Uci, FinishesALimitedSearchAtTheEndOfInputAndStopsAnEndlessOne) {
  const auto replies = replies_to("position startpos\ngo depth 7");
  EXPECT_THAT(replies.at(replies.size() - 2),
              MatchesRegex("info depth 7 seldepth [0-9]+ multipv 1 score cp -?[0-9]+ nodes [0-9]+ nps [0-9]+ hashfull "
                           "[0-9]+ tbhits 0 time [0-9]+ pv( [a-i0-9]{4})+"));
  for (const char* go : {"go", "go infinite", "go ponder wtime 1000 btime 1000"}) {
    EXPECT_THAT(replies_to(go).back(), kAnyMove);
  }
}

TEST(Uci, HoldsTheMoveBackUntilStopOrPonderhit) {
  for (const auto& [go, release] : {std::pair{"go infinite depth 2", "stop"}, {"go ponder depth 2", "ponderhit"}}) {
    Gui gui;
    gui.send(kMateInOne + go);
    EXPECT_THAT(gui.read_through("info depth 2").back(), HasSubstr("score mate 1"));
    gui.send("isready");
    EXPECT_THAT(gui.read_through("readyok"), Each(Not(StartsWith("bestmove"))));
    gui.send(release);
    EXPECT_THAT(gui.read_through("bestmove").back(), kAnyMove);
    gui.send("stop");
    EXPECT_THAT(gui.close(), IsEmpty());
  }
}

TEST(Uci, GivesSeveralLinesChosenMovesAndOdds) {
  const auto replies = replies_to(
      "setoption name multipv value 5\nsetoption name UCI_ShowWDL value true\ngo searchmoves a3a4 i3i4 a0a9 depth 3");
  EXPECT_THAT(
      replies,
      Contains(ContainsRegex("depth 3 .* multipv 2 score cp -?[0-9]+ wdl [0-9]+ [0-9]+ [0-9]+ .* pv (a3a4|i3i4)")));
  EXPECT_THAT(replies, Each(Not(HasSubstr("multipv 3"))));
}

TEST(Uci, ABadPositionYieldsNoMoveUntilAGoodOneComes) {
  for (const char* bad :
       {"position startpos moves h2e2 h2e2", "position fen 9/9 w", "position", "position startpos moves bestmove"}) {
    const auto replies =
        replies_to(std::string("position startpos\n") + bad + "\ngo depth 1\nposition startpos\ngo depth 1");
    EXPECT_THAT(replies.at(0), AllOf(StartsWith("info string"), Not(HasSubstr("bestmove"))));
    EXPECT_EQ(replies.at(1), "bestmove (none)");
    EXPECT_THAT(replies.back(), kAnyMove);
  }
}

TEST(Uci, NonsenseIsNeverFatal) {
  const auto replies = replies_to(
      "hello\nsetoption\nsetoption name\nsetoption name Hash value lots\nsetoption name Hash value 1e99\nsetoption "
      "name OwnBook value true\n"
      "go wtime -5 btime x banana depth");
  EXPECT_THAT(replies, Contains(HasSubstr("not enough memory")));
  EXPECT_THAT(replies, Each(Not(HasSubstr("OwnBook"))));
  EXPECT_THAT(replies.back(), kAnyMove);
}

TEST(Uci, AFinishedGameHasAScoreAndAMoveOnlyIfOneIsLegal) {
  EXPECT_THAT(replies_to("position fen 3k5/4R4/9/9/9/9/9/9/9/4K4 b\ngo depth 3"),
              ElementsAre("info depth 0 score mate 0", "bestmove (none)"));
  EXPECT_THAT(replies_to("position fen 3k5/9/9/9/9/9/9/9/9/4K4 w\ngo depth 3").back(), kAnyMove);
}

TEST(Uci, AWinByRuleIsNamedAndIsNoMate) {
  const std::string chase =
      "position fen 3k5/9/9/c8/9/9/9/9/1R7/4K4 w moves b1a1 a6b6 a1b1 b6a6 b1a1 a6b6 a1b1\ngo depth 2";
  EXPECT_THAT(replies_to(chase), AllOf(Contains(HasSubstr("score cp 20000")), Contains(HasSubstr("perpetual chase"))));
  EXPECT_THAT(replies_to("setoption name Repetition Rule value AllowChase\n" + chase), Each(Not(HasSubstr("20000"))));
}

TEST(Uci, RankNumberingFollowsTheGui) {
  const std::string only = "\ngo depth 1 searchmoves b9c7 b10c8";
  const std::string variant = "setoption name UCI_Variant value xiangqi\n";
  EXPECT_THAT(replies_to("position startpos moves h2e2" + only).back(), StartsWith("bestmove b9c7"));
  EXPECT_THAT(replies_to("position startpos moves h3e3" + only).back(), StartsWith("bestmove b10c8"));
  EXPECT_THAT(replies_to(variant + "position startpos moves h2e2" + only).back(), StartsWith("bestmove b9c7"));
  EXPECT_THAT(replies_to(variant + "position fen " + kStartFen + "\ngo depth 1 searchmoves h3e3").back(),
              StartsWith("bestmove h3e3"));
  EXPECT_THAT(replies_to(variant + "fen " + kStartFen + "\ngo depth 1 searchmoves h2e2").back(),
              StartsWith("bestmove h2e2"));
  const auto fixed = replies_to("setoption name Rank Numbering value 1-10\nuci\nposition startpos moves h2e2" + only);
  EXPECT_THAT(fixed, Contains(HasSubstr("UCI_Variant")));
  EXPECT_EQ(fixed.back(), "bestmove (none)");
}

TEST(Uci, ALowSkillLevelVariesItsMoves) {
  std::string script = "setoption name Skill Level value -4\n";
  for (int round = 0; round < 20; ++round) script += "go movetime 60000\n";
  std::set<std::string> moves;
  for (const std::string& reply : replies_to(script)) {
    if (reply.starts_with("bestmove")) moves.insert(reply.substr(0, 13));
  }
  EXPECT_GT(moves.size(), 1U);
}

TEST(Uci, AWeakLevelAndFullStrengthKeepTheirOwnNetworks) {
  const auto last_nodes = [](const std::string& script) {
    const std::string info = replies_to(script + "go depth 4").end()[-2];
    return std::stoi(info.substr(info.find(" nodes ") + 7));
  };
  const std::string start = "position startpos moves h2e2 h9g7 h0g2 i9h9\nsetoption name MultiPV value 6\n";
  const auto level = [](int skill) { return "setoption name Skill Level value " + std::to_string(skill) + '\n'; };
  const int modest = last_nodes(start + "setoption name EvalFile value " + kSourceDir + "/eval/network/modest.net\n");
  ASSERT_NE(last_nodes(start), modest);
  EXPECT_EQ(last_nodes(start + level(10)), modest);
  EXPECT_EQ(last_nodes(start + "setoption name EvalFile value builtin\ngo depth 6\n" + level(10)), modest);
  EXPECT_EQ(last_nodes(start + level(10) + "go depth 6\n" + level(20)), last_nodes(start));
}

TEST(Uci, AnswersTheCommandsOfScripts) {
  EXPECT_EQ(replies_to("go perft 3\nquit").back(), "\nNodes searched: 79666");
  EXPECT_THAT(replies_to(kMateInOne + "flip\nd").back(), EndsWith("Fen: 4k4/r8/9/9/9/9/9/9/9/3K5 b - - 0 1"));
}

TEST(Uci, OnlyALocalClientMayNameALogFile) {
  const Scratch scratch;
  replies_to("setoption name Debug Log File value " + scratch.path("remote") + "\nisready", {.is_remote = true});
  replies_to("setoption name Debug Log File value " + scratch.path("local log") + "\nisready");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("remote")));
  EXPECT_EQ(read_file(scratch.path("local log")), ">> isready\n<< readyok\n");
}

TEST(Uci, TheEvaluationCanBeChosen) {
  const Scratch scratch;
  Network shifted = Network::builtin();
  for (std::int16_t& bias : shifted.output_biases) bias += 500;
  const auto evaluation_after = [](const std::string& option) {
    return replies_to("setoption name " + option + "\neval");
  };
  EXPECT_THAT(evaluation_after("EvalFile value " + scratch.write("a.net", shifted.serialise())),
              ElementsAre(HasSubstr("+5.")));
  EXPECT_THAT(evaluation_after("EvalFile value " + scratch.write("b.net", "hello")),
              ElementsAre(HasSubstr("not a chuhe network"), HasSubstr("+0.")));
  EXPECT_THAT(evaluation_after("Use NNUE value false"),
              ElementsAre(HasSubstr(fmt::format("{:+.2f}", evaluate(Position::start().board()).value() / 100.0))));
}

TEST(Ucci, SpeaksItsOwnWords) {
  const auto replies =
      replies_to("ucci\nstop\nsetoption batch on\nsetoption hashsize 0\n" + kMateInOne + "go depth 3\nquit");
  EXPECT_THAT(replies, IsSupersetOf({"option usemillisec type check default true", "ucciok", "nobestmove"}));
  EXPECT_THAT(replies, Contains(ContainsRegex("^info depth 3 score 9999 time [0-9]+ nodes [0-9]+ nps [0-9]+ pv ")));
  EXPECT_EQ(replies.back(), "bye");
  EXPECT_EQ(replies_to("ucci\ngo depth 0").back(), "nobestmove");
  EXPECT_THAT(replies_to("ucci\nsetoption batch true\ngo depth 2\nprobe startpos").back(),
              StartsWith("pophash bestmove "));
}

TEST(Ucci, BatchModeStillListensDuringASearchWithNoLimit) {
  EXPECT_EQ(replies_to("ucci\nsetoption batch true\ngo ponder\nponderhit\nstop\nquit").back(), "bye");
}

TEST(Uci, ARankOfTenSettlesTheNumberingOfABadListToo) {
  EXPECT_THAT(replies_to("position startpos moves h3e3 h10g8 a1a6"), ElementsAre(HasSubstr("move 3 of the list")));
}

TEST(Ucci, BansLastUntilTheNextPosition) {
  const std::string position = "position fen 3k5/9/4c4/9/4r4/9/R8/9/9/4K4 w\n";
  EXPECT_THAT(replies_to("ucci\n" + position + "banmoves a3e3 z9z9\ngo depth 2").back(), StartsWith("bestmove e0f0"));
  EXPECT_EQ(replies_to("ucci\n" + position + "banmoves a3e3 e0f0\ngo depth 2").back(), "nobestmove");
  EXPECT_THAT(replies_to("ucci\n" + position + "banmoves a3e3 e0f0\n" + position + "go depth 2").back(), kAnyMove);
}

TEST(GoCommand, ReadsBothProtocolsClocks) {
  const std::vector<std::string_view> uci{"btime", "2000", "wtime", "1000", "binc", "30", "movestogo", "5"};
  EXPECT_THAT((*GoCommand(uci, {}).limits.clocks)[Side::black], FieldsAre(Milliseconds(1990), Milliseconds(30), 5));
  const std::vector<std::string_view> ucci{"draw", "time", "60", "opptime", "5", "increment", "2"};
  EXPECT_THAT((*GoCommand(ucci, {}).limits.clocks)[Side::red], FieldsAre(Milliseconds(50), Milliseconds(2), 0));
  EXPECT_THAT((*GoCommand(ucci, {.in_milliseconds = 0}).limits.clocks)[Side::red],
              FieldsAre(Milliseconds(59'990), Milliseconds(2000), 0));
}

}  // namespace chuhe
