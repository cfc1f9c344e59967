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

  static nlohmann::json data_in(const std::string& page) {
    const std::size_t start = page.find('{', page.find(R"(id="data")"));
    return nlohmann::json::parse(page.substr(start, page.find("</script>", start) - start));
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

TEST_F(Reports, AStudentsPageWarnsOfMixedSettingsOnlyInTheirOwnGames) {
  run_chuhe({"report", reviewed("1.jsonl", game("甲", "乙", "1. h2e2")),
             reviewed("2.jsonl", game("丙", "乙", "1. c3c4"), {"--nodes", "90"}), "--each", scratch_.path("each")});
  EXPECT_THAT(data_in(read_file(scratch_.path("each/甲.html")))["notices"], IsEmpty());
  EXPECT_THAT(data_in(read_file(scratch_.path("each/乙.html")))["notices"].dump(), HasSubstr("2 different settings"));
}

TEST_F(Reports, AGameThatWasSavedTwiceCountsOnce) {
  const std::string saved = reviewed("a.jsonl", three_games_ + three_games_ + game("丁", "乙", "1. h2e2"));
  EXPECT_THAT(
      run_chuhe({"report", saved, "--format", "csv"}),
      FieldsAre(0, HasSubstr("\n甲,2,1,0,1,"), HasSubstr("games: 4, positions: 0, duplicates: 4 (3 left out; 1 kept")));
  EXPECT_THAT(run_chuhe({"batch", scratch_.path("in.pgn"), "--nodes", "9"}).err, HasSubstr(" 4 duplicate "));
  EXPECT_THAT(run_chuhe({"report", saved, "--unique"}).err, HasSubstr("games: 3"));
}

TEST_F(Reports, CountsAPlayersFindingsInTheirLanguage) {
  // Each side leaves a chariot to be taken.
  const std::string saved =
      reviewed("a.jsonl", game("甲", "乙", "1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 h7i7 4. a3a4 h9h1 5. c3c4"));
  EXPECT_THAT(run_chuhe({"report", saved, "--format", "csv"}).out, ContainsRegex("[a-z]: 1"));
  EXPECT_THAT(run_chuhe({"report", saved, "--format", "csv", "--lang", "zh"}).out,
              AllOf(HasSubstr(": 1"), Not(ContainsRegex("[a-z]: 1"))));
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

TEST_F(Reports, OneStudentsHoldsNothingOfTheOthersButNamesAndMoves) {
  // Each side gives a cannon away.
  const std::string games =
      "[Event \"secret group\"]\n" +
      game("李明", "小刚", "1. h2h6 {secret} b7b3 2. h6g6 b3c3 3. g6i6 i9i6 4. a0a2 c3a3 5. a2a3") +
      game("李明华", "小红", "1. h2e2 a9a4") + "[Red \"小红\"]\n[FEN \"9/9 w\"]\n*\n";
  const std::string input = scratch_.write("secret.pgn", games);
  const std::string saved = scratch_.write("a.jsonl", run_chuhe({"batch", input, "--nodes", "99", "--json"}).out);
  ASSERT_EQ(run_chuhe({"report", saved, "--each", scratch_.path("each")}).status, 0);
  for (const std::string& page :
       {run_chuhe({"batch", input, "--nodes", "99", "--format", "html", "--player", "李明"}).out,
        run_chuhe({"report", saved, "--player", "李明"}).out, read_file(scratch_.path("each/李明.html"))}) {
    const auto data = data_in(page);
    EXPECT_THAT(data.dump(), Not(AnyOf(HasSubstr("secret"), HasSubstr("李明华"), HasSubstr("小红"))));
    ASSERT_THAT(data["players"], SizeIs(1));
    ASSERT_THAT(data["games"], SizeIs(1));
    EXPECT_EQ(data["games"][0]["players"][1], "小刚");
    EXPECT_TRUE(data["games"][0]["accuracy"][1].is_null());
    EXPECT_EQ(data["games"][0]["summary"], "");
    EXPECT_FALSE(data["games"][0]["marks"].empty());
    for (const auto& mark : data["games"][0]["marks"]) EXPECT_EQ(mark["ply"].get<int>() % 2, 0);
  }
  const auto other = data_in(read_file(scratch_.path("each/小红.html")));
  EXPECT_EQ(other["unread"], 1);
  EXPECT_EQ(other["games"][0]["isPartlyRead"], true);
  EXPECT_THAT(run_chuhe({"report", saved, "--each", scratch_.path("each")}), FieldsAre(2, "", HasSubstr("--force")));
}

TEST_F(Reports, EachKeepsNamesakesApartAndStaysInItsFolder) {
  const std::string saved =
      reviewed("a.jsonl", game("一班 李明", "../x", "1. h2e2") + game("二班 李明", "广东王芳", "1. c3c4") +
                              game("王芳", "?", "1. g3g4"));
  ASSERT_EQ(run_chuhe({"report", saved, "--each", scratch_.path("each")}).status, 0);
  std::map<std::string, std::size_t> games;
  for (const auto& file : std::filesystem::directory_iterator(scratch_.path("each"))) {
    games[file.path().stem().string()] = data_in(read_file(file.path().string()))["games"].size();
  }
  EXPECT_THAT(games,
              UnorderedElementsAre(Pair("一班 李明", 1), Pair("二班 李明", 1), Pair("___x", 1), Pair("王芳", 2)));
}

TEST_F(Reports, OneStudentsIsNeverAboutANamesakeToo) {
  const std::string saved =
      reviewed("a.jsonl", game("一班 李明", "甲", "1. h2e2") + game("二班 李明", "乙", "1. c3c4") +
                              game("李明", "丙", "1. g3g4") + game("广东许银川", "許銀川 中國", "1. a3a4"));
  EXPECT_THAT(run_chuhe({"report", saved, "--player", "李明"}),
              FieldsAre(2, "", HasSubstr("several teams (一班, 二班)")));
  EXPECT_THAT(data_in(run_chuhe({"report", saved, "--player", "一班 李明"}).out)["games"], SizeIs(1));
  EXPECT_THAT(data_in(run_chuhe({"report", saved, "--player", "许银川"}).out)["players"], SizeIs(1));

  const std::string library = scratch_.path("library.db");
  ASSERT_EQ(run_chuhe({"games", "alias", "李明", "一班 李明", "二班 李明", "--db", library}).status, 0);
  const auto joined = data_in(run_chuhe({"report", saved, "--player", "李明", "--db", library}).out);
  EXPECT_THAT(joined["games"], SizeIs(3));
  EXPECT_THAT(joined["players"], SizeIs(1));
}

TEST_F(Reports, ShowsADateThatCannotBeMadeOutAsItIsWritten) {
  const auto data =
      data_in(run_chuhe({"batch", "--nodes", "9", "--format", "html"}, "[Date \"196年\"]\n1. h2e2 *").out);
  EXPECT_EQ(data["games"][0]["date"], "196年");
}

TEST_F(Reports, GamesGoByDateAndThenByTheNumbersInTheirFilesNames) {
  std::filesystem::create_directories(scratch_.path("club"));
  for (const auto& [file, date, move] : {std::tuple{"1", "", "a3a4"},
                                         {"10", "", "c3c4"},
                                         {"2", "", "e3e4"},
                                         {"3", "2024", "g3g4"},
                                         {"4", "2023.05.01", "i3i4"}}) {
    scratch_.write(fmt::format("club/{}.pgn", file), fmt::format("[Red \"甲\"]\n[Date \"{}\"]\n1. {} *", date, move));
  }
  const auto data = data_in(run_chuhe({"batch", scratch_.path("club"), "--nodes", "9", "--format", "html"}).out);
  std::vector<std::string> order;
  for (const auto& each : data["games"]) order.push_back(each["source"]);
  for (const auto& period : data["players"][0]["periods"]) order.push_back(period["name"]);
  EXPECT_THAT(order, ElementsAre("4.pgn", "3.pgn", "1.pgn", "2.pgn", "10.pgn", "2023", "2024"));
}

TEST_F(Reports, ShowsNoFolder) {
  std::filesystem::create_directories(scratch_.path("private/club"));
  scratch_.write("private/club/a.pgn", three_games_ + game("甲", "乙", "1. h2e2 a9a4"));
  const std::vector<std::string> words{"batch", scratch_.path("private/club/"), "--nodes", "9", "--format"};
  const auto as = [&words](const char* format) {
    std::vector<std::string> all = words;
    all.emplace_back(format);
    return run_chuhe(all).out;
  };
  for (const std::string& page : {as("html"), run_chuhe({"report", scratch_.write("a.jsonl", as("jsonl"))}).out}) {
    EXPECT_THAT(page, AllOf(HasSubstr("\"a.pgn, line"), Not(HasSubstr("private")), Not(HasSubstr("club/"))));
  }
}

TEST_F(Reports, ShowsNoFolderOfAnEngineOrOfAnEarlierFile) {
  const std::pair<std::string, std::string> cases[]{
      {R"(cannot start the engine "/home/li/my engines/fish": not found)",
       R"(cannot start the engine "fish": not found)"},
      {R"(无法启动引擎“C:\Users\李\fish.exe”：找不到)", "无法启动引擎“fish.exe”：找不到"},
      {R"(line 1: ../li/fish died after "go")", R"(line 1: fish died after "go")"},
      {"/opt/fish played a0a9 in 3k5/9/9/9/9/9/9/9/R8/4K4 w", "fish played a0a9 in 3k5/9/9/9/9/9/9/9/R8/4K4 w"},
      {"它原本就不完整：club/二班/a.pgn 第 3 行：1/2-1/2", "它原本就不完整：a.pgn 第 3 行：1/2-1/2"}};
  for (const auto& [error, shown] : cases) {
    const std::string saved = scratch_.write("a.jsonl", nlohmann::json{{"error", error}}.dump());
    EXPECT_EQ(data_in(run_chuhe({"report", saved}).out)["problems"].at(0), shown);
  }
}

TEST_F(Reports, ListsTheProblemsInItsOwnLanguage) {
  for (const auto& [run, reader, words] : {std::tuple{"en", "zh", "蹩马腿"}, {"zh", "en", "leg is blocked"}}) {
    const std::string saved = reviewed("a.jsonl", game("甲", "乙", "1. h2e2 b9d8"), {"--lang", run});
    EXPECT_THAT(data_in(run_chuhe({"report", saved, "--lang", reader}).out)["problems"].get<std::vector<std::string>>(),
                ElementsAre(AllOf(StartsWith("in.pgn"), HasSubstr(words))));
  }
}

TEST_F(Reports, DrawsTheExpectedPointsThatTheReviewWentBy) {
  auto item = nlohmann::json::parse(read_file(reviewed("a.jsonl", game("甲", "乙", "1. h2e2"))));
  item["plies"][0]["points"] = 7;
  EXPECT_THAT(run_chuhe({"report", scratch_.write("b.jsonl", item.dump())}).out, HasSubstr(R"("points":[7])"));
}

}  // namespace chuhe
