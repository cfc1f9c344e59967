// What chuhe writes for spreadsheets and scripts.

#include <set>

#include "cli/run_chuhe.hpp"
#include "core/text/unicode.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

using Cells = std::map<std::string, std::string>;

class TablesOut : public Test {
 protected:
  // Each row by the names in the header, which must all differ.
  std::vector<Cells> rows_of(const std::string& input, std::vector<std::string> flags = {"--depth", "2"}) const {
    flags.insert(flags.begin(), {"batch", "--output", scratch_.path("out.tsv"), "--force"});
    EXPECT_EQ(run_chuhe(flags, input).status, 0);
    const std::string text = read_file(scratch_.path("out.tsv")).substr(kByteOrderMark.size());
    const std::string header = ascii_lower(text.substr(0, text.find('\n')));
    const auto names = split_words(header, "\t");
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size()) << header;
    return read_tsv(scratch_.write("plain.tsv", text));
  }

  Scratch scratch_;
};

}  // namespace

TEST_F(TablesOut, TheExtensionDecidesTheFormatOrIsRefused) {
  const std::string games = kSourceDir + "/examples/games.pgn";
  const std::string saved = kSourceDir + "/tests/fixtures/version-1.jsonl";
  for (std::vector<std::string> words : std::vector<std::vector<std::string>>{{"convert", games},
                                                                              {"batch", games},
                                                                              {"report", saved},
                                                                              {"solve", "startpos"},
                                                                              {"match"},
                                                                              {"store", "export"}}) {
    words.insert(words.end(), {"--output", scratch_.path("x.svg")});
    EXPECT_THAT(run_chuhe(words), FieldsAre(2, "", HasSubstr("cannot write .svg files; its formats are"))) << words[0];
    EXPECT_FALSE(std::filesystem::exists(scratch_.path("x.svg")));
  }
  EXPECT_THAT(run_chuhe({"book", "build", games, "--output", scratch_.path("x.obk")}),
              FieldsAre(2, "", HasSubstr("cannot write .obk")));
  EXPECT_EQ(run_chuhe({"convert", games, "--output", scratch_.path("x.bak"), "--format", "pgn"}).status, 0);
  ASSERT_EQ(run_chuhe({"report", saved, "--output", scratch_.path("players.tsv")}).status, 0);
  EXPECT_THAT(read_file(scratch_.path("players.tsv")), HasSubstr("player\tgames\twins"));
}

TEST_F(TablesOut, AJsonFileIsOneArrayThatReportReads) {
  const std::string path = scratch_.path("out.json");
  for (std::vector<std::string> words : {std::vector<std::string>{"convert"}, {"batch", "--nodes", "9"}}) {
    words.insert(words.end(), {"--output", path, "--force"});
    ASSERT_EQ(run_chuhe(words, "1. h2e2 1-0\n\n1. c3c4 0-1\n").status, 0);
    EXPECT_EQ(nlohmann::json::parse(read_file(path)).at(1).at("result"), "0-1");
  }
  EXPECT_THAT(run_chuhe({"report", path}), FieldsAre(0, _, HasSubstr("games: 2")));
}

TEST_F(TablesOut, ANumberStaysANumber) {
  const auto rows = rows_of("fen,a,b,c,d,e\n" + kStartFen + ",-1e-05,+2.5E+3,-0.5,-1+1,-cmd\n");
  EXPECT_THAT(rows.at(0),
              IsSupersetOf(Cells{{"a", "-1e-05"}, {"b", "+2.5E+3"}, {"c", "-0.5"}, {"d", "'-1+1"}, {"e", "'-cmd"}}));
}

TEST_F(TablesOut, NoTwoColumnsShareAName) {
  const auto rows = rows_of("fen,Depth,source,input_source\n" + kStartFen + ",x,y,z\n");
  EXPECT_THAT(
      rows.at(0),
      IsSupersetOf(Cells{{"depth", "2"}, {"input_Depth", "x"}, {"input_input_source", "y"}, {"input_source", "z"}}));
}

TEST_F(TablesOut, EveryTableOfARunKeepsItsColumns) {
  const auto rows = rows_of("", {scratch_.write("a.csv", "fen,level\n" + kStartFen + ",3\n"),
                                 scratch_.write("b.csv", "theme,fen\npin," + kStartFen + "\n"), "--depth", "1"});
  EXPECT_THAT(rows, ElementsAre(IsSupersetOf(Cells{{"level", "3"}, {"tags", ""}}),
                                IsSupersetOf(Cells{{"theme", "pin"}, {"tags", ""}})));
}

TEST_F(TablesOut, AFinishedPositionAndAWinByRuleSaySo) {
  const std::string checks = "3k5/R8/9/9/9/9/9/9/9/5K3 w moves a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8";
  const auto rows = rows_of("R3k4/1R7/9/9/9/9/9/9/9/3K5 b\n" + checks + " d8d9\n" + checks + "\n");
  ASSERT_THAT(rows, SizeIs(3));
  EXPECT_THAT(rows[0],
              IsSupersetOf(Cells{{"result", "1-0"}, {"rule", "checkmate"}, {"score_mate", "0"}, {"winner", "red"}}));
  EXPECT_THAT(rows[1], IsSupersetOf(Cells{{"result", "0-1"}, {"rule", "perpetual_check"}, {"by_rule", "true"}}));
  EXPECT_THAT(rows[2], IsSupersetOf(Cells{{"score_cp", "-20000"}, {"by_rule", "true"}, {"winner", "black"}}));
  EXPECT_THAT(rows[2].at("reason"), HasSubstr("perpetual check"));
}

TEST_F(TablesOut, EachOfTheLinesIsARowThatNamesItsEngine) {
  const auto rows = rows_of("startpos", {"--depth", "3", "--lines", "3"});
  ASSERT_THAT(rows, SizeIs(3));
  EXPECT_THAT(rows[2], IsSupersetOf(Cells{{"rank", "3"}, {"limits", "depth 3"}}));
  EXPECT_THAT(rows[2].at("engine"), StartsWith("chuhe "));
  EXPECT_THAT((std::set{rows[0].at("best"), rows[1].at("best"), rows[2].at("best")}), SizeIs(3));
  EXPECT_THAT(rows_of("startpos", {"--engine", kStubEngine}).at(0).at("engine"), StartsWith("Stub "));
  EXPECT_THAT(run_chuhe({"batch", "--lines", "2", "--engine", kStubEngine}, "startpos"),
              FieldsAre(2, "", HasSubstr("no option MultiPV")));
}

TEST_F(TablesOut, ScoresAreFromRedsSideWhoeverMoves) {
  const Cells row = rows_of("3k5/4a4/9/9/9/9/9/9/RR7/4K4 b", {"--depth", "1"}).at(0);
  EXPECT_GT(std::stoi(row.at("static_cp")), 0);
  EXPECT_GT(std::stod(row.at("wdl_red")), std::stod(row.at("wdl_black")));
}

}  // namespace chuhe
