#pragma once

// What a set of reviewed games says about each player.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "study/report/report.hpp"

namespace chuhe {

struct Results {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int unknown = 0;

  int games() const { return wins + draws + losses + unknown; }
};

// The mean of games' accuracies, with the size of its sample.
struct MeanAccuracy {
  double sum = 0;
  int games = 0;
  int moves = 0;

  std::optional<double> value() const;  // to one decimal
};

struct PlayerStatistics {
  struct Share {
    Results results;
    MeanAccuracy accuracy;
  };
  struct Exercise {
    int game;
    int ply;  // from 0
    double loss;
    Key position;
    Phrase theme;  // of its first finding; empty if it has none
  };
  struct Theme {
    Phrase name;
    int count = 0;
  };

  std::string name;
  std::vector<std::pair<int, Side>> games;  // as indices
  Share overall;
  PerSide<Share> by_colour;
  KeyedArray<Phase, MeanAccuracy, kPhases.size()> by_phase{};
  std::map<std::pair<const Opening*, Side>, Share> by_opening;
  std::map<Date, Share> by_period;  // months or years, of the games that are dated so exactly
  KeyedArray<Label, int, kLabels.size()> labels{};
  KeyedArray<Cause::Kind, int, Cause::kKinds.size()> causes{};  // of mistakes and blunders
  std::vector<Theme> themes;       // of the findings of all marked moves, the commonest first
  std::vector<Exercise> workbook;  // the worst positions, with those of one theme together
};

// Those with the most games come first. Unnamed players are left out, and so are those who are no game's subject.
std::vector<PlayerStatistics> player_statistics(std::span<const ReportItem* const> games);

}  // namespace chuhe
