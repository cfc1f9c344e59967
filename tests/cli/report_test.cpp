#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

class Reports : public Test {
 protected:
  static std::string game(const std::string& red, const std::string& black, const std::string& moves) {
    return fmt::format("[Red \"{}\"]\n[Black \"{}\"]\n[Date \"2024.03.01\"]\n{} 1-0\n", red, black, moves);
  }
  // Returns the path of a copy of the output, which has no hidden file beside it.
  std::string reviewed(const std::string& name, const std::string& games, std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"batch", scratch_.write("in.pgn", games), "--nodes", "9", "--json"});
    return scratch_.write(name, run_chuhe(flags).out);
  }

  Scratch scratch_;
  const std::string three_games_ =
      game("甲", "乙", "1. h2e2") + game("乙", "甲", "1. c3c4") + game("丙", "乙", "1. g3g4");
};

}  // namespace

TEST_F(Reports, ACopiedShardSaysWhetherItIsComplete) {
  const std::string first = reviewed("1.jsonl", three_games_, {"--shard", "1/2"});
  const std::string second = reviewed("2.jsonl", three_games_, {"--shard", "2/2"});
  EXPECT_EQ(run_chuhe({"report", first, second}).status, 0);
  EXPECT_THAT(run_chuhe({"report", first}),
              FieldsAre(1, HasSubstr("shard 2/2 is missing"), HasSubstr("shard 2/2 is missing")));
  const std::string cut = scratch_.write("cut.jsonl", std::string(split_words(read_file(first), "\n").at(0)));
  EXPECT_THAT(run_chuhe({"report", cut, second}),
              FieldsAre(1, _, HasSubstr("shard 1/2 is incomplete: only 1 of its 2")));
  EXPECT_THAT(run_chuhe({"report", cut}), FieldsAre(1, _, HasSubstr("shard 1/2 has not finished")));
}

TEST_F(Reports, AShardOfAnotherInputFillsNoGapAndAnEmptyOneLeavesNone) {
  const std::string one_game = game("甲", "乙", "1. a3a4");
  EXPECT_EQ(run_chuhe({"report", reviewed("only.jsonl", one_game, {"--shard", "1/4"})}).status, 0);
  EXPECT_THAT(run_chuhe({"report", reviewed("1.jsonl", one_game + one_game, {"--shard", "1/2"}),
                         reviewed("2.jsonl", three_games_, {"--shard", "2/2"})}),
              FieldsAre(1, _, AllOf(HasSubstr("shard 1/2 is missing"), HasSubstr("shard 2/2 is missing"))));
}

TEST_F(Reports, TheNoteBesideAShardOfVersion1StillCounts) {
  scratch_.write(".old.jsonl.shard", "chuhe-shard 1 1 2\n");
  const std::string old = scratch_.write("old.jsonl", read_file(kSourceDir + "/tests/fixtures/version-1.jsonl"));
  EXPECT_THAT(run_chuhe({"report", old}),
              FieldsAre(1, _, AllOf(HasSubstr("shard 2/2 is missing"), HasSubstr("games: 2"))));
}

TEST_F(Reports, SaysWhenItMergesRunsOfDifferentSettings) {
  const std::string first = reviewed("1.jsonl", three_games_, {"--shard", "1/2"});
  for (const auto& [flag, value] : {std::pair{"--nodes", "90"}, {"--rules", "checks-only"}}) {
    EXPECT_THAT(run_chuhe({"report", first, reviewed("2.jsonl", three_games_, {"--shard", "2/2", flag, value})}),
                FieldsAre(1, HasSubstr("different settings"), HasSubstr("2 different settings")));
  }
}

TEST_F(Reports, AGameThatWasSavedTwiceCountsOnce) {
  const std::string saved = reviewed("a.jsonl", three_games_ + three_games_ + game("丁", "乙", "1. h2e2"));
  EXPECT_THAT(run_chuhe({"report", saved, "--format", "csv"}),
              FieldsAre(0, HasSubstr("\n甲,2,1,0,1,"), "games: 4, positions: 0, duplicates left out: 3\n"));
  EXPECT_THAT(run_chuhe({"report", saved, "--unique"}).err, HasSubstr("games: 3"));
}

TEST_F(Reports, TakesTheFilters) {
  const std::string saved = reviewed("a.jsonl", three_games_);
  EXPECT_THAT(run_chuhe({"report", saved, "--player", "甲"}),
              FieldsAre(0, Not(HasSubstr("丙")), HasSubstr("games: 2")));
  EXPECT_THAT(run_chuhe({"report", saved, "--black", "甲"}), FieldsAre(0, _, HasSubstr("games: 1")));
  const std::string old = scratch_.write("old.html", "precious");
  EXPECT_EQ(run_chuhe({"report", saved, "--date", "2023", "--output", old, "--force"}).status, 1);
  EXPECT_EQ(read_file(old), "precious");
}

TEST_F(Reports, ShowsNoFolderAboveTheOneThatWasNamed) {
  std::filesystem::create_directories(scratch_.path("private/club"));
  scratch_.write("private/club/a.pgn", three_games_ + game("甲", "乙", "1. h2e2 a9a4"));
  const std::vector<std::string> words{"batch", scratch_.path("private/club/"), "--nodes", "9", "--format"};
  const auto as = [&words](const char* format) {
    std::vector<std::string> all = words;
    all.emplace_back(format);
    return run_chuhe(all).out;
  };
  for (const std::string& page : {as("html"), run_chuhe({"report", scratch_.write("a.jsonl", as("jsonl"))}).out}) {
    EXPECT_THAT(page, AllOf(HasSubstr("\"club/a.pgn, line"), Not(HasSubstr("private/"))));
  }
}

TEST_F(Reports, DrawsTheExpectedPointsThatTheReviewWentBy) {
  auto item = nlohmann::json::parse(read_file(reviewed("a.jsonl", game("甲", "乙", "1. h2e2"))));
  item["plies"][0]["points"] = 7;
  EXPECT_THAT(run_chuhe({"report", scratch_.write("b.jsonl", item.dump())}).out, HasSubstr(R"("points":[7])"));
}

}  // namespace chuhe
