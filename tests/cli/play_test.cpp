#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {

TEST(PlayCommand, TakesEveryNotationExplainsAnIllegalMoveAndSavesTheGame) {
  const Scratch scratch;
  const std::string path = scratch.path("a game.pgn");
  const Outcome played = run_chuhe({"play", "--red", "human", "--black", "human"},
                                   "b0d1\nh2-e2\n马8进7\nH2+1\nundo\nH2+3\r\nresign\nsave '" + path + "'\n");
  EXPECT_THAT(played.out, AllOf(HasSubstr("leg is blocked on c0"), HasSubstr("Red wins: Black resigned")));
  const auto saved = run_chuhe({"convert", path, "--json"}).json();
  EXPECT_EQ(saved["moves"], nlohmann::json({"h2e2", "h9g7", "h0g2"}));
  EXPECT_EQ(saved["result"], "1-0");
  EXPECT_THAT(run_chuhe({"play", "--black", "human"}, "读取　" + path + "\n").out,
              AllOf(HasSubstr("Loaded 3 plies"), HasSubstr("ended 1-0")));
}

TEST(PlayCommand, TheEngineTakesTheSideThatAPersonLeaves) {
  for (const char* person : {"human", "人"}) {
    EXPECT_THAT(run_chuhe({"play", "--black", person}).out, HasSubstr("Black to move")) << person;
  }
}

TEST(PlayCommand, TheEnginePlaysItselfToTheEnd) {
  EXPECT_THAT(run_chuhe({"play", "--red", "4", "--black", "1", "--seed", "1", "--threads", "1"}).out,
              EndsWith("(1-0)\n"));
}

}  // namespace chuhe
