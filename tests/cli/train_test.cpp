#include "cli/run_chuhe.hpp"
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

TEST(GenerationScript, AcceptsOnlyANetworkThatLeads) {
  const auto is_accepted = [](const std::string& match) {
    const Scratch scratch;
    for (const char* name : {"1.played", "best.net"}) scratch.write(name, "old");
    scratch.write("1.net", "new");
    scratch.write("1.match", match);
    EXPECT_EQ(std::system((kSourceDir + "/scripts/generation " + scratch.path("") + " >/dev/null").c_str()), 0);
    return read_file(scratch.path("best.net")) == "new";
  };
  EXPECT_TRUE(is_accepted(R"({"wins":9,"losses":5,"elo":30.5,"elo_error":40,"more":{"elo":-9,"elo_error":1}})"));
  EXPECT_FALSE(is_accepted(R"({"wins":9,"losses":8,"elo":1.5e1,"elo_error":40,"more":0})"));
  EXPECT_FALSE(is_accepted(R"({"wins":0,"losses":8,"elo":null,"elo_error":null,"more":0})"));
  EXPECT_TRUE(is_accepted(R"({"wins":8,"losses":0,"elo":null,"elo_error":null,"more":0})"));
}

}  // namespace chuhe
