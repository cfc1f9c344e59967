#include <thread>

#include "core/text/words.hpp"
#include "study/store/analysis_store.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

constexpr auto kCreate = Database::IfMissing::create;

void save_at_depth(AnalysisStore& store, const std::string& position, int depth) {
  const Game game = game_of(position);
  const Move move = move_of(game.position().side_to_move() == Side::red ? "a3a4" : "a6a5");
  store.save({.game = game, .limits = {.depth = depth}}, "net", {{{{move}, Score(depth), Bound::exact, depth}}, 1000},
             false);
}

int depth_found(AnalysisStore& store, const SearchRequest& request, const std::string& evaluation = "net") {
  return store.find(request, evaluation).value_or(Analysis{}).depth();
}

std::string fault_of_opening(const std::string& path) try {
  const AnalysisStore store(path, kCreate);
  return "";
} catch (const DatabaseFault& fault) {
  return fault.message.english;
}

}  // namespace

TEST(AnalysisStore, AnswersOnlyTheSameQuestionAskedNoDeeper) {
  const Scratch scratch;
  AnalysisStore store(scratch.path("a.db"), kCreate);
  for (const int depth : {8, 12, 10}) save_at_depth(store, "startpos moves h2e2", depth);
  const Game game = game_of(to_fen(position_of("startpos moves h2e2")));
  EXPECT_EQ(store.find({.game = game, .limits = {.depth = 9}}, "net")->lines.at(0).score, Score(12));
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.nodes = 1000}}), 12);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 13}}), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}}, "other"), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}, .lines = 2}), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}, .candidates = {move_of("h9g7")}}), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}, .rules = {.move_limit = 60}}), 0);
  save_at_depth(store, "startpos moves h0g2 h9g7 g2h0 g7h9", 20);
  EXPECT_EQ(store.shelves().at(0).positions, 1);
}

TEST(AnalysisStore, MergesTheDeeperAndPrunesTheShallower) {
  const Scratch scratch;
  AnalysisStore first(scratch.path("a.db"), kCreate);
  AnalysisStore second(scratch.path("b.db"), kCreate);
  save_at_depth(first, "startpos", 5);
  save_at_depth(second, "startpos", 9);
  save_at_depth(second, "startpos moves h2e2", 3);
  EXPECT_EQ(second.merge(scratch.path("a.db")), 0);
  EXPECT_EQ(first.merge(scratch.path("b.db")), 2);
  EXPECT_EQ(first.prune({.below_depth = 4, .older_than_days = 1}), 1);
  EXPECT_THAT(first.shelves(), ElementsAre(FieldsAre("net", "asian 120", 1, 9, 0)));
}

TEST(AnalysisStore, LosesNothingToASecondWriter) {
  const Scratch scratch;
  const auto write = [&scratch](int first) {
    AnalysisStore store(scratch.path("a.db"), kCreate);
    for (int count = first; count < 60; count += 2) {
      save_at_depth(store, replaced(kStartFen, "0 1", std::to_string(count) + " 90"), 5);
    }
  };
  std::thread other(write, 0);
  write(1);
  other.join();
  EXPECT_EQ(AnalysisStore(scratch.path("a.db"), kCreate).shelves().at(0).positions, 60);
}

TEST(AnalysisStore, Version1StillOpensAndOtherFilesAreLeftAlone) {
  const Scratch scratch;
  std::string bytes = read_file(kSourceDir + "/tests/fixtures/version-1.db");
  EXPECT_THAT(AnalysisStore(scratch.write("old.db", bytes), kCreate).shelves(),
              ElementsAre(FieldsAre(_, "asian 120", 1, 4, 1)));
  bytes[63] = 2;  // where SQLite keeps the user's version
  EXPECT_THAT(fault_of_opening(scratch.write("new.db", bytes)), HasSubstr("format version 2"));
  EXPECT_THAT(fault_of_opening(scratch.write("notes", "precious")), HasSubstr("is not a store"));
  EXPECT_EQ(read_file(scratch.path("notes")), "precious");
}

}  // namespace chuhe
