// The fields that the manual promises. Programs rely on them, so one may be added here, but never taken away.

#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// `fields` are JSON pointers, without their first slash. A value after "=" is JSON, or else text.
void expect_fields(const std::vector<std::string>& command, std::string_view fields, const std::string& input = "") {
  std::vector<std::string> words = command;
  words.emplace_back("--json");
  const nlohmann::json json = run_chuhe(words, input).json();
  for (const std::string_view field : split_words(fields)) {
    const std::size_t equals = field.find('=');
    const nlohmann::json::json_pointer pointer(fmt::format("/{}", field.substr(0, equals)));
    ASSERT_TRUE(json.contains(pointer)) << field << " in " << json;
    if (equals == std::string_view::npos) continue;
    const std::string_view text = field.substr(equals + 1);
    EXPECT_EQ(json[pointer], nlohmann::json::accept(text) ? nlohmann::json::parse(text) : nlohmann::json(text))
        << field;
  }
}

}  // namespace

TEST(JsonFields, OfOnePosition) {
  const std::string mate_in_two = "4k4/9/9/9/9/9/9/9/R8/3K5 w";
  expect_fields({"analyze", "--depth", "2"},
                "fen best depth=2 nodes seconds opening=null lines/0/move lines/0/score/cp lines/0/depth=2 lines/0/pv");
  expect_fields({"analyze", "R3k4/1R7/9/9/9/9/9/9/9/3K5 b"}, "best=null result=1-0 rule=checkmate reason");
  expect_fields({"perft", "2", "--divide"}, "depth=2 nodes=1920 seconds hashed divide/h2e2=45");
  expect_fields({"perft", "2", "--stats"}, "captures=72 checks=6 mates=0");
  expect_fields({"judge"}, "result=* reason rule=null ply=0 fen");
  expect_fields({"solve", mate_in_two},
                "fen status=mate mate=2 pv claim=shortest by_checks other_moves undecided_moves no_mate_by_checks "
                "no_mate_within text "
                "nodes seconds");
  expect_fields({"solve", "-"}, "source index=1 tags={} status=mate", mate_in_two);
  expect_fields({"analyze", "--depth", "1", "--explain"}, "explain/terms/king_safety/red explain/terms/tempo/black");
  expect_fields({"perft", "--suite", "-"}, "passed=1 failed=0 failures=[]", kStartFen + " ;D1 44");
  expect_fields({"perft", "--suite", "-"},
                "passed=1 failed=2 failures/0/line=1 failures/0/depth=2 failures/0/expected=1921 failures/0/nodes=1920 "
                "failures/0/fen failures/1/line=2 failures/1/error",
                "startpos ;D1 44 ;D2 1921\nnonsense");
  expect_fields({"book", "show"},
                "fen opening moves/0/move moves/0/share moves/0/weight moves/0/games moves/0/wins moves/0/draws "
                "moves/0/losses moves/0/opening");
}

TEST(JsonFields, OfMotifs) {
  const std::string fen = "4k4/9/4N4/9/9/C8/9/9/9/3K5 w";
  expect_fields({"judge", fen, "--moves", "a4e4"}, "motifs/0=horse-cannon motif_names/0");
  expect_fields({"judge"}, "motifs=[]");
  expect_fields({"solve", "3k5/9/9/9/9/9/9/9/R8/3AK4 w", "--checks-only"}, "motifs/0=white-faced-general");
}

TEST(JsonFields, OfAThreatAndOfAQuestionedMove) {
  expect_fields({"analyze", "startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7i7 a3a4 h9h1", "--depth", "5", "--why", "c3c4"},
                "why/move=c3c4 why/score why/pv/0=c3c4 why/label=blunder why/best=h0h1 why/findings/0/motif why/text");
  expect_fields({"analyze", "startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7i7 a3a4 h9h1", "--depth", "5", "--why", "h0h1"},
                "why/label=null why/findings=[] why/text");
  expect_fields({"analyze", "3k5/9/9/9/9/9/9/9/R8/4K4 b", "--depth", "4", "--threat"},
                "threat/score/mate=1 threat/pv threat/serious=true threat/findings/0/ply=1 threat/text");
  expect_fields({"analyze", "3k5/9/9/9/9/9/9/9/R7r/4K4 b moves i1i0", "--depth", "2", "--threat"}, "threat=null");
  EXPECT_THAT(run_chuhe({"analyze", "4k4/R8/1R7/9/9/9/9/9/9/3K5 w", "--depth", "7", "--why", "b7b6"}).out,
              HasSubstr("b7b6 still wins, but"));
  EXPECT_EQ(run_chuhe({"analyze", "--why", "a0a9"}).status, 2);
}

TEST(JsonFields, OfATablebaseProbe) {
  const Scratch scratch;
  ASSERT_EQ(run_chuhe({"tablebase", "build", "KRvK", "--tablebases", scratch.path("")}).status, 0);
  const std::string fen = "4k4/9/9/9/9/9/9/9/R8/3K5 w";
  expect_fields({"tablebase", "probe", fen, "--tablebases", scratch.path("")},
                "fen ending=KRvK pv outcome=win result=1-0 mate=2 plies=3 move_limit=in_time text moves/0/move "
                "moves/0/outcome=win moves/0/plies");
  expect_fields({"analyze", fen, "--tablebases", scratch.path("")}, "tablebase/outcome=win");
}

TEST(JsonFields, OfAComparisonWithAnotherEngine) {
  expect_fields({"perft", "2", "--against", "self"}, "depth=2 nodes=1920 engine_nodes=1920 difference=null");
}

TEST(JsonFields, OfCollections) {
  const std::string game =
      "format_version=1 source index=1 status=read kind=game tags fen moves/0=h2e2 final_fen result=*";
  expect_fields({"convert", "-"},
                game + " comments/1=b marks/1=! variations/0/parent=0 variations/0/ply=1 variations/0/moves/0=c3c4",
                "[Red \"a\"]\n1. h2e2! {b} (1. c3c4) h9g7");
  expect_fields({"convert", "-"}, "source index error", "1. h2h9 h2h9");
  expect_fields(
      {"batch", "-", "--nodes", "300"},
      game +
          " opening accuracy/red accuracy/black plies/0/move plies/0/score plies/0/best plies/0/loss plies/0/label"
          " plies/2/cause plies/2/best_score plies/2/better_line plies/2/refutation"
          " summary turning_point=3 plies/2/remark plies/2/findings/0/motif plies/2/findings/0/line=refutation"
          " plies/2/findings/0/ply=1 plies/2/findings/0/points/0=e6 plies/2/findings/0/text",
      "1. h2e2 h9g7 2. e2e6");
  expect_fields({"batch", "-", "--depth", "1"}, "source index tags fen best depth nodes lines", kStartFen);
}

TEST(JsonFields, OfAMatch) {
  expect_fields(
      {"match", "--games", "2", "--depth", "1"},
      "players games=2 wins draws losses pairs elo elo_error without_rule_wins nodes_per_second ended_by/mate/wins"
      " ended_by/repetition_rule ended_by/drawn_by_rule ended_by/adjudication ended_by/time ended_by/illegal_move"
      " ended_by/engine_failure");
}

}  // namespace chuhe
