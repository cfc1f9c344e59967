#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// As Black against the central cannon, Ann has a win and a draw. As Red she beats that same reply.
const std::string kAnnsGames =
    "[Red \"Bo\"][Black \"Ann\"] h2e2 h9g7 h0g2 0-1\n[Red \"Cai\"][Black \"East Ann\"][BlackTeam \"East\"] h2e2 h9g7 "
    "c3c4 1/2-1/2\n"
    "[Red \"Ann\"][Black \"Bo\"] h2e2 h9g7 g3g4 1-0\n[Red \"Bo\"][Black \"Cai\"] h2e2 h7e7 1-0\n";

std::vector<int> games_with(std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"convert", "--json"});
  std::vector<int> indices;
  for (const auto& item : run_chuhe(flags, kAnnsGames).json_lines()) indices.push_back(item["index"]);
  return indices;
}

}  // namespace

TEST(Filters, TakeAPlayerOnEitherSideOrOnOne) {
  EXPECT_THAT(games_with({"--player", "ann"}), ElementsAre(1, 2, 3));
  EXPECT_THAT(games_with({"--black", "ann"}), ElementsAre(1, 2));
  EXPECT_THAT(games_with({"--red", "ann", "--red", "cai"}), ElementsAre(2, 3));
  EXPECT_THAT(games_with({"--red", "bo", "--black", "cai"}), ElementsAre(4));
  EXPECT_THAT(games_with({"--red", "bo", "--player", "ann"}), ElementsAre(1));
}

TEST(Filters, ANameIsThatPlayersInEitherScriptAndUnderAnyTeam) {
  std::string games;
  for (const char* name : {"李明", "李明华", "廣東李明", "南方队 李 明", "三年级二班李明", "王李明", "欧阳 李明",
                           "Li Ming", "Wang Li Ming"}) {
    games += fmt::format("[Red \"{}\"] h2e2 1-0\n", name);
  }
  const auto taken_by = [&games](const char* name) {
    std::vector<int> indices;
    for (const auto& item : run_chuhe({"convert", "--json", "--player", name}, games).json_lines()) {
      indices.push_back(item["index"]);
    }
    return indices;
  };
  EXPECT_THAT(taken_by("李明"), ElementsAre(1, 3, 4, 5));
  EXPECT_THAT(taken_by("广东队李明"), ElementsAre(1, 3));
  EXPECT_THAT(taken_by("LI MING"), ElementsAre(8));
  EXPECT_THAT(run_chuhe({"convert", "--player", "明华"}, games),
              FieldsAre(1, "", HasSubstr("similar names 李明华 (1)")));
}

TEST(Filters, ListTheNamesThatTheyMatched) {
  EXPECT_THAT(run_chuhe({"convert", "--player", "ann"}, kAnnsGames),
              FieldsAre(0, _, HasSubstr("--player ann matched Ann (2), East Ann (1)\n")));
  EXPECT_THAT(run_chuhe({"convert", "--player", "ann", "--player", "Anne"}, kAnnsGames),
              FieldsAre(1, HasSubstr("East Ann"), HasSubstr("--player Anne matched no game")));
}

TEST(Filters, ThatMatchNothingFailAndLeaveTheOldOutput) {
  const Scratch scratch;
  const std::string output = scratch.write("old", "old");
  for (const std::string filter : {"--player=Nobody", "--since=2020"}) {
    EXPECT_THAT(run_chuhe({"convert", filter, "--output", output, "--force"}, kAnnsGames),
                FieldsAre(1, "", HasSubstr("no game")));
    EXPECT_EQ(run_chuhe({"book", "build", filter, "--output", output, "--force"}, kAnnsGames).status, 1);
    EXPECT_EQ(run_chuhe({"solve", "-", filter, "--output", output, "--force"}, kAnnsGames).status, 1);
    EXPECT_EQ(read_file(output), "old");
  }
}

TEST(Filters, APlayersBookHoldsHerOwnMovesAndResults) {
  const Scratch scratch;
  const std::string book = scratch.path("ann.book");
  ASSERT_EQ(run_chuhe({"book", "build", "--player", "Ann", "--output", book}, kAnnsGames).status, 0);
  const auto moves = run_chuhe({"book", "show", "--book", book, "--moves", "h2e2", "--json"}).json()["moves"];
  ASSERT_THAT(moves, SizeIs(1));
  for (const auto& [field, value] : {std::pair{"wins", 1}, {"draws", 1}, {"losses", 0}, {"score", 75}}) {
    EXPECT_EQ(moves[0][field], value) << field;
  }
  EXPECT_THAT(run_chuhe({"book", "show", "--book", book, "--moves", "h2e2"}).out,
              AllOf(HasSubstr("From the games of Ann;"), HasSubstr("Score"), HasSubstr("75%")));
}

TEST(PositionOperand, IsNeitherAMoveNorAPath) {
  EXPECT_EQ(run_chuhe({"judge", "C1b1k4/9/9/9/9/9/9/9/9/3K5 b", "--moves", "c9e7"}).status, 0);
  EXPECT_THAT(run_chuhe({"analyze", kSourceDir + "/tests/../examples/games.pgn"}).err, HasSubstr("try: chuhe batch"));
  EXPECT_THAT(run_chuhe({"perft", "1", "my/club/games.pgn"}).err, HasSubstr("no such file"));
  EXPECT_EQ(run_chuhe({"judge", "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 -1"}).status, 0);
}

}  // namespace chuhe
