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
  store.save({.game = game, .limits = {.depth = depth}}, "net", 1,
             {{{{move}, Score(depth), Bound::exact, depth}}, 1000}, false);
}

int depth_found(AnalysisStore& store, const SearchRequest& request, const std::string& evaluation = "net") {
  return store.find(request, evaluation, 1).value_or(Analysis{}).depth();
}

std::string fault_of_opening(const std::string& path) try {
  const AnalysisStore store(path, kCreate);
  return "";
} catch (const Refusal& fault) {
  return fault.message.english;
}

}  // namespace

TEST(AnalysisStore, AnswersOnlyTheSameQuestionAskedNoDeeper) {
  const Scratch scratch;
  AnalysisStore store(scratch.path("a.db"), kCreate);
  for (const int depth : {8, 12, 10}) save_at_depth(store, "startpos moves h2e2", depth);
  const Game game = game_of(to_fen(position_of("startpos moves h2e2")));
  EXPECT_EQ(store.find({.game = game, .limits = {.depth = 9}}, "net", 1)->lines.at(0).score, Score(12));
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.nodes = 1000}}), 12);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 13}}), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}}, "other"), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}, .lines = 2}), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}, .candidates = {move_of("h9g7")}}), 0);
  EXPECT_EQ(depth_found(store, {.game = game, .limits = {.depth = 1}, .rules = {.move_limit = 60}}), 0);
  save_at_depth(store, "startpos moves h0g2 h9g7 g2h0 g7h9", 20);
  EXPECT_EQ(store.statistics().at(0).positions, 1);
}

TEST(AnalysisStore, LinesAndThreadsArePartOfTheQuestion) {
  const Scratch scratch;
  AnalysisStore store(scratch.path("a.db"), kCreate);
  const Line line{{move_of("a3a4")}, Score(1), Bound::exact, 8};
  store.save({.limits = {.nodes = 1000}, .lines = 2}, "net", 4, {{line, line}, 1000, 2.0}, false);
  const auto answers = [&store](const Limits& limits, int lines, int threads) {
    return store.find({.limits = limits, .lines = lines}, "net", threads).has_value();
  };
  EXPECT_TRUE(answers({.nodes = 1000}, 2, 4) && answers({.depth = 8}, 2, 1) &&
              answers({.time = Milliseconds(2000)}, 2, 2));
  EXPECT_FALSE(answers({.nodes = 1000}, 1, 4));
  EXPECT_FALSE(answers({.nodes = 1000}, 2, 1));
  EXPECT_FALSE(answers({.time = Milliseconds(2000)}, 2, 8));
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
  EXPECT_THAT(first.statistics(), ElementsAre(FieldsAre("net", "asian 120", 1, 9, 0)));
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
  EXPECT_EQ(AnalysisStore(scratch.path("a.db"), kCreate).statistics().at(0).positions, 60);
}

TEST(AnalysisStore, CanBeCopiedByItselfWhileAnotherProcessStillHasItOpen) {
  const Scratch scratch;
  const AnalysisStore other(scratch.path("a.db"), kCreate);
  {
    AnalysisStore store(scratch.path("a.db"), kCreate);
    save_at_depth(store, "startpos", 5);
  }
  EXPECT_THAT(AnalysisStore(scratch.write("copy.db", read_file(scratch.path("a.db"))), kCreate).statistics(),
              SizeIs(1));
}

TEST(Database, WaitsForTheDiskIfItsSchemaSaysSo) {
  constexpr int kFull = 2;
  const Scratch scratch;
  const Database database(scratch.path("a.db"), {{}, 1, {"CREATE TABLE t (a)"}, true}, kCreate);
  EXPECT_EQ(database.number("PRAGMA synchronous"), kFull);
}

TEST(Database, AStatementStartsAfreshEachTimeAndMayBeNested) {
  const Scratch scratch;
  const Database database(scratch.path("a.db"),
                          {{}, 1, {"CREATE TABLE t (a); INSERT INTO t VALUES (1), (2), (3)"}, false}, kCreate);
  constexpr std::string_view kFrom = "SELECT a FROM t WHERE a >= coalesce(?, 0) ORDER BY a";
  std::vector<std::int64_t> following;
  for (auto rows = database.query(kFrom, {1}); rows.next();) {
    following.push_back(database.number(kFrom, {rows.number(0) + 1}));
  }
  EXPECT_THAT(following, ElementsAre(2, 3, 0));
  EXPECT_EQ(database.number(kFrom), 1);
  // Where SQLite can list its statements: the outer one and the inner one, each prepared once.
  if (database.number("SELECT sqlite_compileoption_used('ENABLE_STMTVTAB')") == 0) return;
  EXPECT_EQ(database.number("SELECT count(*) FROM sqlite_stmt WHERE sql = ?", {kFrom}), 2);
}

TEST(AnalysisStore, Version1StillOpensAndOtherFilesAreLeftAlone) {
  const Scratch scratch;
  std::string bytes = read_file(kSourceDir + "/tests/fixtures/version-1.db");
  const auto entries_of = [](AnalysisStore&& store) {
    std::vector<Json> entries;
    store.for_each_entry([&entries](const Json& entry) { entries.push_back(entry); });
    return entries;
  };
  const std::string old = scratch.write("old.db", bytes);
  const std::vector<Json> entries = entries_of({old, Database::IfMissing::refuse});
  ASSERT_THAT(entries, SizeIs(2));
  EXPECT_EQ(entries[0]["lines"][0]["score"]["cp"], 39);
  EXPECT_EQ(entries[1]["moves"][0], "h2e2");
  EXPECT_EQ(AnalysisStore(scratch.path("merged.db"), kCreate).merge(old), 2);
  EXPECT_EQ(entries_of({scratch.path("merged.db"), kCreate}), entries);
  EXPECT_EQ(entries_of({old, kCreate}), entries);
  AnalysisStore upgraded(old, kCreate);
  EXPECT_EQ(depth_found(upgraded, {.limits = {.depth = 4}}, "chuhe network 64-08470370"), 4);
  EXPECT_EQ(depth_found(upgraded, {.limits = {.depth = 4}}, builtin_identity().text()), 0);

  bytes[63] = 9;  // where SQLite keeps the user's version
  EXPECT_THAT(fault_of_opening(scratch.write("new.db", bytes)), HasSubstr("format version 9"));
  EXPECT_THAT(fault_of_opening(scratch.write("notes", "precious")), HasSubstr("is not a store"));
  EXPECT_EQ(read_file(scratch.path("notes")), "precious");
}

}  // namespace chuhe
