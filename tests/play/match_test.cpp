#include "play/match/match.hpp"

#include <random>
#include <set>
#include <thread>

#include "engines/builtin_engine.hpp"
#include "play/match/match_pgn.hpp"
#include "play/match/openings.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "support/scripted_engine.hpp"

namespace chuhe {
namespace {

PairTally tally_of(std::array<int, 5> counts) {
  PairTally tally;
  for (int half_points = 0; half_points < 5; ++half_points) {
    for (int pair = 0; pair < counts[half_points]; ++pair) tally.add(half_points);
  }
  return tally;
}

// A pair of games with 40% draws, in which the first player expects `score` of the points.
int simulated_pair(double score, std::mt19937_64& random) {
  std::discrete_distribution<int> game{0.8 - score, 0.4, score - 0.2};
  return game(random) + game(random);
}

Contestant builtin_with(std::uint64_t nodes) {
  return {"chuhe",
          [] { return std::unique_ptr<Engine>(std::make_unique<BuiltinEngine>(1)); },
          {.limits = {.nodes = nodes}}};
}

Match match_between(const Contestant& first, const Contestant& second, int games) {
  return {.players = {first, second},
          .next_opening = [generator = std::make_shared<OpeningGenerator>(1)] { return generator->next(); },
          .games = games,
          .concurrency = 2};
}

}  // namespace

TEST(Elo, ThreePointsInFourIs191) {
  EXPECT_NEAR(tally_of({0, 0, 50, 0, 50}).elo()->difference, 190.85, 0.01);
  EXPECT_FALSE(tally_of({0, 0, 0, 0, 9}).elo());
}

TEST(Elo, ItsErrorCoversTheTruthNineteenTimesInTwenty) {
  std::mt19937_64 random(17);
  int covered = 0;
  for (int match = 0; match < 1000; ++match) {
    PairTally tally;
    for (int pair = 0; pair < 100; ++pair) tally.add(simulated_pair(0.6, random));
    covered += std::abs(tally.elo()->difference - 70.44) <= tally.elo()->error ? 1 : 0;
  }
  EXPECT_NEAR(covered, 955, 20);
}

TEST(Sprt, IsWrongAboutFiveTimesInAHundredEachWay) {
  // With 40% draws a game's deviation is 0.387, so 50 normalised Elo is 50 * 0.387 / 347.44 of a point.
  for (const auto& [score, wrong] : {std::pair{0.5, Sprt::Decision::upper}, {0.5552, Sprt::Decision::lower}}) {
    std::mt19937_64 random(18);
    int errors = 0;
    for (int test = 0; test < 600; ++test) {
      PairTally tally;
      while (Sprt{0, 50}.decide(tally) == Sprt::Decision::undecided) tally.add(simulated_pair(score, random));
      errors += Sprt{0, 50}.decide(tally) == wrong ? 1 : 0;
    }
    EXPECT_NEAR(errors, 28, 16);
  }
}

TEST(Clock, AddsIncrementsAndPeriodsAndFlags) {
  RunningClock clock(*TimeControl::parse("2/10+0.5"));
  EXPECT_TRUE(clock.complete_move(Seconds(4)));
  EXPECT_THAT(clock.reading(), FieldsAre(Milliseconds(6500), Milliseconds(500), 1));
  EXPECT_TRUE(clock.complete_move(Seconds(6)));
  EXPECT_EQ(clock.reading().remaining, Milliseconds(11'000));
  EXPECT_FALSE(clock.complete_move(Seconds(11.1)));
  for (const char* bad : {"", "0", "3+", "x/3", "-1", "nan"}) EXPECT_FALSE(TimeControl::parse(bad)) << bad;
}

TEST(Match, AnEngineAgainstItselfIsExactlyLevel) {
  const Standings standings = run_match(match_between(builtin_with(150), builtin_with(150), 12), {}).standings.front();
  EXPECT_THAT(standings.pairs().counts(), ElementsAre(0, 0, 6, 0, 0));
  EXPECT_GT(standings.total().wins, 0);
}

TEST(Match, SprtEndsALopsidedMatchEarlyAndEveryGameIsRecorded) {
  Match match = match_between(
      builtin_with(1000),
      {"first move",
       ScriptedEngine::factory([](const auto& request) { return ScriptedEngine::first_legal_move(request, 0); }),
       {}},
      200);
  match.sprt = Sprt{0, 100};
  std::string pgn;
  match.on_game = [&](const MatchGame& game, const MatchResult&) { pgn += to_pgn(match, "", game, Notation::chinese); };
  const MatchResult result = run_match(match, {});
  EXPECT_EQ(result.decision, Sprt::Decision::upper);
  EXPECT_LT(result.games(), 40);
  EXPECT_THAT(records_of(pgn), AllOf(SizeIs(result.games()), Each(Field(&Record::error, Eq(std::nullopt)))));
}

TEST(Match, CountsIllegalMovesAndTimeLossesAgainstTheirMaker) {
  const auto cheats = [](const SearchRequest&) { return EngineFault{EngineFault::Kind::illegal_move, {}}; };
  EXPECT_EQ(run_match(match_between(builtin_with(50), {"", ScriptedEngine::factory(cheats), {}}, 4), {})
                .standings[0]
                .by(MatchTermination::illegal_move)
                .wins,
            4);
  const auto dawdles = [](const SearchRequest& request) {
    std::this_thread::sleep_for(Milliseconds(5));
    return ScriptedEngine::first_legal_move(request, 0);
  };
  const Contestant slow{"", ScriptedEngine::factory(dawdles), {TimeControl{Milliseconds(1)}, {}}};
  EXPECT_EQ(run_match(match_between(slow, builtin_with(50), 2), {}).standings[0].by(MatchTermination::time).losses, 2);
}

TEST(Match, AdjudicatesOnlyWhenBothEnginesAgree) {
  BuiltinEngine mover(1);
  const auto believing = [&mover](int centipawns) {
    return ScriptedEngine([&mover, centipawns](SearchRequest request) {
      request.limits.nodes = 50;
      return ScriptedEngine::answer(mover.analyse(request, {})->best(), centipawns);
    });
  };
  ScriptedEngine winning = believing(2000);
  ScriptedEngine losing = believing(-2000);
  const auto agreed = play_game({}, {losing, {}}, {winning, {}}, {}, {});
  EXPECT_TRUE(agreed->termination == MatchTermination::adjudication && agreed->winner == Side::black);
  EXPECT_NE(play_game({}, {winning, {}}, {winning, {}}, {}, {})->termination, MatchTermination::adjudication);
  EXPECT_NE(play_game({}, {losing, {}}, {winning, {}}, {.adjudicates = false}, {})->termination,
            MatchTermination::adjudication);
}

TEST(Match, AShuffleIsDrawnOnlyIfTheTermsSaySo) {
  const Adjudicator impatient({.longest_shuffle = 54});
  EXPECT_FALSE(impatient.is_drawn(53));
  EXPECT_TRUE(impatient.is_drawn(54));
  EXPECT_FALSE(Adjudicator().is_drawn(119));
}

TEST(Openings, AreNeverGivenTwice) {
  OpeningGenerator generator(1);
  std::set<Key> keys;
  for (int count = 0; count < 30; ++count) keys.insert(generator.next({}, 1).position().key());
  EXPECT_EQ(keys.size(), 30U);

  const Scratch scratch;
  auto collection =
      Collection::open({scratch.write("a.pgn", "1. h2e2 h9g7 2. h0g2 *\n1. b2e2 b9c7 *\n1. c3c4 g6g5 *\n1. a0a9 *")});
  int errors = 0;
  EXPECT_THAT(sample_openings(*collection, 2, 10, 1, [&errors](const Record&) { ++errors; }),
              SizeIs(2));  // a mirror image is no new opening
  EXPECT_EQ(errors, 1);
}

}  // namespace chuhe
