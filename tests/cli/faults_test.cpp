// What cannot be done ends with one line, before any long work.

#include "cli/run_chuhe.hpp"
#include "platform/large_array.hpp"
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
  EXPECT_THAT(run_chuhe({"train", "selfplay", "--hand-written", "--network", "builtin"}), refuses_with("not both"));
  EXPECT_THAT(run_chuhe({"solve", "3k5/9/9/9/9/9/9/9/R8/4K4 w", "--output", "-"}).out, HasSubstr("[FEN "));
}

TEST(Faults, JsonHasStdoutToItself) {
  EXPECT_EQ(run_chuhe({"solve", "3k5/9/9/9/9/9/9/9/R8/4K4 w", "--output", "-", "--json"}).json()["status"], "mate");
  EXPECT_EQ(run_chuhe({"match", "--games", "2", "--nodes", "50", "--output", "-", "--json"}).json()["games"], 2);
}

TEST(Faults, NothingReadReplacesNothing) {
  const Scratch scratch;
  const std::string output = scratch.write("games.pgn", "old");
  const std::string no_general = "[FEN \"3k5/9/9/9/9/9/9/9/R8/9 w\"]\n1. a1a2";
  EXPECT_EQ(run_chuhe({"convert", "-", "--output", output, "--force"}, no_general).status, 1);
  EXPECT_EQ(read_file(output), "old");
}

TEST(Faults, FewerWorkersRunIfTheirTablesWouldNotFit) {
  const std::string two_thirds = std::to_string(installed_memory() / kMegabyte * 2 / 3);
  EXPECT_THAT(run_chuhe({"solve", "-", "--threads", "2", "--hash", two_thirds}).err,
              HasSubstr("1 at once instead of 2"));
}

TEST(Faults, AStoreThatIsReadOnlyCanBeRead) {
  namespace fs = std::filesystem;
  const std::string as_user = "export LC_ALL=C; $(test $(id -u) != 0 || echo setpriv --bounding-set=-dac_override)";
  if (run_chuhe({"--version"}, "", as_user).status != 0) GTEST_SKIP() << "root cannot give up its rights here";
  const Scratch scratch;
  const std::string folder = scratch.path("what?#%41");
  const std::string store = folder + "/store.db";
  fs::create_directory(folder);
  ASSERT_EQ(run_chuhe({"analyze", "--depth", "2", "--store", store}).status, 0);
  fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove);
  EXPECT_EQ(run_chuhe({"store", "export", store}, "", as_user).json()["depth"], 2);
  EXPECT_THAT(run_chuhe({"store", "merge", store}, "", as_user).out, EndsWith(": 1\n"));
  EXPECT_THAT(run_chuhe({"store", "prune", store, "--below-depth", "9"}, "", as_user), refuses_with("read-only"));
  EXPECT_THAT(run_chuhe({"analyze", "--store", folder + "/new.db"}, "", as_user), refuses_with("permission"));
  fs::permissions(folder, fs::perms::owner_write, fs::perm_options::add);
}

TEST(Faults, AStoreThatWasNeverUsedIsEmpty) {
  EXPECT_THAT(run_chuhe({"store", "export"}), FieldsAre(0, "", ""));
  EXPECT_THAT(run_chuhe({"store", "prune", "--below-depth", "9"}), FieldsAre(0, "entries removed: 0\n", ""));
}

TEST(Faults, AnEngineThatCannotAnswerSaysSo) {
  EXPECT_THAT(run_chuhe({"engine"}, "uci\n", R"(LC_ALL=C sh -c '"$0" "$@" >/dev/full')"), refuses_with("cannot write"));
}

}  // namespace chuhe
