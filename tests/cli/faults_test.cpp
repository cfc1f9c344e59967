// What cannot be done ends with one line, before any long work.

#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

auto refuses_with(const std::string& cause) {
  return FieldsAre(2, "", AllOf(HasSubstr(cause), MatchesRegex("chuhe: [^\n]*\n")));
}

}  // namespace

TEST(Faults, EveryCommandRefusesAnImpossibleHash) {
  for (std::vector<std::string> words : std::vector<std::vector<std::string>>{
           {"analyze"}, {"perft"}, {"batch", "-"}, {"solve", "startpos"}, {"match"}, {"engine"}}) {
    words.insert(words.end(), {"--hash", "1048576"});
    EXPECT_THAT(run_chuhe(words), refuses_with("not enough memory")) << words[0];
  }
  EXPECT_THAT(run_chuhe({"perft", "--hash", "512kb"}), refuses_with("whole number"));
}

TEST(Faults, AFolderThatCannotBeMadeIsNamed) {
  const Scratch scratch;
  const std::string home = scratch.write("file", "") + "/home";
  for (const auto& words :
       std::vector<std::vector<std::string>>{{"book", "grow"}, {"analyze", "--remember"}, {"serve", "--port", "0"}}) {
    EXPECT_THAT(run_chuhe(words, "", "LC_ALL=C CHUHE_HOME=" + home), refuses_with("cannot make the folder " + home));
  }
}

TEST(Faults, ADashIsStdoutOrIsRefused) {
  EXPECT_THAT(run_chuhe({"book", "grow", "--output", "-"}), refuses_with("stdout"));
  EXPECT_THAT(run_chuhe({"train", "selfplay", "--output", "-"}), refuses_with("stdout"));
  EXPECT_THAT(run_chuhe({"solve", "3k5/9/9/9/9/9/9/9/R8/4K4 w", "--output", "-"}).out, HasSubstr("[FEN "));
}

TEST(Faults, AnEngineThatCannotAnswerSaysSo) {
  EXPECT_THAT(run_chuhe({"engine"}, "uci\n", R"(LC_ALL=C sh -c '"$0" "$@" >/dev/full')"), refuses_with("cannot write"));
}

}  // namespace chuhe
