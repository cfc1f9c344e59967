#include "cli/run_chuhe.hpp"
#include "eval/network/network_evaluator.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(TrainCommand, RescoringAgainAddsNothing) {
  const Scratch scratch;
  const std::string output = scratch.path("out.games");
  const std::vector<std::string> words{"train",    "rescore", kSourceDir + "/examples", "--nodes", "9",
                                       "--output", output};
  EXPECT_EQ(run_chuhe(words).status, 0);
  const std::string once = read_file(output);
  EXPECT_THAT(run_chuhe(words), FieldsAre(0, StartsWith("0 games"), _));
  EXPECT_TRUE(!once.empty() && read_file(output) == once);

  const std::string damaged = scratch.write("damaged.games", once + once + "junk");
  EXPECT_EQ(run_chuhe({"train", "rescore", damaged, "--nodes", "9", "--output", scratch.path("new.games")}).status, 1);
  EXPECT_EQ(read_file(scratch.path("new.games")), once);
  EXPECT_EQ(run_chuhe({"train", "win-model", damaged}).status, 1);
}

TEST(TrainCommand, KeepsTheFloatWeightsAndGoesOnFromThem) {
  const Scratch scratch;
  const std::string games = scratch.path("own.games");
  ASSERT_EQ(run_chuhe({"train", "selfplay", "--games", "3", "--nodes", "20", "--output", games}).status, 0);
  const auto train = [&](const std::string& name, std::vector<std::string> words) {
    words.insert(words.begin(), {"train", "network", games, "--epochs", "1", "--output", scratch.path(name)});
    return run_chuhe(words);
  };
  EXPECT_EQ(train("a.net", {"--buckets", "4", "--schedule", "linear", "--rate", "1e-3"}).status, 0);
  EXPECT_EQ(train("b.net", {"--from", scratch.path("a.net.floats"), "--rate", "0"}).status, 0);
  EXPECT_TRUE(read_file(scratch.path("a.net")) == read_file(scratch.path("b.net")));
  EXPECT_THAT(train("c.net", {"--from", scratch.path("a.net"), "--buckets", "1"}),
              FieldsAre(2, _, HasSubstr("less than the 4")));
  EXPECT_THAT(train("c.net", {"--width", "100"}), FieldsAre(2, _, HasSubstr("multiple of 64")));
  EXPECT_THAT(train("c.net", {"--rate", "fast"}), FieldsAre(2, _, HasSubstr("from 0 to 1")));
}

TEST(TrainCommand, ScalesTheFinishedNetworksScores) {
  const Scratch scratch;
  const std::string games = scratch.path("own.games");
  const std::string doubled = scratch.path("doubled.net");
  ASSERT_EQ(run_chuhe({"train", "selfplay", "--games", "2", "--nodes", "20", "--output", games}).status, 0);
  ASSERT_EQ(run_chuhe({"train", "network", games, "--from", "builtin", "--epochs", "1", "--rate", "0", "--scale", "200",
                       "--output", doubled})
                .status,
            0);
  const Board chariot_up = board_of("1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
  const int usual = evaluate(Network::builtin(), chariot_up).value();
  ASSERT_GT(usual, 300);
  EXPECT_NEAR(evaluate(*Network::parse(read_file(doubled)), chariot_up).value(), 2 * usual, usual / 20.0);
}

TEST(TrainCommand, LearnsFromPeoplesMovesToo) {
  const Scratch scratch;
  const std::string games = scratch.write(
      "games.pgn", "[Result \"1-0\"]\n1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7 4. c3c4 g6g5 5. b0c2 c9e7 6. a3a4 1-0\n");
  const auto train = [&](const std::string& name, std::vector<std::string> words) {
    words.insert(words.begin(),
                 {"train", "network", games, "--activity", "--epochs", "3", "--output", scratch.path(name)});
    return run_chuhe(words);
  };
  EXPECT_EQ(train("a.net", {}).status, 0);
  EXPECT_THAT(train("b.net", {"--moves", games}), FieldsAre(0, _, HasSubstr("11 moves to compare")));
  EXPECT_FALSE(read_file(scratch.path("a.net")) == read_file(scratch.path("b.net")));
  EXPECT_THAT(train("c.net", {"--moves", scratch.path("none.pgn")}), FieldsAre(2, _, HasSubstr("none.pgn")));
}

TEST(TrainCommand, TuningListsTheMarginsAndSaysWhichProgramCanChangeThem) {
  EXPECT_THAT(run_chuhe({"train", "tune", "--list", "probcutmargin"}),
              FieldsAre(0, AllOf(HasSubstr("ProbCutMargin"), Not(HasSubstr("Delta"))), _));
  EXPECT_THAT(run_chuhe({"train", "tune", "Nothing"}), FieldsAre(2, _, HasSubstr("no parameter")));
  EXPECT_THAT(run_chuhe({"train", "tune"}), FieldsAre(2, _, HasSubstr("scripts/tune")));
}

class GenerationScript : public Test {
 protected:
  std::string command(const std::string& settings) const {
    needs_posix();
    return fmt::format(
        "CALLS={1} CHUHE={0}/tests/fixtures/mock-trainer GAMES=5 PART_GAMES=2 {2} {0}/scripts/generation {3} "
        ">/dev/null 2>&1",
        kSourceDir, scratch_.path("calls"), settings, scratch_.path("run"));
  }
  int run(const std::string& settings) const { return std::system(command(settings).c_str()); }
  std::string content(const std::string& name) const { return read_file(scratch_.path(name)); }

  Scratch scratch_;
};

TEST_F(GenerationScript, AcceptsOnlyANetworkThatPassesItsTest) {
  ASSERT_EQ(run("DECISION=undecided"), 0);
  EXPECT_THAT(content("run/best.net"), StartsWith("CHUHENET"));
  ASSERT_EQ(run("DECISION=passed"), 0);
  EXPECT_EQ(content("run/best.net"), "network\n");
  EXPECT_EQ(content("run/log"),
            "generation 1: +9 =1 -5, 90 ± 40 Elo, rejected\ngeneration 2: +9 =1 -5, 90 ± 40 Elo, accepted\n");
}

TEST_F(GenerationScript, GoesOnAfterAKillWithThePartThatWasCutShort) {
  scratch_.write("calls.kill", "");
  ASSERT_NE(run(""), 0);
  ASSERT_EQ(run(""), 0);
  EXPECT_EQ(std::ranges::count(content("calls"), '\n'), 6);  // three parts, one of them twice; training; the match
  EXPECT_EQ(content("run/1.2.games"), "selfplay\n");
  EXPECT_THAT(content("calls"), ContainsRegex("match .* --resume --output .*/1.pgn"));
}

TEST_F(GenerationScript, SeveralAtOnceDoEachStepOnceAndDropOldGames) {
  const std::string one = command("UNTIL=3 KEEP=2");
  ASSERT_EQ(std::system(fmt::format("{0} & {0} & {0}; wait", one).c_str()), 0);
  EXPECT_EQ(std::ranges::count(content("calls"), '\n'), 15);
  EXPECT_THAT(content("run/3.inputs"),
              AllOf(HasSubstr("/2.1.games"), HasSubstr("/3.3.games"), Not(HasSubstr("/1.1.games"))));
}

}  // namespace chuhe
