#include "train/spsa.hpp"

#include <random>

#include "support/positions.hpp"

namespace chuhe {
namespace {

const std::vector<Tunable> kTwoMargins{{"Low", 40, 0, 200, 10, nullptr}, {"High", 150, 100, 200, 10, nullptr}};

// The best setting is 80 for both, which the second may not reach. The nearer setting wins two games in three.
void play_trials(Spsa& spsa, int count) {
  const auto distance = [](const Spsa::Setting& setting) {
    return std::abs(setting[0] - 80) + std::abs(setting[1] - 80);
  };
  for (; count > 0; --count) {
    const Spsa::Trial trial = *spsa.next_trial();
    const int edge = distance(trial.minus) - distance(trial.plus);
    const bool is_upset = std::mt19937(trial.number)() % 3 == 0;
    spsa.learn(trial, edge == 0 ? 0 : (edge > 0) != is_upset ? 2 : -2);
  }
}

}  // namespace

TEST(Spsa, FindsTheBestSettingWithinTheRangesThroughNoise) {
  Spsa spsa(kTwoMargins, 8000, 1);
  play_trials(spsa, 8000);
  EXPECT_NEAR(spsa.values()[0], 80, 6);
  EXPECT_THAT(spsa.values()[1], AllOf(Ge(100), Lt(106)));
  EXPECT_FALSE(spsa.next_trial());
}

TEST(Spsa, AResumedRunEndsAsAnUnbrokenOneDoes) {
  Spsa unbroken(kTwoMargins, 50, 1);
  play_trials(unbroken, 20);
  Spsa resumed(kTwoMargins, 50, 1);
  ASSERT_FALSE(resumed.resume(unbroken.serialise()));
  play_trials(unbroken, 30);
  play_trials(resumed, 30);
  EXPECT_EQ(resumed.serialise(), unbroken.serialise());
}

TEST(Spsa, Version1OpensAndAnotherRunsFileSaysWhyNot) {
  const auto fault_of = [](const std::string& text) {
    return Spsa(kTwoMargins, 9, 1).resume(text).value_or(Phrase{}).english;
  };
  EXPECT_EQ(fault_of(R"({"format_version": 1, "iterations": 9, "done": 4, "values": {"Low": 41.5, "High": 150}})"), "");
  EXPECT_THAT(fault_of(R"({"format_version": 1, "iterations": 9, "done": 4, "values": {"Low": 41.5}})"),
              HasSubstr("other parameters"));
  EXPECT_THAT(fault_of(R"({"format_version": 1, "iterations": 9, "done": 4, "values": {"Low": 1, "High": 1}})"),
              HasSubstr("damaged"));
  EXPECT_THAT(fault_of(R"({"format_version": 2})"), HasSubstr("version 2"));
  EXPECT_THAT(fault_of("[1"), HasSubstr("not a file of tuned values"));
}

TEST(Tunables, LieWithinTheirRangesAndAreConstantsInTheProgram) {
  for (const Tunable& each : tunables()) {
    EXPECT_TRUE(each.least <= each.value && each.value <= each.most && each.step > 0) << each.name;
    EXPECT_EQ(each.variable, nullptr) << each.name;
  }
}

}  // namespace chuhe
