#include <set>

#include "core/text/words.hpp"
#include "study/motifs/features.hpp"
#include "study/motifs/mates.hpp"
#include "study/motifs/tactics.hpp"
#include "study/motifs/telling.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"

namespace chuhe {
namespace {

// Each case is the smallest that shows its motif, and a counter-example for every motif that it does not list.
struct MotifCase {
  std::string motif;
  std::string fen;
  std::string moves;
  std::string also;
};

std::ostream& operator<<(std::ostream& out, const MotifCase& each) { return out << each.motif; }

const std::vector<MotifCase> kMateCases{
    {"stalemate", "3k5/9/9/9/9/9/9/9/4R4/4K4 w", "e1e8", ""},
    {"horse-cannon", "4k4/9/4N4/9/9/C8/9/9/9/3K5 w", "a4e4", ""},
    {"double-cannons", "3aka3/9/9/9/9/4C4/C8/9/9/3K5 w", "a3e3", "smothered-mate"},
    {"smothered-cannon", "3ak4/4a4/9/9/1C7/9/9/9/9/3K5 w", "b5b9", "smothered-mate"},
    {"heaven-and-earth-cannons", "C1bak4/4a4/4b4/9/3R5/4C4/9/9/9/5K3 w", "d5d9", "iron-bolt smothered-mate"},
    {"iron-bolt", "4ka3/4a4/4b4/9/3R5/4C4/9/9/9/3K5 w", "d5d9", "white-faced-general smothered-mate"},
    {"double-horses", "5k3/9/3N5/p8/7N1/9/9/9/9/3K5 w", "h5g7", "octagonal-horse palcorner-horse"},
    {"octagonal-horse", "5k3/9/3N5/8p/R8/9/9/9/9/3K5 w", "a5f5", "palcorner-horse"},
    {"angler-horse", "4k4/9/2N6/9/7R1/9/9/9/9/3K5 w", "h5h9", ""},
    {"tiger-silhouette", "5k3/9/9/6N2/7R1/9/9/9/9/3K5 w", "h5h9", ""},
    {"elbow-horse", "3aka3/7R1/9/1N7/9/9/9/9/9/3K5 w", "b6c8", ""},
    {"palcorner-horse", "3aka3/7R1/9/9/2N6/9/9/9/9/3K5 w", "c5d7", ""},
    {"cannons-sandwiching-chariot", "C3k4/2R6/9/9/1C7/9/9/9/9/3K5 w", "b5b9", "double-cannons flanking-trio"},
    {"double-chariots", "4k4/R8/9/9/1R7/9/9/9/9/3K5 w", "b5b9", ""},
    {"moon-scooping", "7C1/9/3k5/p8/9/4R4/9/9/9/4K4 w", "h9d9 a6a5 e4d4", "white-faced-general"},
    {"two-devils", "4k4/3P1P3/9/9/9/9/9/9/9/3K5 w", "d8e8", "white-faced-general"},
    {"repatriation-of-buddha", "3c1c3/4k4/9/4P4/9/9/9/9/9/4K4 w", "e6e7 e8e9 e7e8",
     "white-faced-general smothered-mate"},
    {"throat-cutting", "3ckc3/4a4/9/9/4R4/9/9/9/9/4K4 w", "e5e8", "white-faced-general smothered-mate"},
    {"detonating-mine", "C1ba1k3/9/9/8p/9/R8/9/9/9/4K4 w", "a9d9 i6i5 a4f4", "white-faced-general"},
    {"spring-horse", "4k4/2NR5/9/9/9/9/9/9/9/3K5 w", "d8f8", "elbow-horse white-faced-general"},
    {"headhunter-cannon", "3ckc3/9/9/9/R8/9/4C4/9/9/4K4 w", "a5e5", "double-check smothered-mate"},
    {"double-check", "3ckc3/9/9/9/4N4/9/4R4/9/9/4K4 w", "e5d7", "palcorner-horse smothered-mate"},
    {"white-faced-general", "3k5/9/9/9/R8/9/9/9/9/4K4 w", "a5d5", ""},
    {"smothered-mate", "3aka3/4n4/9/7N1/9/9/9/9/9/3K5 w", "h6g8", "elbow-horse"},
    {"flanking-trio", "4k4/R8/9/2P6/1R7/9/9/9/9/3K5 w", "b5b9", "double-chariots"},
};

const std::vector<MotifCase> kTacticCases{
    {"fork", "5k3/2r1r4/9/9/9/4N4/9/9/9/3K5 w", "e4d6", "double-threat"},
    {"double-threat", "5k3/c8/2r6/9/9/9/N8/9/R8/3K5 w", "a3b5", "discovered-attack"},
    {"capture-with-check", "4ka1RC/9/9/9/9/9/7n1/9/9/3K5 w", "h9h3", "hanging-piece discovered-check"},
    {"discovered-check", "4ka1RC/9/9/9/9/9/9/9/9/3K5 w", "h9h3", ""},
    {"discovered-attack", "5k3/c8/9/9/9/9/N8/9/R8/3K5 w", "a3b5", ""},
    {"pin", "4k4/9/4n4/9/9/R8/9/9/9/3K5 w", "a4e4", "trapped-piece"},
    {"skewer", "5k3/9/3n2r2/9/9/9/9/9/1R7/3K5 w", "b1b7", "pin"},
    {"deflection", "4k4/9/1n5r1/9/8R/9/9/9/1R7/3K5 w", "i5i9 h7h9 b1b7", "capture-with-check"},
    {"attraction", "4k4/9/9/9/3R5/7R1/9/9/9/5K3 w", "d5d9 e9d9 h4d4", "sacrifice clearance"},
    {"blocking", "3ak4/4a4/4P4/1N7/7R1/9/9/9/9/3K5 w", "h5h9 e8f9 b6c8", ""},
    {"clearance", "4k4/2R6/9/1N7/9/9/9/9/9/3K5 w", "c8c9 e9e8 b6c8", ""},
    {"interference", "5k3/9/r5n2/3P5/9/9/9/9/6R2/3K5 w", "d6d7", ""},
    {"trapped-piece", "n4k3/9/9/9/9/9/9/9/1R7/3K5 w", "b1b8", ""},
    {"sacrifice", "4k4/9/9/9/3R5/7R1/9/9/9/5K3 w", "d5d9 e9d9 h4h5", ""},
    {"zwischenzug", "4k4/9/9/9/R8/9/9/9/9/3K5 w", "a5a9 e9e8 a9b9", ""},
    {"removing-the-defender", "5k3/9/2n6/4c4/9/9/9/9/2R1R4/3K5 w", "c1c7 f9f8 e1e6", "hanging-piece"},
    {"hanging-piece", "5k3/9/9/9/n8/9/9/9/R8/3K5 w", "a1a5", ""},
    {"losing-trade", "r4k3/9/9/9/9/N8/9/9/9/R2K5 w", "d0d1 a9a4 a0a4", ""},
};

// The case as it is, mirrored, with the colours swapped, and both.
std::vector<PlayedLine> images_of(const MotifCase& each) {
  const Game game = game_of(each.fen + " moves " + each.moves);
  std::vector<PlayedLine> images;
  for (const bool mirrors : {false, true}) {
    for (const Side side : kSides) {
      const Board board = mirrors ? game.start().board().mirrored() : game.start().board();
      const auto moved = [&](Square at) { return (mirrors ? at.mirrored() : at).seen_by(side); };
      std::vector<Move> moves;
      for (const Move move : game.moves()) moves.emplace_back(moved(move.from()), moved(move.to()));
      images.emplace_back(side == Side::red ? board : board.colours_swapped(), moves, side);
    }
  }
  return images;
}

void expect_motifs(const MotifCase& each, std::vector<Sighting> (*detect)(const PlayedLine&)) {
  std::set<std::string_view> expected{each.motif};
  for (const std::string_view other : split_words(each.also)) expected.insert(other);
  for (const PlayedLine& line : images_of(each)) {
    std::set<std::string_view> found;
    for (const Sighting& sighting : detect(line)) found.insert(keyword_of(sighting.motif));
    EXPECT_EQ(found, expected);
  }
}

std::vector<std::string> telling_keywords(const std::string& position) {
  const Game game = game_of(position);
  std::vector<std::string> keywords;
  for (const Motif motif : telling_motifs(game.start().board(), game.moves())) keywords.emplace_back(keyword_of(motif));
  return keywords;
}

// For Red, as "motif ply point".
std::vector<std::string> red_features(const std::string& position, bool are_undone = false) {
  const Game game = game_of(position);
  const PlayedLine line(game.start().board(), game.moves(), Side::red);
  std::vector<std::string> found;
  for (const auto& [motif, ply, points] : are_undone ? features_undone_in(line) : features_in(line)) {
    found.push_back(fmt::format("{} {} {}", keyword_of(motif), ply, to_iccs({points[0], points[0]}).substr(2)));
  }
  return found;
}

}  // namespace

class NamedMate : public TestWithParam<MotifCase> {};
TEST_P(NamedMate, IsFoundForEitherSideOnEitherWing) { expect_motifs(GetParam(), mates_in); }
INSTANTIATE_TEST_SUITE_P(Motifs, NamedMate, ValuesIn(kMateCases));

class NamedTactic : public TestWithParam<MotifCase> {};
TEST_P(NamedTactic, IsFoundForEitherSideOnEitherWing) { expect_motifs(GetParam(), tactics_in); }
INSTANTIATE_TEST_SUITE_P(Motifs, NamedTactic, ValuesIn(kTacticCases));

TEST(Motifs, LeaveOutAPieceThatTheDefenderThrowsInBeforeAMate) {
  EXPECT_THAT(telling_keywords("4k4/R8/9/9/9/9/9/4B4/1R7/2rAK4 w moves b1b7 c0d0 e0d0 e9f9 b7b9"),
              ElementsAre("double-chariots"));
}

TEST(Motifs, NameNoTacticAgainstABareGeneral) {
  EXPECT_THAT(telling_keywords("4k4/9/9/9/9/9/9/9/R8/3K5 w moves a1e1 e9f9 e1e8"), ElementsAre("stalemate"));
}

TEST(Motifs, AreNamedOnlyInALineThatAchievesSomething) {
  EXPECT_THAT(telling_keywords("startpos"), IsEmpty());
  EXPECT_THAT(telling_keywords("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"), IsEmpty());
  const std::string forked = "5k3/2r1r4/9/9/9/4N4/9/9/9/3K5 w moves e4d6";
  EXPECT_THAT(telling_keywords(forked + " f9f8 d6c8"), Contains("fork"));
  EXPECT_THAT(telling_keywords(forked + " c8d8 d0d1 d8d6"), IsEmpty());
}

TEST(Motifs, AgreeWithTheTeachingBooks) {
  const std::string suite = kSharedDir + "suites/motifs.tsv";
  SKIP_WITHOUT(suite);
  std::map<bool, std::pair<int, int>> named_of_all;
  for (auto& row : read_tsv(suite)) {
    if (row["shown_at_end"] != "yes") continue;
    auto& [named, all] = named_of_all[row["id"].starts_with("mate")];
    named +=
        static_cast<int>(std::ranges::count(telling_keywords(row["fen"] + " moves " + row["moves"]), row["motif"]));
    ++all;
  }
  EXPECT_GE(100 * named_of_all[true].first, 95 * named_of_all[true].second);
  EXPECT_GE(100 * named_of_all[false].first, 80 * named_of_all[false].second);
}

TEST(Features, AreShapesThatAriseAndLast) {
  const std::string waits = " a6a5 d0d1 a5a4 d1d0 a4a3";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"4k4/9/9/p8/9/9/7C1/9/9/3K4R w moves h3e3" + waits, "hollow-cannon 0 e3"},
      {"4k4/4a4/4b4/p8/9/9/7C1/9/9/3K4R w moves h3e3" + waits, "central-cannon 0 e3"},
      {"4kab2/4a4/9/p8/8R/9/7C1/9/9/3K5 w moves h3h9" + waits, "bottom-cannon 0 h9"},
      {"4k4/9/9/p8/9/6P2/9/9/9/3K5 w moves g4g5" + waits, "crossed-pawn 0 g5"},
      {"4k4/9/9/p8/9/5N3/9/9/9/3K5 w moves f4g6" + waits, "invading-horse 0 g6"},
      {"4k4/9/9/p8/9/9/9/7R1/9/3K5 w moves h2h6" + waits, "invading-chariot 0 h6"},
      {"4k2r1/9/6C2/p5N2/9/9/9/9/9/3K3R1 w moves g7h7" + waits, "sealed-chariot 0 h9"},
      {"4k3n/7R1/9/p8/8P/9/9/9/9/3K4C w moves h8i8" + waits, "hobbled-horse 0 i9"},
      {"4k4/9/4n4/p8/9/9/9/7R1/9/3K5 w moves h2e2" + waits, "pin 0 e7"},
  };
  for (const auto& [position, feature] : cases) EXPECT_THAT(red_features(position), Contains(feature)) << position;
  EXPECT_THAT(red_features("startpos moves h2e2 h9g7 h0g2 g7e8 a3a4 a6a5"), Contains("smothered-horse 3 e8"));
  EXPECT_THAT(red_features("startpos moves h2e2 a6a5 h0g2 i6i5 i0h0 c6c5 b0c2 g6g5"),
              Contains(StartsWith("slow-development 2")));
  EXPECT_THAT(red_features("4k4/9/9/6p2/9/6P2/9/9/9/3K5 w moves g4g5 g6g5 d0d1"), IsEmpty());
  EXPECT_THAT(red_features("4k4/9/9/6p2/6P2/9/9/9/9/3K5 b moves g6g5 d0d1", true), ElementsAre("crossed-pawn 0 g5"));
}

TEST(Features, AreAlsoWhatHappensOnTheWay) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"4k4/9/9/9/9/9/9/7R1/9/N2K5 w moves h2h9 e9e8", "exposed-general 0 h9"},
      {"4ka3/4a4/4b4/p8/7R1/4C4/9/9/9/3K5 w moves h5d5 a6a5", "mating-threat 0 d5"},
      {"4k4/9/9/9/9/9/9/7R1/9/3K5 w moves h2h9 e9e8 h9h8 e8e9 h8h9", "initiative 0 h9"},
      {"4k4/9/1c7/9/9/9/9/7R1/9/3K5 w moves h2b2 b7a7", "lost-tempo 0 b2"},
      {"4k3n/9/7r1/9/9/9/9/7R1/9/3K5 w moves h2h7 i9h7", "simplification 0 h7"},
      {"4k2r1/9/7r1/9/9/9/9/3AB2R1/4A4/2BK5 w moves h2h7 h9h7", "drawn-ending 0 h7"},
  };
  for (const auto& [position, feature] : cases) EXPECT_THAT(red_features(position), Contains(feature)) << position;
}

}  // namespace chuhe
